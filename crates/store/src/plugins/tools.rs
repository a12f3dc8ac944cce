use openduet_core::Effect;
use openduet_core::text::{from_name, name_of};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::Row;
use sqlx::postgres::PgRow;
use utoipa::ToSchema;

use crate::audit::{self, AuditEvent};
use crate::{Result, Store};

/// A tool in its service's own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ToolListing {
    pub name: String,
    pub description: String,
    #[schema(value_type = HashMap<String, Value>)]
    pub input_schema: Value,
    /// What the service says that it does, which counts for nothing until an admin agrees.
    pub hint: Effect,
    /// Composio's version of it. Calls are pinned to the one that was reviewed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}

#[derive(Clone, Debug)]
pub struct PluginToolRow {
    pub plugin_id: String,
    pub listed: ToolListing,
    pub reviewed: Option<ToolListing>,
    pub effect: Effect,
}

impl Store {
    /// One plugin's, or everyone's.
    pub async fn plugin_tools(&self, plugin: Option<&str>) -> Result<Vec<PluginToolRow>> {
        let query = sqlx::query(
            "select plugin_id, listed::text, reviewed::text, effect from plugin_tools
             where $1::text is null or plugin_id = $1 order by plugin_id, name",
        );
        query.bind(plugin).fetch_all(&self.pool).await?.iter().map(read).collect()
    }

    /// Adds or rewrites `listed`, and removes the tools named in `gone` with their grants.
    pub async fn list_plugin_tools(
        &self,
        plugin: &str,
        listed: &[&ToolListing],
        gone: &[&str],
        event: &AuditEvent,
    ) -> Result<()> {
        let (names, listed) = columns(listed.iter().copied())?;
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "with gone as (delete from plugin_tools where plugin_id = $1 and name = any($4)),
             ungranted as (delete from grants where tool_ref in (select $1 || '/' || unnest($4)))
             insert into plugin_tools (plugin_id, name, listed)
             select id, name, listed::json from plugins, unnest($2::text[], $3::text[]) as new (name, listed)
             where id = $1
             on conflict (plugin_id, name) do update set listed = excluded.listed",
        )
        .bind(plugin)
        .bind(names)
        .bind(listed)
        .bind(gone)
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }

    pub async fn review_plugin_tools(
        &self,
        plugin: &str,
        reviewed: &[(&ToolListing, Effect)],
        event: &AuditEvent,
    ) -> Result<()> {
        let (names, listings) = columns(reviewed.iter().map(|(listing, _)| *listing))?;
        let effects: Vec<String> = reviewed.iter().map(|(_, effect)| name_of(effect)).collect();
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "update plugin_tools as tool set reviewed = seen.listing::json, effect = seen.effect
             from unnest($2::text[], $3::text[], $4::text[]) as seen (name, listing, effect)
             where plugin_id = $1 and tool.name = seen.name",
        )
        .bind(plugin)
        .bind(names)
        .bind(listings)
        .bind(effects)
        .execute(&mut *tx)
        .await?;
        audit::insert(&mut *tx, event).await?;
        Ok(tx.commit().await?)
    }
}

fn columns<'a>(listings: impl Iterator<Item = &'a ToolListing>) -> Result<(Vec<String>, Vec<String>)> {
    listings.map(|listing| Ok((listing.name.clone(), serde_json::to_string(listing)?))).collect()
}

fn read(row: &PgRow) -> Result<PluginToolRow> {
    Ok(PluginToolRow {
        plugin_id: row.try_get("plugin_id")?,
        listed: serde_json::from_str(row.try_get("listed")?)?,
        reviewed: row.try_get::<Option<&str>, _>("reviewed")?.map(serde_json::from_str).transpose()?,
        effect: from_name(row.try_get("effect")?)?,
    })
}
