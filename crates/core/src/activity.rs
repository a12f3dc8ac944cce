use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that an outside agent says it did by itself. The gateway saw none of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = AgentActivity)]
pub struct Activity {
    pub kind: ActivityKind,
    pub title: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = AgentActivityKind)]
pub enum ActivityKind {
    Tool,
    Step,
    Subagent,
    Progress,
    Event,
}
