//! What describes a task, and the limits on each field.

use openduet_store::tasks::{NewTask, TaskOrigin};
use schemars::JsonSchema;
use serde::Deserialize;
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TaskError;

pub(super) const MAX_TITLE_CHARS: usize = 160;
pub(super) const MAX_WHY_CHARS: usize = 600;
pub(super) const MAX_SOURCE_CHARS: usize = 80;
pub(super) const MAX_INSTRUCTION_CHARS: usize = 4000;
const MAX_LINK_CHARS: usize = 2000;

#[derive(Deserialize, JsonSchema, ToSchema)]
pub struct TaskRequest {
    /// A few words that name it; at most 160 characters.
    title: String,
    /// What to do and what counts as done, complete in itself: the task sees no other conversation. At most 4000 characters.
    instruction: String,
    /// Why it matters; at most 600 characters.
    why: Option<String>,
    /// Where it came up, such as "Mail"; at most 80 characters.
    source: Option<String>,
    /// A web address that it is about.
    link: Option<String>,
}

impl TaskRequest {
    /// As a model's untrusted words, until the caller says otherwise.
    pub(super) fn checked(self, id: Uuid, bot_id: &str) -> Result<NewTask, TaskError> {
        Ok(NewTask {
            id,
            bot_id: bot_id.to_owned(),
            from_thread: None,
            origin: TaskOrigin::Asked,
            title: required("title", &self.title, MAX_TITLE_CHARS)?,
            instruction: required("instruction", &self.instruction, MAX_INSTRUCTION_CHARS)?,
            why: optional("why", self.why, MAX_WHY_CHARS)?,
            source: optional("source", self.source, MAX_SOURCE_CHARS)?,
            link: link(self.link)?,
            by_model: true,
            untrusted: true,
        })
    }
}

pub(super) fn required(name: &str, text: &str, max_chars: usize) -> Result<String, TaskError> {
    match text.trim() {
        "" => Err(TaskError::Invalid(format!("`{name}` is empty."))),
        text if text.chars().count() > max_chars => {
            Err(TaskError::Invalid(format!("`{name}` may have at most {max_chars} characters.")))
        }
        text => Ok(text.to_owned()),
    }
}

pub(super) fn optional(
    name: &str,
    text: Option<String>,
    max_chars: usize,
) -> Result<Option<String>, TaskError> {
    text.filter(|text| !text.trim().is_empty()).map(|text| required(name, &text, max_chars)).transpose()
}

pub(super) fn link(text: Option<String>) -> Result<Option<String>, TaskError> {
    let Some(text) = optional("link", text, MAX_LINK_CHARS)? else { return Ok(None) };
    match Url::parse(&text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Some(url.into())),
        _ => Err(TaskError::Invalid("`link` must be an http or https address.".to_owned())),
    }
}
