//! A person at the wheel. The server says who may drive: here the tabs are lent with a person's first
//! input, and taken back with the bot's next command.

use std::collections::HashMap;
use std::time::Duration;

use futures::future::join_all;
use openduet_wire::Failure;
use openduet_wire::wheel::PersonInput;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::super::Browser;
use super::super::settle::FRAME_LIMIT;
use super::super::tab::Tab;
use super::super::tabs::OpenTab;
use super::{events, secrets};

/// A page that is busy must not keep the person from leaving it.
const INPUT_LIMIT: Duration = Duration::from_secs(2);
const USED: &str = "The person has used this tab since you last did.";

/// The threads whose tabs are lent, each with the size of the person's screen.
#[derive(Default)]
pub struct Driven {
    threads: Mutex<HashMap<String, Option<(u32, u32)>>>,
    /// Held while tabs are taken back, so that no reply leaves before their secrets are known.
    taking_back: tokio::sync::Mutex<()>,
}

impl Browser {
    pub(super) async fn drive(
        &self,
        thread: &str,
        inputs: Vec<PersonInput>,
        workspace_limit: u64,
    ) -> Result<(), Failure> {
        for input in inputs {
            let open = match (self.tabs.current(thread), &input) {
                (Some(open), _) => open,
                (None, PersonInput::Open { .. }) => self.tabs.open(thread).await?,
                (None, _) => return Err(Failure::NoPage),
            };
            // This waits for a command that the bot had started before the wheel was taken.
            let mut tab = open.tab.lock().await;
            open.state.send_modify(|state| state.downloads.workspace_limit = workspace_limit);
            self.driven.threads.lock().entry(thread.to_owned()).or_default();
            self.lend_if_driven(thread, &open);
            if let PersonInput::Resize { width, height } = input {
                self.driven.threads.lock().insert(thread.to_owned(), Some((width, height)));
                lend(&open, Some((width, height)));
            }
            if events::may_commit(&input) {
                tab.note_secrets(true).await;
            }
            let _ = timeout(INPUT_LIMIT, tab.take(&input)).await;
        }
        Ok(())
    }

    /// Also for a window that the person's page has just opened.
    pub(super) fn lend_if_driven(&self, thread: &str, open: &OpenTab) {
        let Some(size) = self.driven.threads.lock().get(thread).copied() else { return };
        if !open.state.borrow().is_driven {
            self.tabs.stand_down(thread);
            lend(open, size);
        }
    }

    /// Every thread's, since any of them could show what was typed in another.
    pub(super) async fn take_back(&self) {
        let _turn = self.driven.taking_back.lock().await;
        let threads = std::mem::take(&mut *self.driven.threads.lock());
        for open in threads.keys().flat_map(|thread| self.tabs.of(thread)).collect::<Vec<_>>() {
            let mut tab = open.tab.lock().await;
            open.state.send_modify(|state| {
                (state.is_driven, state.is_cleared, state.window.screen) = (false, false, None);
                state.lay_out();
                if state
                    .dialog
                    .as_ref()
                    .is_some_and(|dialog| matches!(&*dialog.kind, "alert" | "beforeunload"))
                {
                    state.close_dialog(false, "");
                }
                state.note(USED.to_owned());
            });
            tab.note_secrets(false).await;
        }
    }
}

impl Tab {
    /// Waits until the page has had the input, so that the fields hold it when they are next read.
    async fn take(&mut self, input: &PersonInput) {
        if let Some((method, calls)) = events::of(input) {
            // A page behind a dialog would get it afterwards, where the person did not aim it.
            if self.is_blocked() {
                return;
            }
            let sent = join_all(
                calls.into_iter().map(|call| self.session.call::<Value>(method, call)).collect::<Vec<_>>(),
            );
            tokio::select! {
                _ = sent => {}
                _ = self.until(INPUT_LIMIT, |_| false) => {}
            }
            return;
        }
        let (method, params) = match input {
            PersonInput::Answer { accept, text } => {
                return self.state.send_modify(|state| state.close_dialog(*accept, text));
            }
            PersonInput::Open { url } => ("Page.navigate", json!({ "url": url })),
            PersonInput::Reload => ("Page.reload", json!({})),
            PersonInput::Back => match self.previous().await {
                Ok((entry, _)) => ("Page.navigateToHistoryEntry", json!({ "entryId": entry })),
                // A window that a page opened leads back to that page.
                Err(_) => ("Runtime.evaluate", json!({ "expression": "opener && close()" })),
            },
            _ => return,
        };
        self.state.send_modify(|state| state.close_dialog(false, ""));
        self.session.tell(method, params);
    }

    /// Learns what is in the fields that are meant for secrets.
    async fn note_secrets(&mut self, is_driven: bool) {
        let Ok(Ok(frames)) = timeout(FRAME_LIMIT, self.every_frame(true)).await else { return };
        let asking = frames
            .iter()
            .map(|frame| timeout(FRAME_LIMIT, frame.run::<Vec<String>>("lend", json!([is_driven]))));
        let typed: Vec<String> = join_all(asking).await.into_iter().flatten().flatten().flatten().collect();
        typed.iter().for_each(|secret| secrets::remember(secret));
        self.state.send_modify(|state| state.remember_passwords(typed));
    }
}

fn lend(open: &OpenTab, screen: Option<(u32, u32)>) {
    open.state.send_modify(|state| {
        (state.is_driven, state.window.screen) = (true, screen);
        state.lay_out();
    });
}
