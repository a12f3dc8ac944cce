use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{Activity, Answer, Approval, ApprovalStatus, Brief, Initiator, ToolCall};

/// One line of a thread's append-only log, which is the whole state of its runs.
///
/// A call is named by `reply`, the id of the entry that made it, and `call`, its place in `calls`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// A message for the bot to answer.
    Input {
        id: String,
        text: String,
        initiator: Initiator,
        /// The person's local time, as the model is told it.
        #[serde(rename = "localTime")]
        local_time: String,
        /// A model wrote it, as it does a task's instruction, so it is not the person's word.
        #[serde(rename = "byModel", default, skip_serializing_if = "std::ops::Not::not")]
        by_model: bool,
        #[serde(default, skip_serializing_if = "Sending::is_plain")]
        sent: Sending,
    },
    /// What the model said, and the calls that it made.
    Reply {
        id: String,
        text: String,
        calls: Vec<ToolCall>,
        initiator: Initiator,
        /// The model had been shown every input up to this entry.
        read: i64,
        /// The reply hit the output limit, or was stopped or interrupted.
        #[serde(rename = "cutOff")]
        cut_off: bool,
        /// The provider paused, and is to be asked for the rest.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        continues: bool,
        usage: Usage,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(ignore)]
        replay: Option<Replay>,
    },
    /// What a remote agent told of its own work, on the way to its next reply.
    Activity {
        items: Vec<Activity>,
        /// It left a new state, for `GET /api/threads/{id}/agent-state`.
        #[serde(rename = "changedState")]
        changed_state: bool,
    },
    /// Calls made in the bot's name without a model: by the API, or by a routine.
    Direct {
        id: String,
        calls: Vec<ToolCall>,
        initiator: Initiator,
        /// They follow from a call of the model's, which waits for their results too.
        #[serde(rename = "forModel", default, skip_serializing_if = "std::ops::Not::not")]
        for_model: bool,
    },
    Result {
        reply: String,
        call: usize,
        result: ToolResult,
    },
    /// A call is waiting for its person.
    Asked {
        reply: String,
        call: usize,
        approval: Box<Approval>,
    },
    /// The person wrote on while the card waited, so the model was told that it is still open.
    StillWaiting {
        reply: String,
        call: usize,
    },
    /// The person changed a draft. Its card, as it now is, goes on waiting.
    Edited {
        approval: Box<Approval>,
    },
    Answered {
        approval: Uuid,
        status: ApprovalStatus,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answer: Option<Answer>,
    },
    /// From here on the model is shown `summary` in place of the entries before `before`. A model
    /// wrote it, perhaps from outside text, so it is never the person's word.
    Compacted {
        before: i64,
        summary: String,
    },
    /// The first model was down, so `model` answers for the rest of the run.
    FellBack {
        model: String,
        why: String,
    },
    /// The run has ended, having dealt with every entry up to `read`. A later input starts another.
    Ended {
        outcome: Outcome,
        read: i64,
    },
}

/// How a message was sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Sending {
    /// It waits for the run in progress to end, where it would otherwise steer that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub queued: bool,
    /// It takes the place of the message with this number, and of the conversation since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<AttachedFile>,
}

impl Sending {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

/// A file sent with a message. It is outside text, whoever attached it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AttachedFile {
    pub id: Uuid,
    pub name: String,
    pub is_picture: bool,
    /// What the model reads.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schema(ignore)]
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct StoredEntry {
    /// Counts from 1 within a thread, with no gaps.
    pub seq: i64,
    pub at: DateTime<Utc>,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outcome {
    Success,
    /// The run made a card, and goes on when that is answered.
    Paused,
    Stopped,
    Error {
        message: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ToolStatus {
    Done,
    Failed,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolResult {
    pub status: ToolStatus,
    /// What the model reads.
    pub text: String,
    /// The action in one line, for people.
    pub summary: String,
    /// The rule that refused it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub image: Option<Uuid>,
    /// The id of the `direct` entry with the calls that followed from it.
    #[serde(rename = "followedBy", default, skip_serializing_if = "Option::is_none")]
    pub followed_by: Option<String>,
    #[serde(default)]
    #[schema(ignore)]
    pub trace: Trace,
}

/// What provenance needs to remember of a call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Trace {
    /// An outside source wrote the result, so its links are not the model's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gives_links: bool,
    /// The address that it opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visited: Option<String>,
    /// The source whose budget of choices it drew on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent: Option<String>,
}

/// A result that the app draws for people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Card {
    Brief {
        brief: Box<Brief>,
    },
    /// The whole of a result that was too long for the log.
    File {
        id: Uuid,
    },
    /// A task as it now stands, with its report where it had one.
    Task {
        id: Uuid,
        report: Option<String>,
    },
    /// Suggested tasks. Where `offered`, the bot asks whether to start them.
    Suggestions {
        ids: Vec<Uuid>,
        offered: bool,
    },
    /// A page as it now stands.
    Page {
        id: Uuid,
    },
    /// What a call read, to be shown with the answer that follows.
    Sources {
        sources: Vec<CitedSource>,
    },
    /// What the person might answer, to send with one tap.
    Replies {
        replies: Vec<String>,
    },
    /// What came of work that was done in another thread.
    Report {
        title: String,
        text: String,
        #[serde(rename = "threadId")]
        thread_id: String,
        failed: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CitedSource {
    pub title: String,
    pub url: String,
    /// The bot read it, and did not merely see it among results.
    pub opened: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    /// All of the input, whether or not it was cached.
    pub input_tokens: u32,
    pub output_tokens: u32,
    /// The part of the input that was read from the provider's cache.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub cached_tokens: u32,
    /// The part that was written to it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub cache_write_tokens: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// A provider's own record of a reply, such as signed reasoning, which goes back to it unchanged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Replay {
    /// Who can read `data`; any other provider ignores it.
    pub format: String,
    /// JSON text.
    pub data: String,
}
