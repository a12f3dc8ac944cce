use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, SecondsFormat, Utc};
use openduet_document::{Document, Palette};
use openduet_store::StoreError;
use openduet_store::pages::PageRow;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Result;

/// A page as one reader sees it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MadePage {
    pub id: Uuid,
    pub revision: i32,
    pub updated_at: DateTime<Utc>,
    pub is_own: bool,
    pub is_shared: bool,
    pub owner_name: String,
    #[serde(flatten)]
    pub document: Document,
    pub palette: Palette,
    /// Whether it is laid out from the right.
    pub rtl: bool,
    #[serde(skip)]
    pub(crate) untrusted: bool,
}

/// A place in the list of pages.
pub struct Cursor {
    pub(crate) updated_at: DateTime<Utc>,
    pub(crate) id: Uuid,
}

impl MadePage {
    pub(crate) fn from_row(row: PageRow) -> Result<Self> {
        let PageRow { id, is_own, is_shared, owner_name, revision, untrusted, updated_at, json } = row;
        let document: Document = serde_json::from_str(&json).map_err(StoreError::from)?;
        let (palette, rtl) = (document.theme.palette(), document.is_rtl());
        Ok(Self {
            id,
            revision,
            updated_at,
            is_own,
            is_shared,
            owner_name,
            document,
            palette,
            rtl,
            untrusted,
        })
    }

    pub(crate) fn showing(self, document: Document) -> Self {
        Self { palette: document.theme.palette(), rtl: document.is_rtl(), document, ..self }
    }

    /// How a tool's result about it begins.
    pub(crate) fn heading(&self) -> String {
        format!(
            "id: {}\nupdatedAt: {}",
            self.id,
            self.updated_at.to_rfc3339_opts(SecondsFormat::Millis, true)
        )
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { updated_at: self.updated_at, id: self.id }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.updated_at.timestamp_millis(), self.id)
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (millis, id) = text.split_once('_').ok_or(())?;
        let updated_at = millis.parse().ok().and_then(DateTime::from_timestamp_millis).ok_or(())?;
        Ok(Self { updated_at, id: id.parse().map_err(drop)? })
    }
}
