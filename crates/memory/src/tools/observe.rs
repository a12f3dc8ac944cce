use chrono::NaiveDate;
use openduet_core::text::bounded;
use openduet_core::{Action, parse_time};
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::memories::Memory;
use schemars::JsonSchema;
use serde::Deserialize;
use url::Url;

use super::{details, info};
use crate::{Memories, facts};

const MAX_CHARS: usize = 2000;

pub(super) struct Observe(pub Memories);

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Args {
    /// One fact, in your own words.
    #[schemars(length(max = 2000))]
    content: String,
    /// Where you saw it, such as Gmail.
    source_app: String,
    source_link: Option<String>,
    /// A date, or a date and time such as 2027-03-01T15:30.
    observed_at: Option<String>,
}

impl Tool for Observe {
    type Args = Args;
    type Target = Memory;

    fn info(&self) -> ToolInfo {
        info(
            "save_observed_memory",
            "Keep a fact about the person that you saw in their mail, calendar or files. It stays unconfirmed until \
             they confirm it.",
        )
    }

    async fn resolve(&self, caller: &Caller, args: Args) -> Result<Resolved<Memory>, ToolError> {
        let content = bounded("`content`", &args.content, 1, MAX_CHARS).map_err(ToolError::Failed)?;
        let mut source = self.0.source(caller, Some(&args.source_app)).await?;
        source.link = filled(&args.source_link).map(web_link).transpose()?;
        if let Some(time) = filled(&args.observed_at) {
            let time =
                time.parse::<NaiveDate>().map_or_else(|_| time.to_owned(), |day| format!("{day}T12:00"));
            source.at = parse_time(&time, caller.person.timezone).map_err(ToolError::failed)?;
        }
        let memory =
            Memory { untrusted: true, ..self.0.draft(facts::checked(&content, false)?, vec![source]) };
        let summary = "Remember something that it saw".to_owned();
        Ok(Resolved {
            action: Action { summary, details: details(&memory), ..Action::default() },
            target: memory,
        })
    }

    async fn run(&self, permit: Permit<Memory>) -> Result<ToolOutput, ToolError> {
        self.0.keep(permit.caller(), permit.target().clone()).await
    }
}

fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn web_link(text: &str) -> Result<String, ToolError> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && text.len() <= MAX_CHARS);
    let why = || {
        ToolError::Failed(format!("`sourceLink` is an http or https address of at most {MAX_CHARS} bytes."))
    };
    url.map(String::from).ok_or_else(why)
}
