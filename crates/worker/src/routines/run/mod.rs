//! Each run is an ordinary turn in a thread of its own. A short job starts it, and another records
//! and reports it once it has ended, so a slow model holds up no other run.

mod cap;
mod fire;
mod message;
mod report;
mod settle;

use chrono::TimeDelta;
use openduet_agent::{Agent, AgentError, Models};
use openduet_core::{Entry, Person, ThreadRef, WakeSource};
use openduet_store::routine_runs::{OpenRun, RoutineRun, RoutineRunStatus};
use openduet_store::routines::Routine;
use uuid::Uuid;

use super::Routines;

const MAX_LATENESS: TimeDelta = TimeDelta::hours(1);
/// Past this, a schedule would only pile up the same card.
const MAX_SLOTS_WAITING: i64 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub routines: &'a Routines,
    pub agent: &'a Agent,
    pub models: &'a Models,
    pub owner: &'a Person,
}

impl Runner<'_> {
    /// Takes whichever step is next, going by the run's log, and so is safe to repeat. A run that
    /// fails is recorded; only an outage is an error here.
    pub async fn advance(self, id: Uuid) -> Result<(), AgentError> {
        let store = &self.routines.store;
        let Some(OpenRun { run, event, last_seq }) = store.open_run(id).await? else { return Ok(()) };
        let Some(routine) = store.routine(run.routine_id).await? else { return Ok(()) };
        if last_seq == 0
            && let Some(why) = self.reason_to_miss(&routine, &run).await?
        {
            let (status, error) = (RoutineRunStatus::Missed, Some(why));
            return self.close(&routine, RoutineRun { status, error, ..run }).await;
        }
        let mut log = Vec::new();
        if last_seq > 0 {
            log = store.entries(ThreadRef::new(self.owner.id, &run.thread_id).key(), 1, last_seq).await?;
        }
        let this_try = message::id(&run);
        let asked =
            log.iter().position(|stored| matches!(&stored.entry, Entry::Input { id, .. } if *id == this_try));
        if let Some(asked) = asked {
            return self.settle(&routine, run, &log, asked).await;
        }
        if matches!(run.cause, WakeSource::Email | WakeSource::Webhook | WakeSource::Github)
            && let Some(why) = self.cap_reached(&routine).await?
        {
            return self.wait_for_room(&routine, run, why).await;
        }
        match self.start(&routine, &run, event, log.is_empty()).await {
            outage @ Err(AgentError::Store(_) | AgentError::Interrupted) => outage,
            Err(refused) => {
                let (status, error) = (RoutineRunStatus::Failed, Some(refused.to_string()));
                self.close(&routine, RoutineRun { status, error, ..run }).await
            }
            Ok(()) => Ok(()),
        }
    }

    /// While its bot works, only a slot is ever missed. Each event is news of its own.
    async fn reason_to_miss(self, routine: &Routine, run: &RoutineRun) -> Result<Option<String>, AgentError> {
        let Routines { store, clock, roster, .. } = self.routines;
        Ok(if roster.now().await?.is_paused(&routine.bot_id) {
            Some("Its bot was paused.".to_owned())
        } else if run.cause != WakeSource::Schedule {
            None
        } else if clock.now() - run.slot >= MAX_LATENESS {
            Some("It could not start within the hour: the server was not running, or too busy.".to_owned())
        } else if store.slots_waiting(run.routine_id).await? >= MAX_SLOTS_WAITING {
            Some(format!("{MAX_SLOTS_WAITING} earlier runs still wait for your answer, in the inbox."))
        } else {
            None
        })
    }

    async fn start(
        self,
        routine: &Routine,
        run: &RoutineRun,
        event: Option<String>,
        is_first: bool,
    ) -> Result<(), AgentError> {
        let (notes, text) = if is_first {
            (message::notes(&self.routines.store, routine, event).await?, message::first(routine, run))
        } else {
            (Vec::new(), message::AGAIN.to_owned())
        };
        self.agent
            .say_with_notes(self.owner, &title(routine), notes, message::input(routine, run, text))
            .await
    }
}

pub(super) fn title(routine: &Routine) -> String {
    crate::triage::one_line(routine.goal.as_ref().map_or(&routine.instruction, |goal| &goal.title), 80)
}
