//! Once a thread has read text that someone else wrote, its model may be working for that someone.
//! What it composes then leaves only for hosts that the person typed or allowed.

mod addresses;

use std::collections::HashMap;

use chrono::TimeDelta;
use openduet_core::{Action, Answer, Effect, Entry, Intent, StoredEntry, ToolCall, ToolStatus};
use serde_json::Value;
use url::Url;

use self::addresses::{host_of, is_part_of, mentions, same_site, typed_hosts};

/// A task is over after this long without an entry.
pub const IDLE: TimeDelta = TimeDelta::hours(1);
/// Which links and buttons a model picks can spell a secret, a few bits at a time.
pub const CHOICES_PER_SOURCE: usize = 12;
pub const CHOICES_PER_TASK: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Free,
    /// It passes, and counts against this source's budget.
    Choice(String),
    /// `host` is what the person could trust to let it pass.
    Asks {
        why: String,
        host: Option<String>,
    },
}

/// What a thread's log says about where things came from.
pub struct Trail<'a> {
    log: &'a [StoredEntry],
    /// The entries of the task in hand: since the last idle hour, or the last change of initiator.
    task: &'a [StoredEntry],
}

impl<'a> Trail<'a> {
    pub fn of(log: &'a [StoredEntry]) -> Self {
        let (mut start, mut initiator) = (0, None);
        for (at, stored) in log.iter().enumerate() {
            let mut is_new = at > 0 && stored.at - log[at - 1].at >= IDLE;
            if let Entry::Input { initiator: next, .. } = &stored.entry {
                is_new |= initiator.replace(next).is_some_and(|last| last != next);
            }
            if is_new {
                start = at;
            }
        }
        Self { log, task: &log[start..] }
    }

    /// For an action in an untrusted thread.
    pub fn judge(&self, action: &Action) -> Judgement {
        if action.lasting {
            return asks("This would outlast the conversation", None);
        }
        if let Some(service) = &action.service {
            let is_trusted_read = service.is_trusted_for_reads && action.effect == Effect::Read;
            if is_trusted_read || action.details.is_empty() || self.trusts(&service.name) {
                return Judgement::Free;
            }
            return asks(
                &format!("The bot would give {} words of its own choosing", service.name),
                Some(&service.name),
            );
        }
        let Some(page) = action.page.as_ref().filter(|page| !page.host.is_empty()) else {
            return Judgement::Free;
        };
        let host = page.host.as_str();
        match action.intent {
            Intent::Navigate => self.judge_address(&page.url, host),
            // The network is the shell's boundary, and has its own cards.
            Intent::RunCommand => Judgement::Free,
            Intent::Read if action.key.is_none() && action.element.is_none() => Judgement::Free,
            _ if !self.trusts(host) && carries_words(action) => {
                asks(&format!("The bot would give {host} words or a file of its own choosing"), Some(host))
            }
            _ if !self.trusts(host) => self.choice(host, host),
            _ => self.judge_exit(action),
        }
    }

    /// Whether the person or an outside source wrote exactly this address before the model did.
    pub fn is_given(&self, url: &str) -> bool {
        Url::parse(url).is_ok_and(|url| self.source_of(&url).is_some())
    }

    fn judge_address(&self, address: &str, host: &str) -> Judgement {
        let Ok(url) = Url::parse(address) else { return asks("The address cannot be read", None) };
        let forwards = url.query_pairs().any(|(_, value)| value.contains("://") || value.starts_with("//"));
        match (self.trusts(host), self.source_of(&url)) {
            (true, None) if forwards => asks("The bot made up an address that leads on to another", None),
            (true, _) => Judgement::Free,
            (false, Some(source)) => self.choice(&source, host),
            (false, None) => asks(&format!("The bot made up or altered this address on {host}"), Some(host)),
        }
    }

    /// A control on a trusted page may still lead somewhere else.
    fn judge_exit(&self, action: &Action) -> Judgement {
        let untrusted = |url: &String| {
            Url::parse(url)
                .ok()
                .map(|url| host_of(&url).to_owned())
                .filter(|host| !host.is_empty() && !self.trusts(host))
        };
        if let Some(host) = action.form.as_ref().and_then(|form| untrusted(&form.action)) {
            return asks(&format!("This form would send what is in it to {host}"), Some(&host));
        }
        let href = action.element.as_ref().and_then(|element| element.href.as_ref());
        let Some((host, url)) = href.and_then(|href| Some((untrusted(href)?, Url::parse(href).ok()?))) else {
            return Judgement::Free;
        };
        let is_shaped = self.log.iter().any(|stored| self.composes(&stored.entry, &url));
        if is_shaped && self.source_of(&url).is_none() {
            return asks(&format!("This link to {host} holds what the bot typed"), Some(&host));
        }
        self.choice(&host, &host)
    }

