use openduet_core::text::name_of;
use openduet_core::{Action, Effect, Intent};
use sha2::{Digest, Sha256};

/// What Always allow covers for one bot. Actions share a key exactly when `covers` describes both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    pub key: String,
    pub covers: String,
}

/// Absent for paying and signing, and for an action that cannot be described narrowly.
pub fn standing_scope(action: &Action) -> Option<Scope> {
    let effect = super::classify(action).effect;
    if matches!(effect, Effect::Pay | Effect::Sign) {
        return None;
    }
    let (covers, identity) = describe(action, effect)?;
    let identity = serde_json::json!([action.tool, name_of(&action.intent), name_of(&effect), identity]);
    Some(Scope { key: hex::encode(Sha256::digest(identity.to_string())), covers })
}

/// The sentence for the person, and the facts that it stands for.
fn describe(action: &Action, effect: Effect) -> Option<(String, Vec<String>)> {
    if let Some(message) = &action.message {
        let mut addresses = action.recipients();
        let what = if action.attachments.is_empty() { "Messages" } else { "Messages with attachments" };
        let covers = format!("{what} to {}", (!addresses.is_empty()).then(|| addresses.join(", "))?);
        addresses.push(message.from.to_lowercase());
        addresses.extend((!action.attachments.is_empty()).then(|| what.to_owned()));
        return Some((covers, addresses));
    }
    if let Some(command) = &action.command {
        return Some((format!("Exactly this command: {command}"), vec![command.clone()]));
    }
    if let (Intent::RunCommand, Some(page)) = (action.intent, &action.page) {
        return Some((format!("Any shell command connecting to {}", page.host), vec![page.host.clone()]));
    }
    if action.intent == Intent::Activate {
        let host = &action.page.as_ref()?.host;
        let element = action.element.as_ref().filter(|element| !element.name.trim().is_empty())?;
        let target = action.form.as_ref().map(|form| &form.action).or(element.href.as_ref());
        let target = target.and_then(|url| url.split(['?', '#']).next()).unwrap_or_default();
        let covers = format!("The {} \"{}\" on {host}", element.role, element.name);
        return Some((covers, [host, &element.role, &element.name, target].map(str::to_owned).into()));
    }
    if let Some(page) =
        action.page.as_ref().filter(|_| action.intent == Intent::Navigate && effect == Effect::Delete)
    {
        return Some((format!("Opening exactly this address: {}", page.url), vec![page.url.clone()]));
    }
    if let Some(file) = &action.file {
        return Some((format!("{} on the file {}", action.tool, file.path), vec![file.path.clone()]));
    }
    if matches!(effect, Effect::Send | Effect::Delete) && action.service.is_some() {
        let arguments = action.details.iter().flat_map(|detail| [detail.label.clone(), detail.value.clone()]);
        return Some((format!("{}, with exactly these arguments", action.summary), arguments.collect()));
    }
    if matches!(effect, Effect::Send | Effect::Delete) {
        return Some((format!("Exactly this: {}", action.summary), vec![action.summary.clone()]));
    }
    Some(match &action.page {
        Some(page) => (format!("{} on {}", action.tool, page.host), vec![page.host.clone()]),
        None => (format!("Every use of {}", action.tool), Vec::new()),
    })
}
