//! A Mastra server's own API. It is sent the whole conversation, and asked to remember nothing.

use std::collections::{BTreeMap, HashMap};

use serde::de::IgnoredAny;
use serde_json::{Map, Value, json};
use url::Url;

use crate::Fault;
use crate::remote::message::Message;
use crate::remote::{RemoteAgent, RunInput};

const MAX_LIST_BYTES: usize = 4 << 20;

pub fn address(agent: &RemoteAgent, id: &str, input: &RunInput) -> Url {
    agents(agent, &[id, if input.resume.is_empty() { "stream" } else { "resume-stream" }])
}

pub async fn find_agent(agent: &RemoteAgent, wanted: &str) -> Result<String, Fault> {
    let response = agent.dial(&agents(agent, &[]), None).await?;
    let list = openduet_net::read_body(response, MAX_LIST_BYTES).await?;
    let ids: Vec<String> =
        serde_json::from_slice::<BTreeMap<String, IgnoredAny>>(&list)?.into_keys().collect();
    let found = ids.iter().find(|id| ids.len() == 1 || *id == wanted);
    found.cloned().ok_or_else(|| Fault::WhichAgent(ids.join(", ")))
}

pub fn body(input: &RunInput, messages: &[Message]) -> serde_json::Result<Vec<u8>> {
    let tools = input.request.tools.iter().map(|tool| {
        let described =
            json!({"id": tool.name, "description": tool.description, "inputSchema": tool.parameters});
        (tool.name.clone(), described)
    });
    let mut body =
        json!({"clientTools": tools.collect::<Map<_, _>>(), "requestContext": input.forwarded_props});
    // Mastra suspends one call at a time, and has no word for cancelling it.
    if let Some(resume) = input.resume.first() {
        let (run_id, call_id) = resume.interrupt_id.split_once('/').unwrap_or_default();
        (body["runId"], body["toolCallId"]) = (run_id.into(), call_id.into());
        body["resumeData"] = resume.payload.clone().unwrap_or_else(|| json!({"approved": false}));
    } else {
        let mut names = HashMap::new();
        body["runId"] = input.run_id.as_str().into();
        body["messages"] = messages.iter().map(|message| converted(message, &mut names)).collect();
    }
    serde_json::to_vec(&body)
}

/// `names` holds the tool of each call so far, which a result must name again.
fn converted<'a>(message: &'a Message, names: &mut HashMap<&'a str, &'a str>) -> Value {
    let text = message.content.as_str().or(message.content[0]["text"].as_str());
    let content = match (&message.tool_call_id, &message.tool_calls) {
        (Some(id), _) => {
            json!([{"type": "tool-result", "toolCallId": id, "toolName": names.get(id.as_str()), "result": text}])
        }
        (None, Some(calls)) => {
            names.extend(calls.iter().map(|call| (call.id.as_str(), call.function.name.as_str())));
            let calls = calls.iter().map(|call| {
                let args: Value = serde_json::from_str(&call.function.arguments).unwrap_or_default();
                json!({"type": "tool-call", "toolCallId": call.id, "toolName": call.function.name, "args": args})
            });
            text.map(|text| json!({"type": "text", "text": text})).into_iter().chain(calls).collect()
        }
        (None, None) => text.into(),
    };
    json!({"role": message.role, "content": content})
}

/// Under `/api/agents` of the server, whether or not its address was given with the `/api`.
fn agents(agent: &RemoteAgent, rest: &[&str]) -> Url {
    let mut url = agent.endpoint.clone();
    url.set_path(agent.endpoint.path().trim_end_matches('/').trim_end_matches("/api"));
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(["api", "agents"]).extend(rest);
    }
    url
}
