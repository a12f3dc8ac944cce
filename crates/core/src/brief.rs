use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    pub at: DateTime<Utc>,
    /// The reader's first name.
    #[schema(required)]
    pub name: Option<String>,
    pub needs_you: Vec<BriefMail>,
    pub can_wait: Vec<BriefMail>,
    /// Mail that you sent and nobody has answered. Its `from` is the recipient.
    pub follow_ups: Vec<BriefMail>,
    /// Mentions and direct messages in Slack. Those that need you come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<BriefChat>,
    pub calendar: Vec<BriefEvent>,
    pub could_not_check: Vec<CouldNotCheck>,
    pub checked: Checked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BriefMail {
    pub id: String,
    pub thread_id: String,
    pub account_id: Uuid,
    /// The sender's display name.
    pub from: String,
    pub from_address: String,
    pub subject: String,
    pub urgent: bool,
    /// A rule keeps it from the model.
    pub private: bool,
    pub reason: String,
    /// `rule:<id>`, `model:<name>` or `unsorted`.
    pub decided_by: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BriefChat {
    pub id: Uuid,
    pub from: String,
    /// A direct message, rather than a mention in a channel.
    pub direct: bool,
    pub excerpt: String,
    /// Opens it in Slack.
    pub url: String,
    pub needs_you: bool,
    /// It is kept from the model.
    pub private: bool,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BriefEvent {
    pub id: String,
    pub summary: String,
    /// An RFC 3339 time, or a date for an all-day event.
    pub start: String,
    pub end: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CouldNotCheck {
    pub source: String,
    pub why: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub mail: u32,
    pub by_rules: u32,
    pub by_model: u32,
}
