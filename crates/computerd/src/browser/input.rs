//! Giving a page input, and saying what came of it.

use futures::future::try_join_all;
use openduet_wire::browser::{Aim, Facts, Gesture, Input, Report, Step};
use serde_json::{Value, json};

use super::element::Inspected;
use super::error::{Error, Result};
use super::tab::Tab;

/// Where a tab was before an input.
pub struct Place {
    document: u64,
    url: String,
}

impl Tab {
    pub async fn act(&mut self, steps: &[Step], cleared: bool) -> Result<Report> {
        let before = self.place();
        let mut done = String::new();
        for (count, step) in steps.iter().enumerate() {
            let so_far = format!("Filled {count} of {} fields.", steps.len());
            match self.step(step, cleared, count == 0).await {
                Ok(_) if count > 0 => done = format!("Filled {} fields.", count + 1),
                Ok(said) => said.clone_into(&mut done),
                Err(Error::Blocked) if count > 0 => return self.finish(&before, &so_far).await,
                Err(error @ (Error::Page(_) | Error::Stale | Error::Changed)) if count > 0 => {
                    return Err(Error::Page(format!("{so_far} The next failed. {error}")));
                }
                Err(error) => return Err(error),
            }
        }
        if self.state.borrow().chooser.is_some() {
            let note = "The page asked for a file. Call computer_upload with the same ref.";
            self.state.send_modify(|state| state.note(note.to_owned()));
        }
        self.finish(&before, &done).await
    }

    pub fn place(&self) -> Place {
        Place { document: self.document(), url: self.url() }
    }

    /// Waits for what an input set off, and reports it.
    pub async fn finish(&mut self, before: &Place, done: &str) -> Result<Report> {
        let finishing = async {
            self.settle().await?;
            // Another address is another page to the policy, so reading it is a call of its own.
            let page = |url: &str| url.split('#').next().unwrap_or_default().to_owned();
            if self.document() != before.document || page(&self.url()) != page(&before.url) {
                // The answer to a form may at once close its pop-up, or move on.
                self.next_task().await?;
                self.settle().await?;
                return self.outcome(done).await;
            }
            let moved =
                if self.url() == before.url { String::new() } else { format!("\n{}", self.heading().await?) };
            let changes = self.changes().await?;
            Ok(self.report(format!("{done}{moved}{changes}")))
        };
        finishing.await.map_err(Error::after_input)
    }

    pub async fn inspect_again(&mut self, aim: Aim, gesture: Gesture, expected: &Facts) -> Result<Inspected> {
        Some(self.inspect(aim, gesture).await?).filter(|it| it.facts == *expected).ok_or(Error::Changed)
    }

    async fn step(&mut self, step: &Step, cleared: bool, is_first: bool) -> Result<&'static str> {
        let it = self.inspect_again(step.aim, step.input.gesture(), &step.expected).await?;
        if is_first {
            self.state.send_modify(|state| state.begin_input(cleared));
        }
        self.aimed = Some(it.frame.clone());
        let done = self.give(step, &it).await;
        if matches!(done, Err(Error::Page(_))) {
            // No input was made, so none is cleared; and the guards come off.
            self.state.send_modify(|state| state.is_cleared = false);
            self.next_task().await?;
        }
        done
    }

    async fn give(&mut self, step: &Step, it: &Inspected) -> Result<&'static str> {
        match &step.input {
            Input::Click => self.click(it).await.map(|()| "Clicked."),
            Input::Hover => self.hover(it).await.map(|()| "Moved the pointer there."),
            Input::Check(wanted) => self.check(it, *wanted).await,
            Input::Drag { to, expected } => {
                let target = self.inspect_again(*to, Gesture::Other, expected).await?;
                self.drag(it, &target).await.map(|()| "Dragged.")
            }
            Input::Select(options) => {
                allowing_a_block(it.frame.run("select", json!([it.element, options])).await)?;
                self.after_input().await.map(|()| "Selected.")
            }
            Input::Upload { files, by_click } => {
                self.upload(it, files, *by_click).await.map(|()| "Attached.")
            }
            Input::Press(key) => self.press(it, key).await.map(|()| "Pressed the key."),
            Input::Type { text, then_enter: false } => self.fill(it, text).await.map(|()| "Typed."),
            Input::Type { text, then_enter: true } => self.fill_and_enter(it, text, step).await,
        }
    }

    /// Sends input that our script is guarding, and fails if that had to stop it, or the page refused it.
    pub async fn send(&mut self, it: &Inspected, method: &str, events: Vec<Value>) -> Result<()> {
        let sent: Vec<_> = events.into_iter().map(|event| it.frame.call(method, event)).collect();
        match try_join_all(sent).await {
            // The input took its own frame away.
            Err(_) if !it.frame.is_live() && !self.is_gone() => {}
            sent => allowing_a_block(sent.map(drop)).map_err(Error::after_input)?,
        }
        self.after_input().await
    }

    pub async fn after_input(&mut self) -> Result<()> {
        self.next_task().await.map_err(Error::after_input)?.map_or(Ok(()), |why| Err(Error::Page(why)))
    }
}

/// A dialog or a held request is what the input led to, not a failure of it.
pub fn allowing_a_block(sent: Result<()>) -> Result<()> {
    match sent {
        Err(Error::Blocked) => Ok(()),
        sent => sent,
    }
}
