//! Chromium, with tabs for each thread.

mod backstop;
mod cdp;
mod chromium;
mod cookies;
mod dialog;
mod downloads;
mod element;
mod error;
mod events;
mod files;
mod frame;
mod framed_hosts;
mod input;
mod keyboard;
mod look;
mod mouse;
mod navigate;
pub mod pdf;
mod person;
mod refs;
mod request;
mod settle;
mod snapshot;
mod tab;
mod tabs;
mod upload;
mod window;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use openduet_wire::Failure;
use openduet_wire::browser::{Command, Report};
use serde_json::{Value, json};

use cdp::{Session, parse};
use chromium::Chromium;
use cookies::Cookies;
use downloads::Downloads;
use error::{Error, Result};
use events::PageState;
use tab::Tab;
use tabs::{OpenTab, Tabs};

pub struct Browser {
    root: Session,
    tabs: Arc<Tabs>,
    cookies: Arc<Cookies>,
    driven: person::Driven,
    viewers: person::Viewers,
}

impl Browser {
    pub async fn start(proxy: SocketAddr) -> io::Result<(Self, Chromium)> {
        let (mut chromium, root) = Chromium::launch(proxy)?;
        let tabs = Arc::new(Tabs::new(root.clone()));
        let (browser, all, downloads) = (root.clone(), tabs.clone(), Downloads::default());
        root.listen(move |method, params| {
            let Ok(event) = parse::<Value>(params) else { return };
            match method {
                "Target.attachedToTarget" => all.attached(&event),
                "Target.detachedFromTarget" => all.detached(&event),
                "Fetch.requestPaused" => backstop::judge(&browser, &all, &event),
                "Browser.downloadWillBegin" => downloads.begin(&browser, &all, &event),
                "Browser.downloadProgress" => downloads.progress(&browser, &event),
                _ => {}
            }
        });
        let set_up = [backstop::set_up(), downloads::set_up(), events::auto_attach()];
        match futures::future::try_join_all(set_up.map(|(method, params)| root.call::<Value>(method, params)))
            .await
        {
            Ok(_) => {
                let (cookies, (driven, viewers)) =
                    (Cookies::keep(root.clone(), tabs.clone()).await, Default::default());
                Ok((Self { root, tabs, cookies, driven, viewers }, chromium))
            }
            Err(Error::BrowserGone) => Err(chromium.ended().await),
            Err(error) => Err(io::Error::other(format!("Chromium did not start: {error}"))),
        }
    }

    /// Asks Chromium to save its profile and exit.
    pub async fn close(&self) {
        self.cookies.save().await;
        self.root.tell("Browser.close", json!({}));
    }

    /// Only for [`Self::answer`], which takes the secrets out of its reply.
    async fn carry_out(&self, thread: &str, command: Command) -> Result<Value, Failure> {
        self.tabs.mark_used(thread);
        let open = match &command {
            Command::ListTabs => return Ok(json!(self.tabs.list(thread))),
            Command::DescribeTabs => return Ok(json!(self.tabs.describe(thread))),
            Command::LocateFile { path } => return Ok(json!(files::locate(path)?)),
            Command::InspectFile { path } => return Ok(json!(upload::inspect(path).await?)),
            Command::ReadPdf { path, offset } => return Ok(json!(look::read_pdf(path, *offset).await?)),
            Command::CloseTab { number } => {
                self.tabs.close(&self.tabs.numbered(thread, *number)?);
                return Ok(json!(Report { text: "Closed the tab.".to_owned(), ..Report::default() }));
            }
            Command::SwitchTab { number } => self.tabs.choose(self.tabs.numbered(thread, *number)?),
            Command::Navigate { new_tab: true, .. } => self.tabs.open(thread).await?,
            Command::Navigate { .. } => match self.tabs.current(thread) {
                Some(open) => self.tabs.choose(open),
                None => self.tabs.open(thread).await?,
            },
            Command::InspectRequest { id } | Command::Release { id } => self.tabs.holding(thread, *id)?,
            Command::Back { .. } | Command::LocatePrevious => {
                self.tabs.current(thread).ok_or(Failure::NoPage)?
            }
            _ => self
                .tabs
                .current(thread)
                .filter(|open| open.state.borrow().has_page())
                .ok_or(Failure::NoPage)?,
        };
        let reply = self.answer_in(thread, &open, command).await;
        if reply.as_ref().is_err_and(Error::ends_the_tab) {
            self.tabs.close(&open);
        }
        Ok(reply?)
    }

    async fn answer_in(&self, thread: &str, open: &OpenTab, command: Command) -> Result<Value> {
        let mut tab = open.tab.lock().await;
        // A window whose viewer or frames have gone shrinks here, where no screenshot is being taken.
        tab.state.send_modify(PageState::lay_out);
        let acts = command.acts();
        let report = match command {
            Command::Locate => return Ok(json!(tab.url())),
            Command::LocatePrevious => return Ok(json!(tab.previous().await?.1)),
            Command::Inspect { aim, gesture } => return Ok(json!(tab.inspect(aim, gesture).await?.facts)),
            Command::InspectDialog => return Ok(json!(tab.dialog()?)),
            Command::InspectRequest { id } => return Ok(json!(tab.inspect_request(id)?)),
            Command::Picture { reference } => tab.picture(reference).await,
            Command::Navigate { url, workspace_limit, .. } => {
                tab.state.send_modify(|state| state.downloads.workspace_limit = workspace_limit);
                tab.navigate(&url).await
            }
            Command::Back { url } => tab.back(&url).await,
            Command::SwitchTab { .. } => tab.outcome("Switched to the tab.").await,
            Command::Act { steps, cleared } => tab.act(&steps, cleared).await,
            Command::AnswerDialog { expected, accept, text, cleared } => {
                tab.answer_dialog(&expected, accept, &text, cleared).await
            }
            Command::Release { id } => tab.release(id).await,
            looking => tab.look(looking).await,
        };
        Ok(json!(if acts { self.follow_tabs(thread, &mut tab, report).await? } else { report? }))
    }

    /// An input may open a tab, or close its own. The report then says where that left the thread.
    async fn follow_tabs(&self, thread: &str, tab: &mut Tab, report: Result<Report>) -> Result<Report> {
        let is_closed = tab.state.borrow().is_closed;
        let mut report = match report {
            Ok(_) | Err(Error::AfterInput(_)) if is_closed => {
                tab.report("Done, and the tab closed.".to_owned())
            }
            other => other?,
        };
        let Some(open) = self.tabs.current(thread).filter(|open| open.target != tab.target) else {
            return Ok(report);
        };
        let mut other = open.tab.lock().await;
        let _ = other.wait_for_load().await;
        let fetches_file = other.state.borrow().downloads.are_expected;
        let next = if fetches_file || other.is_gone() {
            // It opened only to fetch a file, which goes to the tab that it came from.
            tab.state.send_modify(|state| state.downloads.are_expected |= fetches_file);
            tab.wait_for_downloads().await;
            self.tabs.close(&open);
            tab.report(String::new())
        } else {
            let said = if is_closed { "Now in" } else { "It opened, and you are now in," };
            other.outcome(&format!("\n{said} tab {}.", open.number)).await.map_err(Error::after_input)?
        };
        report.text += &next.text;
        report.notes.extend(next.notes);
        report.held.extend(next.held);
        Ok(Report { url: next.url, load_error: next.load_error, ..report })
    }
}

/// For documents, snapshots and held requests: one tab's number then means nothing in another.
fn next_number() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// A string of the protocol's, or nothing.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
