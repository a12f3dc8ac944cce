//! Pages. Their content is written here, not by a model, and the demo says so.

use serde_json::{Value, json};

use super::{Request, setback};
use crate::model::{Step, ToolResult};

const DECK: &str = include_str!("../../../../document/samples/deck.json");
const REPORT: &str = include_str!("../../../../document/samples/review.json");

pub(super) fn make(request: &Request, last: Option<&ToolResult>) -> Step {
    let Some(result) = last else {
        let sample = if request.has_any(&["deck", "slides"]) { DECK } else { REPORT };
        return Step::call("make_page", serde_json::from_str::<Value>(sample).expect("a sample is JSON"));
    };
    let id = result.text.lines().next().and_then(|line| line.strip_prefix("id: "));
    let file = result.text.strip_prefix("Wrote ").and_then(|rest| rest.split_once(" to "));
    match (id, file) {
        (Some(id), _) if request.has_any(&["mail", "email", "send"]) => {
            Step::call("computer_save_page", json!({"id": id, "format": "pdf"}))
        }
        (Some(_), _) => Step::text("Here is one about an invented company. Open it to export or share it."),
        (_, Some((_, path))) => Step::call(
            "gmail_send_message",
            json!({
                "to": ["board@harbour-coffee.example"],
                "subject": "Third quarter review",
                "body": "The review is attached.",
                "attachments": [path],
            }),
        ),
        _ if result.text.starts_with("Sent.") => Step::text("Sent, with the PDF attached."),
        _ => setback("I could not finish that.", result),
    }
}
