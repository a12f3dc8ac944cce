//! Vendors' own MCP servers, ready to add.

use openduet_store::plugins::{PluginAuth, PluginServer};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CatalogueEntry {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// What an admin or each person must do first.
    pub setup: &'static str,
    pub server: PluginServer,
    pub auth: PluginAuth,
    /// The service does not let clients register themselves.
    pub needs_client: bool,
}

pub fn catalogue() -> Vec<CatalogueEntry> {
    let at = |url: &str, scopes: Option<&str>| PluginServer::Http {
        url: url.to_owned(),
        header: None,
        scopes: scopes.map(str::to_owned),
    };
    vec![
        CatalogueEntry {
            id: "notion",
            title: "Notion",
            summary: "Search, read and write pages.",
            setup: "Each person signs in to their own workspace.",
            server: at("https://mcp.notion.com/mcp", None),
            auth: PluginAuth::Oauth,
            needs_client: false,
        },
        CatalogueEntry {
            id: "linear",
            title: "Linear",
            summary: "Find, file and update issues.",
            setup: "Each person signs in to their own workspace.",
            server: at("https://mcp.linear.app/mcp", None),
            auth: PluginAuth::Oauth,
            needs_client: false,
        },
        CatalogueEntry {
            id: "github",
            title: "GitHub",
            summary: "Code, issues and pull requests.",
            setup: "Each person stores a personal access token of their own.",
            server: at("https://api.githubcopilot.com/mcp/", None),
            auth: PluginAuth::OwnKey,
            needs_client: false,
        },
        CatalogueEntry {
            id: "drive-mcp",
            title: "Google Drive",
            summary: "Google's own server for Drive.",
            setup: "In a Google Cloud project that has joined the Workspace Developer Preview, enable the \
                    Drive MCP API and make a web OAuth client.",
            server: at(
                "https://drivemcp.googleapis.com/mcp/v1",
                Some(
                    "https://www.googleapis.com/auth/drive.readonly https://www.googleapis.com/auth/drive.file",
                ),
            ),
            auth: PluginAuth::Oauth,
            needs_client: true,
        },
    ]
}
