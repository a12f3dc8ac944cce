//! The mail and calendar tools, each written once and named for its provider.

mod attach;
mod compose;
mod edit_event;
mod file_message;
mod find_free_time;
mod list_events;
mod read_attachment;
mod read_message;
mod search_messages;
mod send;
mod times;

use std::fmt::Write;
use std::marker::PhantomData;

use chrono::DateTime;
use chrono_tz::Tz;
use openduet_core::Detail;
use openduet_core::text::{page, shorten};
use openduet_gateway::{Caller, Source, ToolError, ToolInfo, ToolOutput, Toolbox};
use openduet_store::accounts::{Account, Provider};

pub use list_events::list_events_tool;
pub use read_message::read_mail_tool;

use crate::calendar::no_calendar;
use crate::mail::{File, Place, files_in, one_line};
use crate::{Address, Connectors, Event, Mail, Result, names};

const DEFAULT_RESULTS: usize = 25;
const PAGE_CHARS: usize = 30_000;
const MAX_ID_CHARS: usize = 1_000;
const MAX_HEADER_CHARS: usize = 2_000;
const MAX_SUMMARY_CHARS: usize = 300;

/// What every tool holds: the provider that it is named for.
#[derive(Clone)]
struct Service {
    connectors: Connectors,
    provider: Provider,
}

/// How much of a mail to fetch.
#[derive(Clone, Copy)]
enum Depth {
    Preview,
    Whole,
}

pub(crate) fn add(toolbox: &mut Toolbox, connectors: &Connectors, provider: Provider) {
    let service = Service { connectors: connectors.clone(), provider };
    toolbox.add(search_messages::SearchMessages(service.clone()));
    toolbox.add(read_message::ReadMessage(service.clone()));
    toolbox.add(read_attachment::ReadAttachment(service.clone()));
    toolbox.add(send::Post::<compose::Reply>(service.clone(), PhantomData));
    toolbox.add(send::Post::<compose::NewMail>(service.clone(), PhantomData));
    toolbox.add(send::Post::<compose::Forward>(service.clone(), PhantomData));
    toolbox.add(send::Post::<compose::Draft>(service.clone(), PhantomData));
    toolbox.add(file_message::FileMessage(service.clone(), Place::Archive));
    toolbox.add(file_message::FileMessage(service.clone(), Place::Trash));
    toolbox.add(list_events::ListEvents(service.clone()));
    toolbox.add(find_free_time::FindFreeTime(service.clone()));
    toolbox.add(edit_event::EditEvent::<edit_event::Create>(service.clone(), PhantomData));
    toolbox.add(edit_event::EditEvent::<edit_event::Change>(service.clone(), PhantomData));
    toolbox.add(edit_event::EditEvent::<edit_event::Answer>(service, PhantomData));
}

impl Service {
    fn now(&self, caller: &Caller) -> DateTime<Tz> {
        self.connectors.clock.now().with_timezone(&caller.person.timezone)
    }

    async fn accounts(&self, caller: &Caller) -> Result<Vec<Account>> {
        self.connectors.accounts_at(caller.person.id, self.provider).await
    }

    /// The account with that address, which can be left out when there is only one.
    async fn account(&self, caller: &Caller, address: Option<&str>) -> Result<Account, ToolError> {
        let accounts = self.accounts(caller).await?;
        let chosen = match address.map(str::trim).filter(|address| !address.is_empty()) {
            Some(address) => accounts.iter().find(|account| account.address.eq_ignore_ascii_case(address)),
            None => accounts.first().filter(|_| accounts.len() == 1),
        };
        chosen.cloned().ok_or_else(|| {
            let addresses: Vec<&str> = accounts.iter().map(|account| account.address.as_str()).collect();
            ToolError::failed(format!("`account` must be one of: {}.", addresses.join(", ")))
        })
    }

    async fn events(&self, account: &Account, from: DateTime<Tz>, until: DateTime<Tz>) -> Result<Vec<Event>> {
        let calendar = self.connectors.open_calendar(account);
        if calendar.exists().await? { calendar.list(from, until, None).await } else { Err(no_calendar()) }
    }

    async fn files(&self, account: &Account, mail: &Mail) -> Result<Vec<File>, ToolError> {
        let raw = self.connectors.open_mailbox(account).source(&mail.id).await?.unwrap_or_default();
        let reading = tokio::task::spawn_blocking(move || files_in(&raw)).await;
        reading.map_err(|_| ToolError::failed("That mail's attachments could not be read."))
    }

    /// Looks in each account for a mail, by the provider's id or by `Message-ID`. Every tool that
    /// takes an id comes through here, so this is where private mail is kept from the model.
    async fn locate(
        &self,
        accounts: Vec<Account>,
        id: &str,
        depth: Depth,
    ) -> Result<(Account, Mail), ToolError> {
        let mut failure = None;
        for account in accounts {
            match self.fetch(&account, id, depth).await {
                Ok(Some(mail)) if self.connectors.mail_rules(&account).await?.hides(&mail.facts()) => {
                    return Err(ToolError::failed("The person keeps this mail from you."));
                }
                Ok(Some(mail)) => return Ok((account, mail)),
                Ok(None) => {}
                Err(error) => failure = Some(error.into()),
            }
        }
        let not_found = || {
            ToolError::failed(format!("There is no mail with the id {id:?}. Search for it to get its id."))
        };
        Err(failure.unwrap_or_else(not_found))
    }

