//! The proactive side: watching accounts, triage, the brief, routines, and the worker that runs them.

mod brief;
mod push;
mod routines;
mod tasks;
pub mod triage;
mod watch;
mod worker;

pub use brief::{Briefs, OpenedMail, Post, PostStatus};
pub use openduet_core::{MIN_GAP, Schedule, ScheduleError, parse_zone};
pub use push::{Push, PushError};
pub use routines::{
    DeliveryOutcome, MAX_DELIVERY_BYTES, NewResponsibility, NewRoutine, ResponsibilityChange,
    ResponsibilityView, RoutineChange, RoutineError, RoutineKind, RoutineView, Routines, SchedulePreview,
    WebhookError, When,
};
pub use tasks::{HandoffLimits, SuggestReplies, TaskError, TaskRequest, Tasks};
pub use worker::Worker;
