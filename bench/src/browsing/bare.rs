//! The least that a round can cost: Chromium's protocol alone, with the page's plain text for a snapshot.

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::pages::WORDS;
use super::pipe::Pipe;
use crate::servers::bare_command;

const START: &str = include_str!("../../../crates/computerd/src/browser/chromium.sh");
const FLAGS: &str = include_str!("../../../crates/computerd/src/browser/chromium.flags");
const AIM: &str = "{ const button = document.querySelector('button'); button.scrollIntoView();
    const box = button.getBoundingClientRect(); [box.x + 5, box.y + 5] }";

pub struct Bare {
    chromium: Pipe,
    session: Value,
    _profile: TempDir,
}

impl Bare {
    pub async fn start() -> Result<Self> {
        let (profile, mut command) = (tempfile::tempdir()?, bare_command("sh"));
        command.args(["-c", START, "sh"]).env("HOME", profile.path());
        command.args(FLAGS.lines().filter(|line| line.starts_with("--")));
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut chromium = Pipe::start(command, 0)?;
        let params = json!({ "url": "about:blank", "newWindow": true });
        let tab = chromium.call(json!({ "method": "Target.createTarget", "params": params })).await?;
        let params = json!({ "targetId": tab["targetId"], "flatten": true });
        let mut attached =
            chromium.call(json!({ "method": "Target.attachToTarget", "params": params })).await?;
        let mut bare = Self { chromium, session: attached["sessionId"].take(), _profile: profile };
        bare.chromium.call(bare.message("Page.enable", json!({}))).await?;
        Ok(bare)
    }

    pub async fn round(&mut self, url: &str) -> Result<()> {
        self.chromium.ask(self.message("Page.navigate", json!({ "url": url }))).await?;
        self.chromium.next(|event| event["method"] == "Page.loadEventFired").await?;
        self.evaluate("document.body.innerText").await?;
        let at = self.evaluate(AIM).await?;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1 });
            self.chromium.call(self.message("Input.dispatchMouseEvent", event)).await?;
        }
        self.evaluate("document.querySelector('[oninput]').focus()").await?;
        self.chromium.call(self.message("Input.insertText", json!({ "text": WORDS }))).await.map(drop)
    }

    pub async fn close(mut self) -> Result<()> {
        self.chromium.ask(json!({ "method": "Browser.close" })).await?;
        self.chromium.close().await
    }

    async fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let message =
            self.message("Runtime.evaluate", json!({ "expression": expression, "returnByValue": true }));
        Ok(self.chromium.call(message).await?["result"]["value"].take())
    }

    fn message(&self, method: &str, params: Value) -> Value {
        json!({ "method": method, "params": params, "sessionId": self.session })
    }
}