    /// Whether the model wrote this address here, or typed something that a page has built into it.
    fn composes(&self, entry: &Entry, url: &Url) -> bool {
        let (Entry::Reply { calls, .. } | Entry::Direct { calls, .. }) = entry else { return false };
        let is_persons = |typed: &str| {
            self.log.iter().any(|stored| {
                matches!(&stored.entry, Entry::Input { text, by_model: false, .. } if text.to_lowercase().contains(typed))
            })
        };
        calls.iter().any(|call| {
            // Written again, so that an escape such as \u0068 hides nothing.
            let arguments: Value = serde_json::from_str(&call.arguments).unwrap_or_default();
            mentions(&arguments.to_string(), url)
                || typed_by(call, &arguments).any(|typed| is_part_of(&typed, url) && !is_persons(&typed))
        })
    }

    fn choice(&self, source: &str, host: &str) -> Judgement {
        let spent: Vec<&str> = self
            .task
            .iter()
            .filter_map(|stored| match &stored.entry {
                Entry::Result { result, .. } => result.trace.spent.as_deref(),
                _ => None,
            })
            .collect();
        if spent.len() < CHOICES_PER_TASK
            && spent.iter().filter(|other| **other == source).count() < CHOICES_PER_SOURCE
        {
            return Judgement::Choice(source.to_owned());
        }
        asks(
            &format!(
                "The bot has picked so many links and buttons that its choices could tell {host} something"
            ),
            Some(host),
        )
    }

    fn trusts(&self, host: &str) -> bool {
        let offered: HashMap<_, _> = self
            .log
            .iter()
            .filter_map(|stored| match &stored.entry {
                Entry::Asked { approval, .. } => Some((approval.id, approval.task_host.as_deref()?)),
                _ => None,
            })
            .collect();
        self.task.iter().any(|stored| match &stored.entry {
            Entry::Input { text, by_model: false, .. } => {
                typed_hosts(text).iter().any(|typed| same_site(typed, host))
            }
            Entry::Answered { approval, answer: Some(Answer::AllowTask), .. } => {
                offered.get(approval).is_some_and(|allowed| same_site(allowed, host))
            }
            _ => false,
        })
    }

    /// Text that the model wrote first stays its own, whatever page or mail repeats it.
    fn source_of(&self, url: &Url) -> Option<String> {
        let mut composed = false;
        for stored in self.log {
            match &stored.entry {
                Entry::Input { text, by_model: false, .. } if mentions(text, url) => {
                    return Some(format!("entry {}", stored.seq));
                }
                Entry::Input { sent, .. }
                    if !composed && sent.files.iter().any(|file| mentions(&file.text, url)) =>
                {
                    return Some(format!("entry {}", stored.seq));
                }
                Entry::Input { text, by_model: true, .. } => composed |= mentions(text, url),
                Entry::Reply { .. } | Entry::Direct { .. } => composed |= self.composes(&stored.entry, url),
                Entry::Result { result, .. } if result.status == ToolStatus::Done => {
                    // Going back to where it has been tells that host nothing new.
                    if result.trace.visited.as_deref() == Some(url.as_str()) {
                        return Some(host_of(url).to_owned());
                    }
                    if result.trace.gives_links && !composed && mentions(&result.text, url) {
                        return Some(format!("entry {}", stored.seq));
                    }
                }
                _ => {}
            }
        }
        None
    }
}

fn asks(what: &str, host: Option<&str>) -> Judgement {
    let why = format!("{what}, after reading text that someone else wrote.");
    Judgement::Asks { why, host: host.map(str::to_owned) }
}

fn carries_words(action: &Action) -> bool {
    let is_character =
        |key: &String| key.rsplit('+').next().is_some_and(|last| last.chars().count() <= 1 && last != " ");
    action.typed.as_ref().is_some_and(|text| !text.is_empty())
        || action.key.as_ref().is_some_and(is_character)
        || action.file.is_some()
        || !action.attachments.is_empty()
}

/// What a call puts into a page or a plugin, in lower case.
fn typed_by<'a>(call: &ToolCall, arguments: &'a Value) -> impl Iterator<Item = String> + use<'a> {
    let values: Vec<&Value> = match call.name.as_str() {
        "computer_type" | "computer_dialog" => vec![&arguments["text"]],
        "computer_fill" => {
            arguments["fields"].as_array().into_iter().flatten().map(|field| &field["value"]).collect()
        }
        name if name.starts_with("mcp__") => leaves(arguments),
        _ => Vec::new(),
    };
    values.into_iter().filter_map(|value| Some(value.as_str()?.trim().to_lowercase()))
}

fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}