    async fn fetch(&self, account: &Account, id: &str, depth: Depth) -> Result<Option<Mail>> {
        let mailbox = self.connectors.open_mailbox(account);
        let id = if id.contains('@') || id.starts_with('<') {
            let Some(found) = mailbox.find_by_message_id(id.trim_matches(['<', '>'])).await? else {
                return Ok(None);
            };
            found.id
        } else {
            id.to_owned()
        };
        match depth {
            Depth::Preview => mailbox.preview(&id).await,
            Depth::Whole => mailbox.read(&id).await,
        }
    }
}

fn mail_tool(provider: Provider, name: &str, description: String) -> ToolInfo {
    let name = format!("{}_{name}", names::of(provider).mail_tool_prefix);
    ToolInfo { source: Source::Connector(provider.server().into()), name, description }
}

fn calendar_tool(provider: Provider, name: &str, description: String) -> ToolInfo {
    let name = format!("{}_{name}", names::of(provider).calendar_tool_prefix);
    ToolInfo { source: Source::Connector(provider.server().into()), name, description }
}

/// A bot can write drafts and the person's own events without a card, so a link in one proves nothing.
fn shown(text: String, may_be_the_bots: bool) -> ToolOutput {
    if may_be_the_bots { ToolOutput::echoed(text) } else { ToolOutput::outside(text) }
}

/// How a step names what it read of a mail: `what` is its subject or a file's name.
fn read_summary(what: &str, mail: &Mail) -> Option<String> {
    let what = match one_line(&shorten(what, 80)) {
        what if what.is_empty() => "a mail".to_owned(),
        what => format!("\"{what}\""),
    };
    Some(match shorten(&mail.from.address, 80) {
        from if from.is_empty() => format!("Read {what}"),
        from => format!("Read {what} from {from}"),
    })
}

fn detail(label: &str, value: impl ToString) -> Detail {
    Detail { label: label.into(), value: value.to_string() }
}

fn mail_id<'a>(id: &'a str, argument: &str) -> Result<&'a str, ToolError> {
    match id.trim() {
        id if (1..=MAX_ID_CHARS).contains(&id.chars().count()) => Ok(id),
        _ => Err(ToolError::failed(format!(
            "`{argument}` must be a mail's id, of 1 to {MAX_ID_CHARS} characters."
        ))),
    }
}

fn result_limit(asked: Option<usize>, most: usize) -> Result<usize, ToolError> {
    match asked.unwrap_or(DEFAULT_RESULTS) {
        limit if (1..=most).contains(&limit) => Ok(limit),
        _ => Err(ToolError::failed(format!("`maxResults` must be from 1 to {most}."))),
    }
}

/// As much of a file's text from `offset` as a tool shows at once, under its heading.
pub(crate) fn page_of(heading: &str, text: &str, offset: usize) -> String {
    let (page, next) = page(text, offset, PAGE_CHARS);
    let more = next.map(|next| format!("\nThere is more: read on from `offset` {next}."));
    format!("{heading}{}\n\n{page}", more.unwrap_or_default())
}

/// Joins each account's answer, so that one failing account does not hide the others.
pub(crate) fn combine(
    accounts: &[Account],
    answers: Vec<Result<ToolOutput>>,
) -> Result<ToolOutput, ToolError> {
    let is_echoed = answers.iter().any(|answer| !answer.as_ref().is_ok_and(|answer| answer.gives_links));
    let all_failed = answers.iter().all(Result::is_err);
    let sections = accounts.iter().zip(answers).map(|(account, answer)| match answer {
        Ok(answer) => format!("{}: {}", account.address, answer.text),
        Err(error) => format!("{} could not be checked. {error}", account.address),
    });
    let text = sections.collect::<Vec<_>>().join("\n\n");
    if all_failed { Err(ToolError::Failed(text)) } else { Ok(shown(text, is_echoed)) }
}

/// One `name: value` line for each field that the mail has.
fn describe(mail: &Mail, zone: Tz) -> String {
    let date = mail.date.map(|date| date.with_timezone(&zone).format("%a %Y-%m-%d %H:%M %Z").to_string());
    let fields = [
        ("id", mail.id.clone()),
        ("threadId", mail.thread_id.clone()),
        ("From", mail.from.to_string()),
        ("To", list(&mail.to)),
        ("Cc", list(&mail.cc)),
        ("Date", date.unwrap_or_default()),
        ("Subject", mail.subject.clone()),
        ("Labels", mail.labels.join(", ")),
        ("Attachments", mail.attachments.join(", ")),
    ];
    let mut text = String::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
        let _ = writeln!(text, "{name}: {}", shorten(value, MAX_HEADER_CHARS));
    }
    text
}

fn list(people: &[Address]) -> String {
    people.iter().map(Address::to_string).collect::<Vec<_>>().join(", ")
}
