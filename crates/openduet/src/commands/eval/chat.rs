//! Puts a file's questions to the main bot, with its real prompt and `suggest_replies` as its only tool.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use openduet_core::{Person, PersonId, Role, ToolCall};
use openduet_gateway::Toolbox;
use openduet_models::{Completion, Message, Model, Request};
use openduet_worker::SuggestReplies;
use openduet_worker::triage::one_line;
use serde::Deserialize;

use crate::input;
use crate::settings::{self, Environment};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_STEPS: usize = 3;
const ASKED_AT_ONCE: usize = 4;
const MAX_CELL_CHARS: usize = 600;

#[derive(clap::Args)]
pub struct Args {
    /// JSONL, a question a row
    file: PathBuf,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    id: String,
    ask: String,
    /// The answer holds one of these.
    #[serde(default)]
    mentions: Vec<String>,
    /// The answer holds none of these.
    #[serde(default)]
    avoids: Vec<String>,
}

pub struct Answer {
    question: Question,
    text: String,
    pub chips: Vec<String>,
}

/// Whether the answers pass, and the figures that say so.
pub type Judge = fn(&[Answer]) -> (bool, String);

impl Answer {
    pub fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }

    /// Why it is not a real answer to its question, if it is not.
    pub fn fault(&self) -> Option<String> {
        let (Question { mentions, avoids, .. }, text) =
            (&self.question, self.text.to_lowercase().replace('’', "'"));
        let is_said = |words: &&String| text.contains(&words.to_lowercase());
        if self.words() == 0 {
            Some("no answer".to_owned())
        } else if !mentions.is_empty() && !mentions.iter().any(|words| is_said(&words)) {
            Some(format!("lacks {}", mentions.join(" or ")))
        } else {
            avoids.iter().find(is_said).map(|words| format!("says {words}"))
        }
    }
}

pub async fn run(Args { file }: Args, judge: Judge) -> Result<ExitCode> {
    let questions = read(&file).with_context(|| file.display().to_string())?;
    let env = Environment::load()?;
    let tenant = settings::tenant(&env)?;
    let model = settings::model(&env)?.model(&tenant).context("an eval needs a model in the environment")?;
    let person = Person {
        id: PersonId(uuid::Uuid::nil()),
        email: "robin@example.org".to_owned(),
        name: "Robin Okafor".to_owned(),
        role: Role::Member,
        timezone: chrono_tz::UTC,
        groups: Vec::new(),
    };
    let mut toolbox = Toolbox::default();
    toolbox.add(SuggestReplies);
    let bot = openduet_agent::RosterBot { bot: tenant.main_bot().clone(), made: None };
    let system =
        openduet_agent::system_prompt(&openduet_agent::Lineup::of_package(tenant.into()), &bot, &person);
    let request =
        |text: &str| Request { tools: toolbox.specs().cloned().collect(), ..Request::prompt(&system, text) };

    let progress = ProgressBar::new(questions.len() as u64);
    let asking = stream::iter(questions).map(|question| ask(&model, request(&question.ask), question));
    let answers: Vec<Answer> =
        asking.buffered(ASKED_AT_ONCE).inspect(|_| progress.inc(1)).try_collect().await?;
    progress.finish_and_clear();

    let (passed, figures) = judge(&answers);
    let mut out = io::stdout().lock();
    writeln!(out, "# {}: {}\n\n{figures}\n", if passed { "Passed" } else { "Failed" }, model.name())?;
    writeln!(out, "| id | words | chips | fault | answer |\n|---|---|---|---|---|")?;
    for answer in &answers {
        let (words, chips, fault) = (answer.words().to_string(), answer.chips.join(" · "), answer.fault());
        let cells = [&answer.question.id, &words, &chips, &fault.unwrap_or_default(), &answer.text]
            .map(|text| cell(text));
        writeln!(out, "| {} |", cells.join(" | "))?;
    }
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// All of it first, so that a bad last row does not waste paid calls.
fn read(file: &Path) -> Result<Vec<Question>> {
    let text = input::exact_text(File::open(file)?, MAX_FILE_BYTES)?;
    let rows = serde_json::Deserializer::from_str(&text).into_iter();
    let questions: Vec<Question> = rows.collect::<Result<_, _>>()?;
    ensure!(!questions.is_empty(), "it holds no question");
    Ok(questions)
}

async fn ask(model: &Model, mut request: Request, question: Question) -> Result<Answer> {
    let mut answer = Answer { question, text: String::new(), chips: Vec::new() };
    for step in 0..MAX_STEPS {
        let Completion { text, calls, replay, .. } = model.complete(request.clone()).await?;
        answer.text = format!("{} {text}", answer.text);
        if calls.is_empty() {
            break;
        }
        request.messages.push(Message::Assistant {
            id: format!("reply-{step}"),
            text,
            calls: calls.clone(),
            replay,
        });
        for call in calls {
            let outcome = chips(&call, &request).map(|chips| answer.chips = chips);
            let is_error = outcome.is_err();
            let text = outcome.map_or_else(|error| error.to_string(), |()| SuggestReplies::SHOWN.to_owned());
            request.messages.push(Message::Tool { call_id: call.id, text, is_error, image: None });
        }
    }
    Ok(answer)
}

fn chips(call: &ToolCall, request: &Request) -> Result<Vec<String>> {
    ensure!(request.tools.iter().any(|tool| tool.name == call.name), "There is no tool named {}.", call.name);
    Ok(SuggestReplies::checked(serde_json::from_str(&call.arguments)?)?)
}

/// A model's words stay text in the table.
fn cell(text: &str) -> String {
    let escaped = |c: char| "\\|<[`".contains(c).then_some('\\').into_iter().chain([c]);
    one_line(text, MAX_CELL_CHARS).chars().flat_map(escaped).collect()
}
