//! Speaking MCP to a plugin, as one person.

mod fault;
mod session;
mod sessions;

use std::sync::Arc;
use std::time::Duration;

use openduet_core::PersonId;
use openduet_gateway::Caller;
use openduet_net::{ServiceFault, within};
use openduet_store::plugins::{Plugin, PluginAuth, ToolListing};
use serde_json::{Map, Value};

use self::session::Session;
pub(crate) use self::sessions::Sessions;
use self::sessions::User;
use crate::Plugins;
use crate::accounts::Secret;
use crate::admin::is_unchanged;
use crate::error::{PluginError, Result};
use crate::tools::Answer;

type Listed = Arc<Vec<ToolListing>>;

impl Plugins {
    /// In a new session, so that nothing is remembered from an earlier one.
    pub(crate) async fn list_mcp_tools(&self, plugin: &Plugin, person: PersonId) -> Result<Vec<ToolListing>> {
        let user = &User::new(plugin, person, &self.main_bot_id);
        self.sessions.end(|other| other == user);
        let list = |secret| async move {
            Ok::<_, PluginError>(self.ready(plugin, user, secret, |_| false).await?.1.to_vec())
        };
        self.signed_in(plugin, user, list).await
    }

    pub(crate) async fn call_mcp_tool(
        &self,
        plugin: &Plugin,
        caller: &Caller,
        reviewed: &ToolListing,
        arguments: &Map<String, Value>,
    ) -> Result<Answer> {
        let user = &User::new(plugin, caller.person.id, &caller.bot_id);
        let call = |secret: Option<Secret>| async move {
            let has_it = |tools: &Listed| {
                tools.iter().any(|tool| tool.name == reviewed.name && is_unchanged(reviewed, tool))
            };
            let (session, tools) = self.ready(plugin, user, secret.clone(), has_it).await?;
            let gone =
                || PluginError::at(&plugin.title, ServiceFault::Refused("it no longer has this tool".into()));
            let listed = tools.iter().find(|tool| tool.name == reviewed.name).ok_or_else(gone)?;
            if !is_unchanged(reviewed, listed) {
                self.hold_for_review(plugin, listed, user.person).await?;
                return Err(PluginError::Unreviewed);
            }
            let result = within(time_limit(plugin), session.call(&reviewed.name, arguments.clone())).await;
            let result =
                result.map_err(|fault| PluginError::calling(&plugin.title, hidden(fault, &secret)))?;
            let answer = Answer::of_mcp(&result);
            Ok(Answer { text: Secret::hide(&secret, answer.text), ..answer })
        };
        self.signed_in(plugin, user, call).await
    }

    /// Keeps the plugin's `problem` true, for the screens to show.
    pub(crate) async fn noting_health<T>(&self, plugin: &Plugin, outcome: Result<T>) -> Result<T> {
        let problem = match &outcome {
            Ok(_) => None,
            // One person's sign-in or quota says nothing of the service.
            Err(PluginError::Service {
                fault: ServiceFault::Unauthorized | ServiceFault::RateLimited(_),
                ..
            }) if plugin.auth.is_personal() => {
                return outcome;
            }
            Err(error) => Some(error.to_string()),
        };
        self.store.set_plugin_problem(&plugin.id, problem.as_deref()).await?;
        outcome
    }

    /// A 401 means that the server did nothing, so only then is `attempt` made again, with a new token.
    async fn signed_in<T, F>(
        &self,
        plugin: &Plugin,
        user: &User,
        attempt: impl Fn(Option<Secret>) -> F,
    ) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        self.sessions.admit(user).map_err(|fault| PluginError::at(&plugin.title, fault))?;
        let secret = self.access(plugin, user.person, None).await?;
        let mut outcome = attempt(secret.clone()).await;
        let is_rejected =
            matches!(outcome, Err(PluginError::Service { fault: ServiceFault::Unauthorized, .. }));
        if is_rejected && plugin.auth == PluginAuth::Oauth {
            outcome = attempt(self.access(plugin, user.person, secret).await?).await;
        }
        if let Err(error @ PluginError::Service { fault, .. }) = &outcome {
            self.sessions.note(user, fault);
            if let ServiceFault::Unreachable(_) = fault {
                self.store.set_plugin_problem(&plugin.id, Some(&error.to_string())).await?;
            }
        }
        outcome
    }

    /// A session, with the server's tools. They are asked for again unless a recent list `will_do`,
    /// since that may be older than a review.
    async fn ready(
        &self,
        plugin: &Plugin,
        user: &User,
        secret: Option<Secret>,
        will_do: impl Fn(&Listed) -> bool,
    ) -> Result<(Arc<Session>, Listed)> {
        let open = self.sessions.open(user).filter(|session| session.serves(plugin, &secret));
        if let Some(session) = &open
            && let Some(tools) = session.known_tools(self.clock.now()).filter(&will_do)
        {
            return Ok((session.clone(), tools));
        }
        let getting_ready = async {
            let session = match open {
                Some(session) => session,
                None => {
                    let opening = Session::open(self, plugin, user, secret.clone());
                    self.sessions
                        .get_or_open(user, |other| other.serves(plugin, &secret), Box::pin(opening))
                        .await?
                }
            };
            let tools = session.list_tools(self.clock.now()).await?;
            Ok::<_, ServiceFault>((session, tools))
        };
        let outcome = within(time_limit(plugin), getting_ready).await;
        let outcome = outcome.map_err(|fault| PluginError::at(&plugin.title, hidden(fault, &secret)));
        self.noting_health(plugin, outcome).await
    }
}

pub(crate) fn time_limit(plugin: &Plugin) -> Duration {
    Duration::from_secs(plugin.timeout_seconds.into())
}

/// A server may quote the key that it was given.
fn hidden(fault: ServiceFault, secret: &Option<Secret>) -> ServiceFault {
    fault.reworded(|words| Secret::hide(secret, words))
}
