use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A message of any role. Absent fields are left out, because the protocol rejects `null`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub id: String,
    pub role: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub content: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_calls: Option<Vec<Call>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_call_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encrypted_value: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename = "function", rename_all = "camelCase")]
pub struct Call {
    pub id: String,
    pub function: Function,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encrypted_value: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub arguments: String,
}

/// A run as the agent told it, with its own ids, tools and reasoning, which it expects to see again.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub messages: Vec<Message>,
    /// The message whose content is the reply's whole text, which is not stored twice.
    pub text_in: Option<usize>,
}

impl Message {
    pub fn new(id: impl Into<String>, role: &str, content: impl Into<Value>) -> Self {
        Self { id: id.into(), role: role.to_owned(), content: content.into(), ..Self::default() }
    }

    pub fn append(&mut self, more: &str) {
        match &mut self.content {
            Value::String(text) => text.push_str(more),
            other => *other = more.into(),
        }
    }
}

impl Call {
    pub fn new(id: impl Into<String>, name: impl Into<String>, arguments: impl Into<String>) -> Self {
        let function = Function { name: name.into(), arguments: arguments.into() };
        Self { id: id.into(), function, encrypted_value: None }
    }
}
