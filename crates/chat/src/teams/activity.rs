//! Reading an activity whose token has been checked.

use std::sync::LazyLock;

use chrono::{DateTime, Utc};
use mail_parser::decoders::html::html_to_text;
use regex::Regex;
use serde_json::{Value, json};

use super::keys::CHANNEL;
use crate::ChatError;
use crate::app::{Delivery, Event, Incoming, Place, REPLAY_WINDOW, Said, text_of};
use crate::posts::Click;

static QUOTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?is)<blockquote.*</blockquote>").expect("a pattern"));

/// `service` is the address in its token.
pub(super) fn read(
    activity: &Value,
    service: &str,
    tenant: &str,
    now: DateTime<Utc>,
) -> Result<Delivery, ChatError> {
    check(activity, service, tenant, now).map_err(|why| ChatError::Unverified(why.to_owned()))?;
    let (event, answer) = match (text_of(&activity["type"]), text_of(&activity["name"])) {
        ("message", _) => (Some(Event::Said(said(activity, service))), None),
        ("invoke", "adaptiveCard/action") => {
            let click = Click::parse(text_of(&activity["value"]["action"]["verb"]));
            let answer = json!({"statusCode": 200, "type": "application/vnd.microsoft.activity.message", "value": "Sent."});
            (click.map(Event::Clicked), Some(answer))
        }
        _ => (None, None),
    };
    let incoming = event.map(|event| Incoming {
        key: format!("{} {}", text_of(&activity["conversation"]["id"]), text_of(&activity["id"])),
        user: text_of(&activity["from"]["id"]).to_owned(),
        service: service.to_owned(),
        event,
    });
    Ok(Delivery { incoming, answer, is_retry: false })
}

fn check(activity: &Value, service: &str, tenant: &str, now: DateTime<Utc>) -> Result<(), &'static str> {
    let from =
        activity["channelData"]["tenant"]["id"].as_str().or(activity["conversation"]["tenantId"].as_str());
    let sent_at = DateTime::parse_from_rfc3339(text_of(&activity["timestamp"]));
    if text_of(&activity["serviceUrl"]).trim_end_matches('/') != service.trim_end_matches('/') {
        Err("The activity names another service than its token does.")
    } else if activity["channelId"] != CHANNEL {
        Err("Only activities from Teams are taken.")
    } else if !from.is_some_and(|from| from.eq_ignore_ascii_case(tenant)) {
        Err("The activity is from another tenant.")
    } else if !sent_at.is_ok_and(|at| (now - at.to_utc()).abs() <= REPLAY_WINDOW) {
        Err("The activity is not from the last five minutes.")
    } else {
        Ok(())
    }
}

fn said(activity: &Value, service: &str) -> Said {
    let list = |name: &str| activity[name].as_array().into_iter().flatten();
    let html =
        list("attachments").find(|it| it["contentType"] == "text/html").map(|it| text_of(&it["content"]));
    // `text` runs a quotation and the sender's own words together; only the HTML tells them apart.
    let (mut text, mut quoted) = match html.and_then(|html| Some((html, QUOTE.find(html)?))) {
        Some((html, quote)) => (html_to_text(&QUOTE.replace(html, "")), vec![html_to_text(quote.as_str())]),
        None => (text_of(&activity["text"]).to_owned(), Vec::new()),
    };
    for entity in list("entities") {
        if entity["type"] == "mention" && entity["mentioned"]["id"] == activity["recipient"]["id"] {
            text = text.replace(text_of(&entity["text"]), "");
        }
        quoted.extend(entity["quotedReply"]["preview"].as_str().map(str::to_owned));
    }
    let conversation = &activity["conversation"];
    Said {
        place: Place {
            service: service.to_owned(),
            conversation: text_of(&conversation["id"]).to_owned(),
            thread: None,
        },
        is_shared: conversation["conversationType"] != "personal",
        name: text_of(&activity["from"]["name"]).to_owned(),
        text: text.replace("<at>", "@").replace("</at>", "").replace("&nbsp;", " ").trim().to_owned(),
        quoted: quoted.join("\n").trim().to_owned(),
        has_files: list("attachments").any(|it| it["contentUrl"].is_string()),
    }
}
