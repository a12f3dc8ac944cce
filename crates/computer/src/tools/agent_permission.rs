//! A coding agent's request for leave. The agent does the deed itself, so all of this is its own word.

use std::path::Path;

use openduet_core::text::shorten;
use openduet_core::{Action, Detail, Effect, File, Intent};
use openduet_gateway::programs::PERMISSION_TOOL;
use openduet_gateway::{Caller, Permit, Resolved, Tool, ToolError, ToolInfo, ToolOutput};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::info;

const WHY: &str = "The agent asks before it does this. The description is its own.";
const MAX_NAMED_CHARS: usize = 60;
const MAX_FILES: usize = 100;

pub struct AgentPermission;

/// A tool call, as the Agent Client Protocol describes one.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Args {
    title: Option<String>,
    kind: Option<String>,
    #[serde(default)]
    locations: Vec<Location>,
    #[serde(default)]
    content: Vec<Value>,
    #[serde(default)]
    raw_input: Value,
}

#[derive(Deserialize, JsonSchema)]
struct Location {
    path: String,
}

impl Tool for AgentPermission {
    type Args = Args;
    type Target = ();

    fn info(&self) -> ToolInfo {
        info(PERMISSION_TOOL, "Ask the person before a coding agent does something.")
    }

    async fn resolve(&self, _: &Caller, args: Args) -> Result<Resolved<()>, ToolError> {
        let changed = args.content.iter().filter_map(|content| content["path"].as_str());
        let mut paths: Vec<&str> = args.locations.iter().map(|it| it.path.as_str()).chain(changed).collect();
        paths.sort_unstable();
        paths.dedup();
        if paths.len() > MAX_FILES {
            return Err(ToolError::Failed(format!("One request names at most {MAX_FILES} files.")));
        }
        let (verb, intent, effect) = match args.kind.as_deref() {
            Some("read") => ("read", Intent::ReadFile, Effect::Read),
            Some("edit") => ("edit", Intent::WriteFile, Effect::Write),
            Some("move") => ("move", Intent::WriteFile, Effect::Write),
            Some("delete") => ("delete", Intent::WriteFile, Effect::Delete),
            Some("execute") => ("run", Intent::RunCommand, Effect::Write),
            _ => ("use", Intent::WriteTool, Effect::Write),
        };
        let base = Action { intent, effect, ..Action::default() };
        let on = |path: &&str| Action { file: Some(file(path)), ..base.clone() };
        // Always allow is bound to the one file, or else to the exact command.
        let (named, action) = match (paths.as_slice(), intent) {
            ([path], Intent::ReadFile | Intent::WriteFile) => (file(path).name, on(path)),
            _ => {
                let command = args.command(&paths);
                let named = match intent {
                    Intent::RunCommand => command.split_whitespace().find(|word| !word.contains('=')),
                    Intent::WriteTool => Some("one of its tools"),
                    _ => Some("files"),
                };
                let (named, also) = (named.unwrap_or_default().to_owned(), paths.iter().map(on).collect());
                (named, Action { command: Some(command), also, ..base.clone() })
            }
        };
        let summary = format!("Let the agent {verb} {}", shorten(&named, MAX_NAMED_CHARS));
        let details = args.details(&action);
        Ok(Resolved {
            action: Action { summary, details, pause: Some(WHY.to_owned()), ..action },
            target: (),
        })
    }

    async fn run(&self, _: Permit<()>) -> Result<ToolOutput, ToolError> {
        Ok(ToolOutput::own("Allowed."))
    }
}

impl Args {
    fn command(&self, paths: &[&str]) -> String {
        match &self.raw_input["command"] {
            Value::String(line) => line.clone(),
            Value::Array(words) => {
                let quoted = |word: &Value| match word.as_str() {
                    Some(plain) if !plain.is_empty() && !plain.contains([' ', '"', '\n', '\t']) => {
                        plain.to_owned()
                    }
                    _ => word.to_string(),
                };
                words.iter().map(quoted).collect::<Vec<_>>().join(" ")
            }
            _ => {
                let input = (!self.raw_input.is_null()).then(|| self.raw_input.to_string());
                let parts =
                    self.title.as_deref().into_iter().chain(paths.iter().copied()).chain(input.as_deref());
                parts.collect::<Vec<_>>().join("\n")
            }
        }
    }

    fn details(&self, action: &Action) -> Vec<Detail> {
        let shown = action.command.as_deref().unwrap_or_default();
        let detail = |label: &str, value: &str| Detail { label: label.to_owned(), value: value.to_owned() };
        let title = self.title.as_deref().filter(|title| !shown.contains(title));
        let mut details: Vec<_> = title.map(|title| detail("It says", title)).into_iter().collect();
        let mut has_change = false;
        for content in &self.content {
            let parts = [
                ("Before", &content["oldText"]),
                ("After", &content["newText"]),
                ("Note", &content["content"]["text"]),
            ];
            details.extend(parts.iter().filter_map(|(label, text)| Some(detail(label, text.as_str()?))));
            has_change |= content["newText"].is_string();
        }
        let is_all_shown = self.raw_input.as_object().is_some_and(|it| it.keys().all(|key| key == "command"));
        let input = self.raw_input.to_string();
        if !(self.raw_input.is_null()
            || has_change
            || (is_all_shown && action.command.is_some())
            || shown.contains(&input))
        {
            details.push(detail("Input", &input));
        }
        details
    }
}

fn file(path: &str) -> File {
    let text = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let (name, extension) =
        (text(Path::new(path).file_name()), text(Path::new(path).extension()).to_lowercase());
    File { path: path.strip_prefix("/workspace/").unwrap_or(path).to_owned(), name, extension }
}
