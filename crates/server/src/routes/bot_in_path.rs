//! Extractors for the bot that a route names.

use axum::extract::FromRequestParts;
use http::request::Parts;
use openduet_agent::{RosterBot, RosterError};
use openduet_core::Person;

use crate::{AppState, Path, Problem, SignedIn};

/// The signed-in person and the path's bot, which they may talk to.
pub struct UsableBot(pub Person, pub RosterBot);

/// The signed-in person and the path's bot, which they made or are an admin of.
pub struct ManagedBot(pub Person, pub RosterBot);

impl FromRequestParts<AppState> for UsableBot {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Problem> {
        let (person, id) = person_and_id(parts, state).await?;
        let bot = state.agent.roster().now().await?.bot_for(&person, &id).cloned();
        Ok(Self(person, bot.ok_or(RosterError::NotFound("bot", id))?))
    }
}

impl FromRequestParts<AppState> for ManagedBot {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Problem> {
        let (person, id) = person_and_id(parts, state).await?;
        let bot = state.agent.roster().now().await?.managed_bot(&person, &id)?.clone();
        Ok(Self(person, bot))
    }
}

async fn person_and_id(parts: &mut Parts, state: &AppState) -> Result<(Person, String), Problem> {
    let SignedIn(person) = SignedIn::from_request_parts(parts, state).await?;
    Ok((person, Path::from_request_parts(parts, state).await?.0))
}
