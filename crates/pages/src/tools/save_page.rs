use std::sync::Arc;

use openduet_core::{Action, File, Intent};
use openduet_document::Format;
use openduet_gateway::{Caller, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput, Workspaces};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{parse_id, quoting};
use crate::{MadePage, Pages};

pub(super) struct SavePage(pub Pages, pub Arc<dyn Workspaces>);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Args {
    /// From make_page.
    id: String,
    format: Format,
    /// Under /workspace; a file that is there is replaced. By default, pages/TITLE.FORMAT.
    path: Option<String>,
}

impl Tool for SavePage {
    type Args = Args;
    type Target = (MadePage, Format, File);

    fn info(&self) -> ToolInfo {
        let description =
            "Export a page from make_page as a file in your workspace, to attach to a mail or upload.";
        ToolInfo {
            source: Source::Computer,
            name: "computer_save_page".to_owned(),
            description: description.to_owned(),
        }
    }

    async fn resolve(&self, caller: &Caller, args: Args) -> Result<Resolved<Self::Target>, ToolError> {
        let page = self.0.find(caller.person.id, parse_id(&args.id)?).await?;
        let path = args.path.filter(|path| !path.trim().is_empty());
        let file = self
            .1
            .file(&path.unwrap_or_else(|| format!("pages/{}", page.document.file_name(args.format))))?;
        if file.extension != args.format.extension() {
            return Err(ToolError::failed(format!("`path` must end in .{}.", args.format.extension())));
        }
        let summary = format!("Save a page as {}", file.path);
        let action =
            Action { summary, intent: Intent::WriteFile, file: Some(file.clone()), ..Action::default() };
        Ok(Resolved { action, target: (page, args.format, file) })
    }

    async fn run(&self, permit: Permit<Self::Target>) -> Result<ToolOutput, ToolError> {
        let (page, format, file) = permit.target();
        let bytes = self.0.export(page.document.clone(), *format).await?;
        self.1.write(permit.caller(), file, &bytes).await?;
        // The path may hold the page's title, but the model may also have chosen it.
        let text = format!("Wrote {} bytes to {}", bytes.len(), file.path);
        Ok(ToolOutput { gives_links: false, ..quoting(page, text) })
    }
}
