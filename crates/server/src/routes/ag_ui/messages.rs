//! A thread as AG-UI messages.

use axum::extract::State;
use openduet_core::{Entry, StoredEntry, ToolCall, ToolStatus};
use serde::Serialize;
use utoipa::ToSchema;

use super::{result_id, tool_call_id};
use crate::routes::threads::OwnThread;
use crate::{AppState, Json, Page, Paging, Problem, Query};

#[derive(Serialize, ToSchema)]
#[serde(tag = "role", rename_all = "snake_case")]
#[schema(as = AgUiMessage)]
pub enum Message {
    User {
        id: String,
        content: String,
    },
    Assistant {
        id: String,
        content: String,
        #[serde(rename = "toolCalls", skip_serializing_if = "Vec::is_empty")]
        tool_calls: Vec<Call>,
    },
    Tool {
        id: String,
        content: String,
        #[serde(rename = "toolCallId")]
        tool_call_id: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
}

#[derive(Serialize, ToSchema)]
#[schema(as = AgUiToolCall)]
pub struct Call {
    id: String,
    r#type: &'static str,
    #[schema(inline)]
    function: Function,
}

#[derive(Serialize, ToSchema)]
struct Function {
    name: String,
    arguments: String,
}

/// The thread's messages, oldest first.
#[utoipa::path(get, path = "/api/threads/{id}/messages", tag = "threads", params(("id" = String, Path), Paging),
    responses((status = 200, body = Page<Message>)))]
pub async fn list(
    State(state): State<AppState>,
    OwnThread(_, thread): OwnThread,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Message>>, Problem> {
    let (limit, mut read) = (paging.limit()?, paging.cursor::<u32>()?.map_or(0, i64::from));
    let stored = state.store.thread(thread.key()).await?;
    let last_seq = stored.ok_or_else(|| Problem::not_found("You have no thread with that id."))?.last_seq;
    let mut messages = Vec::new();
    while read < last_seq && messages.len() <= limit as usize {
        // Not every entry is a message.
        let until = read + 2 * i64::from(limit + 1);
        let entries = state.store.entries(thread.key(), read + 1, until).await?;
        messages.extend(entries.into_iter().filter_map(|stored| Some((stored.seq, message(stored)?))));
        read = until;
    }
    let Page { items, next } = Page::cut(messages, limit, |(seq, _)| *seq);
    Ok(Json(Page { items: items.into_iter().map(|(_, message)| message).collect(), next }))
}

fn message(StoredEntry { seq, entry, .. }: StoredEntry) -> Option<Message> {
    match entry {
        Entry::Input { id, text, .. } => Some(Message::User { id, content: text }),
        Entry::Reply { id, text, calls, .. } => Some(assistant(id, text, calls)),
        Entry::Direct { id, calls, .. } => Some(assistant(id, String::new(), calls)),
        Entry::Result { reply, call, result } => Some(Message::Tool {
            id: result_id(seq),
            tool_call_id: tool_call_id(&reply, call),
            error: (result.status != ToolStatus::Done).then(|| result.text.clone()),
            content: result.text,
        }),
        Entry::Activity { .. }
        | Entry::Asked { .. }
        | Entry::Edited { .. }
        | Entry::StillWaiting { .. }
        | Entry::Answered { .. }
        | Entry::Compacted { .. }
        | Entry::FellBack { .. }
        | Entry::Ended { .. } => None,
    }
}

fn assistant(id: String, content: String, calls: Vec<ToolCall>) -> Message {
    let call = |(index, ToolCall { name, arguments, .. })| Call {
        id: tool_call_id(&id, index),
        r#type: "function",
        function: Function { name, arguments },
    };
    let tool_calls = calls.into_iter().enumerate().map(call).collect();
    Message::Assistant { id, content, tool_calls }
}
