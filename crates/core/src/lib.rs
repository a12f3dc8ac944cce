//! The types that every crate shares; no I/O.

mod action;
mod activity;
pub mod address;
mod approval;
mod brief;
mod clock;
mod entry;
mod goal;
mod initiator;
mod mail_rule;
mod memory_pass;
mod person;
mod schedule;
pub mod text;
mod thread;
mod tool;

pub use action::{
    Action, Attachment, Connector, Detail, Effect, Element, File, Form, FormField, Intent, Need,
    OutgoingMessage, OutsideService, Page, Recipient,
};
pub use activity::{Activity, ActivityKind};
pub use approval::{Answer, Approval, ApprovalStatus, CardKind, Finding, Response};
pub use brief::{Brief, BriefChat, BriefEvent, BriefMail, Checked, CouldNotCheck};
pub use clock::Clock;
pub use entry::{
    AttachedFile, Card, CitedSource, Entry, Outcome, Replay, Sending, StoredEntry, ToolResult, ToolStatus,
    Trace, Usage,
};
pub use goal::{Goal, Subscription, WakeSource};
pub use initiator::{Initiator, InitiatorKind};
pub use mail_rule::{MailEffect, MailFacts, MailMatch, MailRule, MailRules};
pub use memory_pass::{MemoryPass, PassSettings};
pub use person::{Person, PersonId, Role};
pub use schedule::{MIN_GAP, Schedule, ScheduleError, parse_time, parse_zone};
pub use thread::{ThreadKey, ThreadRef};
pub use tool::{Image, ToolCall, ToolSpec};
