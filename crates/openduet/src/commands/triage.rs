//! `openduet triage`: sorts the messages of files, holding only those in flight.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use futures::{Stream, TryStreamExt, stream};
use openduet_core::text::name_of;
use openduet_worker::triage::files::{FileMail, MailFile};
use openduet_worker::triage::{SORTED_AT_ONCE, Sorted, Sorter, one_line};
use serde::Serialize;

use crate::settings::{self, Environment};

pub const MAX_SHOWN_CHARS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// .eml, mbox or eval JSONL files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    sorting: Sorting,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Sorting {
    /// Call no model; what the rules leave is unsorted, and so needs you
    #[arg(long)]
    rules_only: bool,
    /// Whose mail it is, where the file does not say: "Ada Lovelace <ada@example.org>"
    #[arg(long, value_name = "ADDRESS")]
    reader: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    from: &'a str,
    subject: &'a str,
    #[serde(flatten)]
    sorted: &'a Sorted,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let sorter = args.sorting.sorter()?;
    let mut out = BufWriter::new(io::stdout());
    for path in &args.files {
        let mut messages = args.sorting.sort_file(&sorter, path)?;
        while let Some((FileMail { mail, .. }, sorted)) = messages.try_next().await? {
            let row =
                Row { id: &mail.id, from: mail.from.display_name(), subject: &mail.subject, sorted: &sorted };
            if args.json {
                writeln!(out, "{}", serde_json::to_string(&row)?)?;
            } else {
                let (from, subject) =
                    (one_line(row.from, MAX_SHOWN_CHARS), one_line(row.subject, MAX_SHOWN_CHARS));
                writeln!(out, "{:<9}  {from}: {subject}", name_of(&sorted.verdict))?;
                writeln!(out, "{:<9}  {} ({})", "", sorted.reason, sorted.decided_by)?;
            }
            if !args.sorting.rules_only {
                out.flush()?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl Sorting {
    pub fn sorter(&self) -> Result<Sorter> {
        if self.rules_only {
            return Ok(Sorter::RulesOnly("no rule matched.".to_owned()));
        }
        let env = Environment::load()?;
        let model = settings::model(&env)?.triage_model(&settings::tenant(&env)?);
        Ok(Sorter::WithModel(model.context("sorting needs a model in the environment, or --rules-only")?))
    }

    /// In the file's order.
    pub fn sort_file<'a>(
        &'a self,
        sorter: &'a Sorter,
        path: &Path,
    ) -> Result<impl Stream<Item = Result<(FileMail, Sorted)>> + Unpin + use<'a>> {
        let sorting =
            stream::iter(MailFile::open(path)?).err_into().map_ok(move |mut message: FileMail| async move {
                message.reader.who = message.reader.who.or_else(|| self.reader.clone());
                let sorted = sorter.sort(&message.mail, &message.reader).await;
                Ok((message, sorted))
            });
        Ok(sorting.try_buffered(if self.rules_only { 1 } else { SORTED_AT_ONCE }))
    }
}
