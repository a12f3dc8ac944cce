//! Waiting until a page has reacted. Each wait ends on an event; the times are limits.

use std::time::{Duration, Instant};

use openduet_wire::browser::Report;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::error::{Error, Result};
use super::events::{PageState, Phase};
use super::frame::Frame;
use super::tab::Tab;

const START_LIMIT: Duration = Duration::from_secs(1);
pub const LOAD_LIMIT: Duration = Duration::from_secs(25);
/// For images and for what scripts fetch, which some pages never finish.
const EXTRAS_LIMIT: Duration = Duration::from_secs(2);
/// One frame that hangs must not cost the whole tab.
pub const FRAME_LIMIT: Duration = Duration::from_secs(5);

impl Tab {
    /// Waits for whatever an input or a navigation set off.
    pub async fn settle(&mut self) -> Result<()> {
        self.wait_for_load().await?;
        let deadline = Instant::now() + EXTRAS_LIMIT;
        // An answer may start another request, or make the page move on.
        while !self.state.borrow().requests.is_empty() && !self.is_interrupted() && Instant::now() < deadline
        {
            self.until(deadline.saturating_duration_since(Instant::now()), |state| state.requests.is_empty())
                .await;
            self.next_task().await?;
            self.wait_for_load().await?;
        }
        self.wait_for_downloads().await;
        Ok(())
    }

    /// Lets the page run what it has queued, and returns why the last input came to nothing, if
    /// it did. Returns early if it starts to navigate, since Chromium holds calls back until the
    /// next page arrives.
    pub async fn next_task(&mut self) -> Result<Option<String>> {
        let mut state = self.state.subscribe();
        let leaving = async move { drop(state.wait_for(|state| state.phase <= Phase::Fetching).await) };
        let asking = async {
            let aimed = match self.aimed.clone().filter(|frame| frame.is_live()) {
                Some(frame) => frame,
                None => self.main_frame().await?,
            };
            let mut stopped = None;
            for frame in aimed.lineage().collect::<Vec<_>>() {
                let (why, downloads, is_closing) = next_task_in(frame).await?;
                self.state.send_modify(|state| state.downloads.are_expected |= downloads);
                stopped = stopped.or(why);
                if is_closing && self.until(FRAME_LIMIT, |state| state.is_gone).await && self.is_gone() {
                    return Err(Error::Stuck);
                }
            }
            Ok::<_, Error>(stopped)
        };
        tokio::select! {
            biased;
            () = leaving => Ok(None),
            reply = asking => match reply {
                Err(Error::Protocol(_) | Error::Stale | Error::Blocked) => Ok(None),
                reply => reply,
            },
        }
    }

    /// Says what was done and which page that left open.
    pub async fn outcome(&mut self, done: &str) -> Result<Report> {
        let (is_error_page, status) = (self.state.borrow().is_error_page, self.state.borrow().http_status);
        if is_error_page {
            let load_error = Some(self.state.borrow().load_error.clone());
            return Ok(Report { load_error, ..self.report(done.to_owned()) });
        }
        let status = if status >= 400 { format!("\nstatus: {status}") } else { String::new() };
        let heading = self.heading().await?;
        Ok(self.report(format!("{done}\n{heading}{status}")))
    }

    pub async fn wait_for_load(&mut self) -> Result<()> {
        if !self.until(START_LIMIT, |state| state.phase > Phase::Requested).await {
            self.state.send_modify(|state| state.phase = Phase::Idle);
        }
        let deadline = Instant::now() + LOAD_LIMIT;
        // Again, if a script sends the page on while it is loading.
        while self.state.borrow().phase < Phase::Lingering && !self.is_interrupted() {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || !self.until(left, |state| state.phase >= Phase::Parsed).await {
                return self.stop_loading().await;
            }
            if !self.until(EXTRAS_LIMIT, |state| state.phase != Phase::Parsed).await {
                self.state.send_modify(|state| {
                    if state.phase == Phase::Parsed {
                        state.phase = Phase::Lingering;
                    }
                });
            }
        }
        if self.is_gone() { Err(Error::Stuck) } else { Ok(()) }
    }

    /// False if the time ran out.
    pub async fn until(&self, limit: Duration, holds: impl Fn(&PageState) -> bool) -> bool {
        let mut state = self.state.subscribe();
        timeout(limit, state.wait_for(|state| interrupts(state) || holds(state))).await.is_ok()
    }

    async fn stop_loading(&mut self) -> Result<()> {
        self.session.call::<Value>("Page.stopLoading", json!({})).await?;
        self.state.send_modify(|state| {
            state.phase = Phase::Idle;
            state.note(
                "The page took too long to load and was stopped. What was sent may have arrived.".to_owned(),
            );
        });
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        interrupts(&self.state.borrow())
    }
}

/// Whether the page has come to something that waiting will not end.
fn interrupts(state: &PageState) -> bool {
    state.is_gone || state.is_blocked() || state.held.iter().any(|held| !held.was_announced)
}

async fn next_task_in(frame: &Frame) -> Result<(Option<String>, bool, bool)> {
    let asking = frame.run("nextTask", json!([]));
    if frame.owner.is_none() {
        return asking.await;
    }
    Ok(timeout(FRAME_LIMIT, asking).await.ok().and_then(Result::ok).unwrap_or_default())
}
