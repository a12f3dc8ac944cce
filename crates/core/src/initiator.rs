use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text::name_of;
use crate::{MemoryPass, PersonId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InitiatorKind {
    Person,
    Deployment,
    Routine,
    Responsibility,
    Memory,
    Handoff,
}

impl InitiatorKind {
    pub const ALL: [Self; 6] =
        [Self::Person, Self::Deployment, Self::Routine, Self::Responsibility, Self::Memory, Self::Handoff];

    pub fn unattended(self) -> bool {
        !matches!(self, Self::Person | Self::Deployment)
    }
}

/// What set a run going. It belongs to the run, never to the thread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Initiator {
    pub kind: InitiatorKind,
    pub id: String,
}

impl Initiator {
    pub fn person(id: PersonId) -> Self {
        Self { kind: InitiatorKind::Person, id: id.to_string() }
    }

    pub fn deployment() -> Self {
        Self { kind: InitiatorKind::Deployment, id: String::new() }
    }

    pub fn routine(id: impl ToString) -> Self {
        Self { kind: InitiatorKind::Routine, id: id.to_string() }
    }

    pub fn task(id: impl ToString) -> Self {
        Self { kind: InitiatorKind::Handoff, id: id.to_string() }
    }

    pub fn research() -> Self {
        Self { kind: InitiatorKind::Memory, id: "research".to_owned() }
    }

    pub fn memory_pass(pass: MemoryPass) -> Self {
        Self { kind: InitiatorKind::Memory, id: name_of(&pass) }
    }

    /// Nobody asked for the run, so it may change nothing and raise no card.
    pub fn only_reads(&self) -> bool {
        self.kind == InitiatorKind::Memory
    }

    /// Whether nobody is watching the run.
    pub fn unattended(&self) -> bool {
        self.kind.unattended()
    }
}
