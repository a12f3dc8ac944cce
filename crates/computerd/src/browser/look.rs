//! Commands that only look at the page.

use std::time::{Duration, Instant};

use openduet_wire::browser::{Command, Report};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::error::{Error, Result};
use super::events::PageState;
use super::frame::element;
use super::settle::FRAME_LIMIT;
use super::tab::Tab;
use super::{files, pdf};

const MAX_READ_CHARS: usize = 40_000;
const JPEG_QUALITY: u32 = 70;
/// No one event tells of a change in every frame and shadow root, so a wait looks this often.
const WAIT_INTERVAL: Duration = Duration::from_millis(100);

impl Tab {
    pub async fn look(&mut self, command: Command) -> Result<Report> {
        self.make_way();
        let looked = match command {
            _ if self.is_blocked() => Err(Error::Blocked),
            Command::Snapshot { offset, find } => self.snapshot(offset, find.as_deref()).await,
            Command::Read { offset } => self.read(offset).await,
            Command::Scroll { delta_y } => self.scroll(delta_y).await,
            Command::Wait { text, gone, seconds } => self.wait_for(&text, gone, seconds).await,
            _ => self.screenshot().await,
        };
        match looked {
            Err(Error::Blocked) => {
                Ok(self.report("The page shows nothing until this is answered.".to_owned()))
            }
            Err(Error::Stale) => Err(Error::page("Another page loaded meanwhile. Try again.")),
            looked => looked,
        }
    }

    /// Leaves the notes and held requests for the next report. A page behind a dialog draws nothing.
    pub async fn picture(&mut self, reference: Option<u32>) -> Result<Report> {
        if self.dialog().is_ok() {
            return Err(Error::Blocked);
        }
        if let Some(reference) = reference
            && let Ok(frame) = self.refs.frame_of(reference)
        {
            let _ = timeout(FRAME_LIMIT, frame.run::<Value>("reveal", json!([element(reference)]))).await;
        }
        // A card without a picture is better than a closed tab.
        let jpeg = self.masked_jpeg().await.ok();
        Ok(Report { url: self.url(), jpeg, ..Report::default() })
    }

    async fn read(&mut self, offset: usize) -> Result<Report> {
        let text = self.lines(None).await?.join("\n");
        let heading = self.heading().await?;
        Ok(self.report(format!("{heading}\n\n{}", part(&text, offset))))
    }

    async fn screenshot(&mut self) -> Result<Report> {
        let (jpeg, heading) = (self.masked_jpeg().await?, self.heading().await?);
        Ok(Report { jpeg: Some(jpeg), ..self.report(format!("A screenshot of:\n{heading}")) })
    }

    /// Only for [`Self::masked_jpeg`].
    pub async fn jpeg(&mut self) -> Result<String> {
        let params = json!({ "format": "jpeg", "quality": JPEG_QUALITY, "optimizeForSpeed": true });
        let picture = self.session.call::<Value>("Page.captureScreenshot", params).await;
        self.state.send_modify(PageState::lay_out_again);
        Ok(super::text(&picture?["data"]).to_owned())
    }

    async fn scroll(&mut self, delta_y: i32) -> Result<Report> {
        let before = self.place();
        self.state.send_modify(|state| state.requests.clear());
        let (moved, above, below): (i64, i64, i64) = self.run("scroll", json!([delta_y])).await?;
        let done =
            if moved == 0 { "The page did not move".to_owned() } else { format!("Scrolled {moved} pixels") };
        self.finish(&before, &format!("{done}; there are {above} pixels above the view and {below} below."))
            .await
    }

    async fn wait_for(&mut self, text: &str, gone: bool, seconds: u64) -> Result<Report> {
        let (before, deadline) = (self.place(), Instant::now() + Duration::from_secs(seconds));
        let plain = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        loop {
            let is_there = match self.lines(None).await {
                Ok(lines) => Some(plain(&lines.join(" ")).contains(&plain(text))),
                // Between two pages.
                Err(Error::Stale | Error::Protocol(_)) => None,
                Err(error) => return Err(error),
            };
            if is_there == Some(!gone) {
                return self
                    .finish(&before, if gone { "The text has gone." } else { "The text is there." })
                    .await;
            }
            if self.until(WAIT_INTERVAL, |_| false).await {
                return Ok(self.report("The wait was cut short.".to_owned()));
            }
            if Instant::now() >= deadline {
                let state = if gone { "still" } else { "not" };
                return Err(Error::Page(format!("The text is {state} on the page after {seconds} s.")));
            }
        }
    }
}

pub async fn read_pdf(path: &str, offset: usize) -> Result<Report> {
    let contents = files::read(path).await?;
    if !openduet_reader::is_pdf(&contents) {
        return Err(Error::page("That file is not a PDF. Use computer_read_file."));
    }
    Ok(Report { text: part(&pdf::text(&contents).await?, offset), ..Report::default() })
}

/// As much from `offset` as fits, and how to get the rest.
fn part(text: &str, offset: usize) -> String {
    let shown: String = text.chars().skip(offset).take(MAX_READ_CHARS).collect();
    let (next, total) = (offset.saturating_add(MAX_READ_CHARS), text.chars().count());
    if next >= total {
        return shown;
    }
    format!("{shown}\n[Cut at character {next} of {total}. Call computer_read with offset {next} for more.]")
}
