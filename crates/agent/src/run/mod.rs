//! The loop that holds a thread's lease and takes one planned step after another.

mod act;
mod callbacks;
mod coding_agent;
mod commit;
mod compact;
mod fallback;
mod generate;
mod limits;
mod pictures;
mod profile;
mod recent;
mod remote;
mod spend;
mod stop;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Instant;

use openduet_core::{Entry, Outcome, Person, StoredEntry};
use openduet_cost::Tab;
use openduet_store::StoreError;
use openduet_store::leases::{Claim, Lease};
use tracing::Instrument;

pub use self::limits::{CARRY_ON_ID, is_out_of_steps};
use crate::Agent;
use crate::plan::{Plan, Step};
use crate::viewers::Channel;
pub(crate) use recent::RecentLogs;
pub(crate) use stop::StopSwitch;

/// How a run came by its thread.
pub(crate) enum Start {
    /// With the entries that were just stored; the last of them is the thread's last.
    Submitted { person: Option<Person>, entries: Vec<StoredEntry> },
    /// From a server that died.
    Recovered,
}

pub(crate) struct Run {
    agent: Agent,
    claim: Claim,
    person: Person,
    channel: Channel,
    stop: Arc<StopSwitch>,
    /// The entries from `claim.keep_from` on, with no gaps.
    log: Vec<StoredEntry>,
    /// The entries that no earlier holder has seen, as far as `claim.revision` was read after them.
    own: RangeInclusive<i64>,
    pictures: pictures::Pictures,
    room: compact::Room,
    /// Nothing has been committed since the last holder died.
    just_recovered: bool,
    /// A remote agent's reply is still to come, so the run does not end with what is stored meanwhile.
    is_mid_reply: bool,
    released: bool,
    /// Model calls that the next commit stores.
    tab: Arc<Tab>,
}

/// Keeps the lease among those that are renewed, for as long as its task lives.
struct Held(Agent, Lease);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.0.held.lock().remove(&self.1);
        metrics::gauge!("openduet_runs_active").decrement(1);
    }
}

impl Agent {
    pub(crate) fn start_run(&self, claim: Claim, start: Start) {
        let stop = Arc::new(StopSwitch::default());
        stop.press(claim.stop_at.unwrap_or(0));
        self.0.held.lock().insert(claim.lease, stop.clone());
        let (held, seat) = (Held(self.clone(), claim.lease), self.0.seats.take(claim.thread.owner));
        metrics::gauge!("openduet_runs_active").increment(1);
        let (span, started) = (tracing::error_span!("run", thread = %claim.lease.thread.0), Instant::now());
        let running = async move {
            let (Held(agent, lease), _seat) = (&held, seat);
            if let Err(error) = Run::drive(agent.clone(), claim, start, stop).await {
                // The lease lapses, and whoever takes it carries on from the log.
                tracing::warn!(%error, "a run could not go on");
                if !matches!(error, StoreError::LeaseLost) {
                    agent.0.hub.channel(lease.thread).database_failed();
                }
            }
            metrics::histogram!("openduet_run_duration_seconds").record(started.elapsed());
        };
        self.0.tasks.spawn(running.instrument(span));
    }
}

impl Run {
    async fn drive(
        agent: Agent,
        claim: Claim,
        start: Start,
        stop: Arc<StopSwitch>,
    ) -> Result<(), StoreError> {
        let store = &agent.0.store;
        let just_recovered = matches!(start, Start::Recovered);
        let (person, newest) = match start {
            Start::Submitted { person, entries } => (person, entries),
            Start::Recovered => (None, Vec::new()),
        };
        let (person, is_active) = match person {
            Some(person) => (person, true),
            None => {
                let owner = store.member(claim.thread.owner).await?.ok_or(StoreError::LeaseLost)?;
                (owner.person, owner.active)
            }
        };
        let older = newest.first().map_or(i64::MAX, |first| first.seq - 1);
        let mut log = agent.0.recent.load(store, &claim, older).await?;
        let inherited = log.last().map_or(claim.keep_from - 1, |last| last.seq);
        let own = inherited + 1..=inherited + newest.len() as i64;
        log.extend(newest);
        if !is_active {
            stop.press(log.last().map_or(0, |last| last.seq));
        }

        let channel = agent.0.hub.channel(claim.lease.thread);
        let tab = spend::open_tab(&agent, &claim, just_recovered);
        let mut run = Self {
            tab,
            agent,
            claim,
            person,
            channel,
            stop,
            log,
            own,
            pictures: Default::default(),
            room: Default::default(),
            just_recovered,
            is_mid_reply: false,
            released: false,
        };
        if matches!(Plan::of(&run.log).next(), Step::Act(_) | Step::End { .. }) {
            run.bound_log().await?;
        }
        while !run.released {
            if run.agent.0.closing.is_cancelled() {
                return run.agent.0.store.abandon(run.claim.lease).await;
            }
            run.step().await?;
        }
        run.agent.0.recent.keep(&run.claim, run.log);
        Ok(())
    }

    async fn step(&mut self) -> Result<(), StoreError> {
        let stop_at = self.stop.pressed_at();
        if let Some(stop_at) = stop_at {
            self.catch_up(stop_at).await?;
        }
        let plan = Plan::of(&self.log);
        match (plan.next(), stop_at) {
            // Even when stopped, since every call needs its result. The gateway starts none of them.
            (Step::Act(call), _) => self.act(call).instrument(tracing::debug_span!("tool_call")).await,
            (Step::Idle, _) => self.commit(Vec::new()).await,
            (_, Some(stop_at)) => {
                let read = plan.read_when_stopped(stop_at);
                self.stop.release(stop_at);
                self.commit(vec![Entry::Ended { outcome: Outcome::Stopped, read }]).await
            }
            (Step::Generate { initiator, read, follows_calls }, None) => {
                if self.compact(&initiator).await? {
                    return Ok(());
                }
                self.pictures.load_attached(&self.agent.0.store, self.claim.lease.thread, &self.log).await?;
                self.generate(initiator, read, follows_calls).instrument(tracing::debug_span!("reply")).await
            }
            (Step::TellWaiting(entries), None) => self.commit(entries).await,
            (Step::End { outcome, read }, None) => self.commit(vec![Entry::Ended { outcome, read }]).await,
        }
    }

    fn last_seq(&self) -> i64 {
        self.log.last().map_or(self.claim.keep_from - 1, |last| last.seq)
    }
}
