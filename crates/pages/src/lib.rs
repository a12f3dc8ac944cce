//! People's pages: revisions, sharing, and the bots' tools.

mod error;
mod exporter;
mod page;
mod sharing;
mod tools;

use std::sync::Arc;

use openduet_core::text::name_of;
use openduet_core::{Clock, PersonId};
use openduet_document::{Document, Format, Kind};
use openduet_gateway::{Toolbox, Workspaces};
use openduet_store::audit::AuditEvent;
use openduet_store::pages::{PageChange, PageContent, PageRevision};
use openduet_store::{Store, StoreError};
use serde_json::json;
use uuid::Uuid;

pub use self::error::PageError;
use self::exporter::Exporter;
pub use self::page::{Cursor, MadePage};
pub use self::sharing::Sharing;

type Result<T> = std::result::Result<T, PageError>;

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Pages {
    store: Store,
    clock: Clock,
    exporter: Arc<Exporter>,
}

impl Pages {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, exporter: Arc::new(Exporter::new()) }
    }

    pub fn add_tools(&self, toolbox: &mut Toolbox, workspaces: Arc<dyn Workspaces>) {
        tools::add(self, toolbox, workspaces);
    }

    /// One of the reader's own, or one that is shared with them.
    pub async fn find(&self, reader: PersonId, id: Uuid) -> Result<MadePage> {
        MadePage::from_row(self.store.page(reader, id).await?.ok_or(PageError::NotFound)?)
    }

    /// Each with only the start of its document.
    pub async fn list(
        &self,
        reader: PersonId,
        kind: Option<Kind>,
        after: Option<Cursor>,
        limit: u32,
    ) -> Result<Vec<MadePage>> {
        let (kind, after) = (kind.as_ref().map(name_of), after.map(|it| (it.updated_at, it.id)));
        self.store
            .pages(reader, kind.as_deref(), after, limit)
            .await?
            .into_iter()
            .map(MadePage::from_row)
            .collect()
    }

    pub async fn revisions(&self, owner: PersonId, id: Uuid) -> Result<Vec<PageRevision>> {
        self.own(owner, id).await?;
        Ok(self.store.page_revisions(id).await?)
    }

    /// For the owner alone: an earlier revision may hold what was taken out before sharing.
    pub async fn revision(&self, owner: PersonId, id: Uuid, number: i32) -> Result<MadePage> {
        let page = self.own(owner, id).await?;
        let json = self.store.page_document(id, number).await?.ok_or(PageError::NoSuchRevision)?;
        Ok(MadePage { revision: number, ..page }
            .showing(serde_json::from_str(&json).map_err(StoreError::from)?))
    }

    /// Makes a new revision that is the same as an earlier one.
    pub async fn restore(&self, owner: PersonId, id: Uuid, number: i32) -> Result<MadePage> {
        let earlier = self.revision(owner, id, number).await?;
        self.change(owner, &earlier, PageChange::Revision(None)).await?;
        self.find(owner, id).await
    }

    pub async fn tick(&self, owner: PersonId, id: Uuid, item: &str, checked: bool) -> Result<MadePage> {
        loop {
            let mut page = self.own(owner, id).await?;
            if !page.document.tick(item, checked) {
                return Err(PageError::NoSuchItem);
            }
            match self.change(owner, &page, PageChange::InPlace).await {
                // Another change got in first, so this one is made on top of it.
                Err(PageError::Changed) => {}
                outcome => break outcome?,
            }
        }
        self.find(owner, id).await
    }

    pub async fn delete(&self, owner: PersonId, id: Uuid) -> Result<()> {
        self.own(owner, id).await?;
        let event = AuditEvent::new("page.deleted", "page", id).by(owner);
        Ok(self.store.delete_page(id, &event.with(json!({"summary": "Deleted a page"}))).await?)
    }

    pub async fn export(&self, document: Document, format: Format) -> Result<Vec<u8>> {
        self.exporter.export(document, format).await
    }

    async fn own(&self, owner: PersonId, id: Uuid) -> Result<MadePage> {
        Some(self.find(owner, id).await?).filter(|page| page.is_own).ok_or(PageError::NotOwner)
    }

    /// Stores the page's document, unless the page has changed since it was read.
    async fn change(&self, owner: PersonId, page: &MadePage, change: PageChange<'_>) -> Result<()> {
        let (seen, content) = ((page.id, page.updated_at), content(&page.document));
        let is_saved = self.store.change_page(owner, seen, &content, change, self.clock.now()).await?;
        is_saved.then_some(()).ok_or(PageError::Changed)
    }
}

fn content(document: &Document) -> PageContent {
    let json = |document: &Document| serde_json::to_string(document).expect("a document is plain data");
    PageContent {
        kind: name_of(&document.kind),
        document: json(document),
        preview: json(&document.preview()),
    }
}
