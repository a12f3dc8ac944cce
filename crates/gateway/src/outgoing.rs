//! Running the outgoing check over all that an action would send, and keeping what it finds out of
//! the audit log.

use std::borrow::Cow;
use std::ops::Range;

use openduet_core::text::name_of;
use openduet_core::{Action, Finding, Intent, PersonId};
use openduet_policy::{Verdict, outgoing};
use openduet_store::StoreError;
use openduet_store::standing_grants::GrantScope;
use secrecy::{ExposeSecret, SecretString};

use crate::Gateway;
use crate::pause::Pause;
use crate::ruling::rule;

/// A shorter secret would turn up in ordinary text by chance.
const MIN_SECRET_BYTES: usize = 8;
const MAX_FINDINGS: usize = 100;
const HINT_CHARS: usize = 4;

pub(crate) struct Found {
    pub finding: Finding,
    /// The standing grant that marks this value as fine to share. None can for one that is held.
    pub shareable: Option<GrantScope>,
}

impl Gateway {
    /// `composed_url` says whether the model wrote the address itself. A link that it was given may
    /// hold a token, but that goes back to where it came from.
    pub(crate) async fn check_outgoing(
        &self,
        person: PersonId,
        action: &Action,
        composed_url: bool,
    ) -> Result<Vec<Found>, StoreError> {
        let fields = fields(action, composed_url);
        if fields.is_empty() {
            return Ok(Vec::new());
        }
        let secrets = self.store.secrets_within_reach(person).await?;
        let mut found: Vec<Found> =
            fields.iter().flat_map(|(field, text)| find(field, text, &secrets)).collect();
        let scopes: Vec<_> = found.iter().filter_map(|found| found.shareable.as_ref()).collect();
        let marked: Vec<_> = self
            .store
            .standing_grants_among(person, &scopes)
            .await?
            .into_iter()
            .map(|(_, scope)| scope.clone())
            .collect();
        found.retain(|found| found.shareable.as_ref().is_none_or(|scope| !marked.contains(scope)));
        // Those that are held first, so that a flood of others cannot push one off the card.
        found.sort_by_key(|found| !found.finding.held);
        found.truncate(MAX_FINDINGS);
        Ok(found)
    }
}

pub(crate) const HELD: &str = "It holds something that must not leave, which has to be edited out first.";
pub(crate) const SENSITIVE: &str = "It holds health or financial details.";

pub(crate) fn pause(found: &[Found]) -> Option<Pause> {
    found.first().map(|worst| Pause::new(rule::OUTGOING, if worst.finding.held { HELD } else { SENSITIVE }))
}

pub(crate) fn redacted(text: &str) -> String {
    let decoded = percent_decoded(text);
    let findings = outgoing::check(&decoded).findings;
    if findings.is_empty() {
        return text.to_owned();
    }
    let mut text = decoded.into_owned();
    findings.iter().rev().for_each(|finding| text.replace_range(finding.start..finding.end, "[redacted]"));
    text
}

fn fields(action: &Action, composed_url: bool) -> Vec<(String, Cow<'_, str>)> {
    let mut fields = Vec::new();
    if let Some(message) = &action.message {
        fields.extend([
            ("subject".into(), message.subject.as_str().into()),
            ("body".into(), message.body.as_str().into()),
        ]);
    }
    if let Some(page) = &action.page {
        fields.extend(action.typed.as_deref().map(|text| ("text".into(), text.into())));
        if action.intent == Intent::Navigate && composed_url {
            fields.push(("url".into(), percent_decoded(&page.url)));
        }
    }
    if action.message.is_some() || action.service.is_some() {
        fields.extend(
            action
                .details
                .iter()
                .map(|detail| (format!("detail:{}", detail.label), detail.value.as_str().into())),
        );
    }
    let attached = action.attachments.iter();
    fields.extend(
        attached.filter_map(|file| Some((format!("attachment:{}", file.name), file.text.as_deref()?.into()))),
    );
    fields
}

fn find(field: &str, text: &str, secrets: &[SecretString]) -> Vec<Found> {
    let secrets =
        secrets.iter().map(ExposeSecret::expose_secret).filter(|secret| secret.len() >= MIN_SECRET_BYTES);
    let own = secrets
        .filter_map(|secret| text.find(secret).map(|at| ("secret".to_owned(), at..at + secret.len(), true)));
    let mut patterns = outgoing::check(text).findings;
    patterns.sort_by_key(|finding| finding.kind.verdict() != Verdict::Deny);
    let patterns = patterns
        .into_iter()
        .map(|it| (name_of(&it.kind), it.start..it.end, it.kind.verdict() == Verdict::Deny));
    let found = |(kind, range, held): (String, Range<usize>, bool)| {
        let units = |end: usize| text[..end].encode_utf16().count();
        let shareable = (!held).then(|| sharing_scope(&kind, &text[range.clone()]));
        Found {
            finding: Finding {
                kind,
                field: field.to_owned(),
                start: units(range.start),
                end: units(range.end),
                held,
            },
            shareable,
        }
    };
    let mut found: Vec<Found> = own.chain(patterns).take(MAX_FINDINGS + 1).map(found).collect();
    // With more than can be listed, marking those that are must not let the rest through.
    if let Some(last) = found.get_mut(MAX_FINDINGS) {
        last.shareable = None;
    }
    found
}

/// The same however the value is spaced or cased.
fn sharing_scope(kind: &str, value: &str) -> GrantScope {
    let key: Vec<char> = value.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let hint: String = key[key.len().saturating_sub(HINT_CHARS)..].iter().collect();
    let covers = format!("Sharing the {kind} detail that ends in \"{hint}\"");
    GrantScope { bot_id: "*".to_owned(), tool: "outgoing".to_owned(), key: key.into_iter().collect(), covers }
}

fn percent_decoded(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}
