//! The network of one shell command or program. What it does cannot be read from its text, so it
//! reaches only hosts that an admin has listed or its person has allowed.

use std::sync::Arc;

use openduet_core::{Action, Intent, Page};
use openduet_gateway::action_scope;
pub use openduet_gateway::programs::ALLOW_CONNECTION_TOOL;
use openduet_net::HostPort;
use openduet_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use tokio_util::sync::{CancellationToken, DropGuard};
use uuid::Uuid;

use super::rules::lists;
use super::{Egress, HOST_LIST_RULE, HostPattern};
use crate::backend::ContainerKey;

/// Above what a computer runs at once.
const MAX_CREDENTIALS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
pub struct Leave {
    /// The program's name. Commands take turns, and have none.
    pub holder: String,
    /// What an admin listed for the program.
    pub hosts: Vec<HostPattern>,
    /// What the person allowed it, as `host:port`.
    pub passes: Vec<String>,
}

pub struct Credential {
    pub(super) token: String,
    leave: Leave,
    pub(super) revoked: CancellationToken,
}

impl Egress {
    /// It replaces its holder's earlier one. Dropping the guard revokes it and ends its connections.
    pub fn issue_credential(&self, leave: Leave) -> (String, DropGuard) {
        let (token, revoked) = (Uuid::new_v4().to_string(), CancellationToken::new());
        let mut issued = self.credentials.lock();
        issued.iter().filter(|old| old.leave.holder == leave.holder).for_each(|old| old.revoked.cancel());
        issued.retain(|old| !old.revoked.is_cancelled());
        if issued.len() == MAX_CREDENTIALS {
            issued.remove(0).revoked.cancel();
        }
        issued.push(Arc::new(Credential { token: token.clone(), leave, revoked: revoked.clone() }));
        (token, revoked.drop_guard())
    }

    /// A new guard for a credential whose last one was disarmed.
    pub fn guard_credential(&self, holder: &str) -> Option<DropGuard> {
        let issued = self.credentials.lock();
        issued.iter().find(|it| it.leave.holder == holder).map(|it| it.revoked.clone().drop_guard())
    }
}

impl Credential {
    /// The rule by which its person lets it connect there, if they do.
    pub(super) async fn leave(
        &self,
        store: &Store,
        owner: &ContainerKey,
        destination: &HostPort,
    ) -> Result<Option<&'static str>, StoreError> {
        if lists(&self.leave.hosts, destination) {
            return Ok(Some(HOST_LIST_RULE));
        }
        if self.leave.passes.contains(&destination.to_string()) {
            return Ok(Some("approval"));
        }
        let Some(scope) = action_scope(&owner.bot, &connection(destination)) else { return Ok(None) };
        Ok(store.standing_grants_among(owner.person, &[&scope]).await?.first().map(|_| "standing-grant"))
    }
}

/// What policy decides, and what Always allow is bound to.
pub fn connection(destination: &HostPort) -> Action {
    let HostPort { host, port } = destination;
    // Without the web's own ports, so that a rule about a page's host covers the shell too.
    let (scheme, shown) = match port {
        443 => ("https", host.to_string()),
        80 => ("http", host.to_string()),
        _ => ("tcp", destination.to_string()),
    };
    Action {
        tool: ALLOW_CONNECTION_TOOL.to_owned(),
        summary: format!("Let a command connect to {shown}"),
        intent: Intent::RunCommand,
        page: Some(Page { url: format!("{scheme}://{shown}/"), host: shown }),
        ..Action::default()
    }
}
