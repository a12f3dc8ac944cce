use chrono::{DateTime, Utc};
use openduet_core::{Action, Attachment, Card, Detail, Effect};
use openduet_document::{Block, Document, Kind, Slide, Theme};
use openduet_gateway::{Caller, Permit, Resolved, Source, Tool, ToolError, ToolInfo, ToolOutput};
use openduet_store::pages::{PageAuthor, PageChange};
use schemars::JsonSchema;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::parse_id;
use crate::{MadePage, PageError, Pages, Sharing, content};

const MAX_PAGES: i64 = 5000;

pub(super) struct MakePage(pub Pages);

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Args {
    kind: Kind,
    /// At most 80 characters.
    title: String,
    /// At most 140 characters.
    summary: Option<String>,
    theme: Option<Theme>,
    /// An SVG drawing to stand for the page in the gallery. Without one, its top is shown.
    thumbnail: Option<String>,
    /// For every kind but slides; at most 40.
    blocks: Option<Vec<Block>>,
    /// For the kind slides; at most 20, each with one or two blocks. One with no blocks is a title
    /// slide, and so is a first one with a single short text.
    #[schemars(schema_with = "slides_schema")]
    #[serde(default)]
    slides: Option<Vec<Slide>>,
    /// To revise a page: its id. All of it is replaced, so send the whole page.
    id: Option<String>,
    /// To revise a page: the `updatedAt` that you last saw for it.
    expected_updated_at: Option<String>,
}

/// It points to `blocks` rather than repeat their long schema in every prompt.
fn slides_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let block = serde_json::json!({"type": "object", "description": "A block, exactly as in `blocks`."});
    schemars::json_schema!({
        "type": "array",
        "items": {
            "type": "object",
            "properties": {"title": {"type": "string"}, "blocks": {"type": "array", "items": block}},
            "required": ["title", "blocks"],
        },
    })
}

pub(super) enum Target {
    New(Document),
    /// As it was read, but with its new document.
    Revised(MadePage),
}

impl Tool for MakePage {
    type Args = Args;
    type Target = Target;

    fn info(&self) -> ToolInfo {
        let description = "Make or revise something for the person to keep: a page, doc, slide deck, dashboard, \
            design or design system. They see a card for it, and can export it as PDF, Word, PowerPoint or Excel. \
            All text is shown as written, so use no Markdown or HTML.";
        ToolInfo {
            source: Source::BuiltIn,
            name: "make_page".to_owned(),
            description: description.to_owned(),
        }
    }

    async fn resolve(&self, caller: &Caller, args: Args) -> Result<Resolved<Target>, ToolError> {
        let Args { kind, title, summary, theme, thumbnail, blocks, slides, id, expected_updated_at } = args;
        let earlier = match id.filter(|id| !id.trim().is_empty()) {
            Some(id) => Some(self.as_seen(caller, &id, expected_updated_at).await?),
            None => None,
        };
        let theme = theme.or(earlier.as_ref().map(|page| page.document.theme)).unwrap_or_default();
        let (blocks, slides) = (blocks.unwrap_or_default(), slides.unwrap_or_default());
        let document = Document { kind, title, summary, theme, thumbnail, blocks, slides }.checked();
        let document = document.map_err(|why| ToolError::failed(format!("The page is not valid: {why}")))?;

        let Some(earlier) = earlier else {
            if self.0.store.count_pages(caller.person.id).await.map_err(PageError::from)? >= MAX_PAGES {
                return Err(ToolError::failed(format!(
                    "The person has {MAX_PAGES} pages, and must delete one first."
                )));
            }
            let action =
                Action { summary: "Make a page".to_owned(), details: shown(&document), ..Action::default() };
            return Ok(Resolved { action, target: Target::New(document) });
        };
        let mut action =
            Action { summary: "Revise a page".to_owned(), details: shown(&document), ..Action::default() };
        if earlier.is_shared {
            publish(&mut action, &earlier, &document, self.0.sharing(caller.person.id, earlier.id).await?);
        }
        Ok(Resolved { action, target: Target::Revised(earlier.showing(document)) })
    }

    async fn run(&self, permit: Permit<Target>) -> Result<ToolOutput, ToolError> {
        let (Caller { person, bot_id, untrusted, .. }, pages) = (permit.caller(), &self.0);
        let author = PageAuthor { bot_id, action_id: permit.action_id(), untrusted: *untrusted };
        let id = match permit.target() {
            Target::New(document) => {
                let added =
                    pages.store.add_page(person.id, &content(document), author, pages.clock.now()).await;
                added.map(|()| permit.action_id()).map_err(PageError::from)?
            }
            Target::Revised(page) => {
                pages.change(person.id, page, PageChange::Revision(Some(author))).await?;
                page.id
            }
        };
        Ok(saved(&pages.find(person.id, id).await?))
    }

    async fn find_outcome(&self, caller: &Caller, action_id: Uuid) -> Option<ToolOutput> {
        let id = self.0.store.page_written_by(action_id).await.ok()??;
        Some(saved(&self.0.find(caller.person.id, id).await.ok()?))
    }
}

impl MakePage {
    /// The page, if it is still as the model last saw it. So no tick or revision is overwritten unseen.
    async fn as_seen(&self, caller: &Caller, id: &str, seen: Option<String>) -> Result<MadePage, PageError> {
        let page = self.0.own(caller.person.id, parse_id(id)?).await?;
        let why =
            "To revise a page, `expectedUpdatedAt` must be the `updatedAt` that make_page or read_page gave.";
        let seen = seen.and_then(|seen| seen.trim().parse::<DateTime<Utc>>().ok());
        let seen = seen.ok_or_else(|| PageError::Invalid(why.to_owned()))?;
        if seen == page.updated_at { Ok(page) } else { Err(PageError::Changed) }
    }
}

fn shown(document: &Document) -> Vec<Detail> {
    vec![Detail { label: "Page".to_owned(), value: document.plain_text() }]
}

/// Others read a shared page, so a change to it is a message to them.
fn publish(action: &mut Action, page: &MadePage, document: &Document, Sharing { everyone, emails }: Sharing) {
    let json = content(document).document;
    let readers = if everyone { "Everyone here".to_owned() } else { emails.join(", ") };
    action.effect = Effect::Send;
    action.summary = format!("Revise the shared page {}", page.id);
    action.pause = Some("This changes a page that other people can read.".to_owned());
    action.details.insert(0, Detail { label: "Shared with".to_owned(), value: readers });
    action.attachments.push(Attachment {
        name: document.title.clone(),
        bytes: json.len() as u64,
        digest: hex::encode(Sha256::digest(json)),
        text: Some(document.plain_text()),
    });
}

fn saved(page: &MadePage) -> ToolOutput {
    let text =
        format!("{}\nSaved as revision {}. The person sees a card for it.", page.heading(), page.revision);
    ToolOutput { card: Some(Card::Page { id: page.id }), ..ToolOutput::own(text) }
}
