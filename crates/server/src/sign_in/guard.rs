//! Sign-in is the default: a route is open only if its OpenAPI entry says `security: []`.

use std::sync::Arc;

use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http::header::AUTHORIZATION;
use http::request::Parts;
use http::{HeaderMap, Method};
use openduet_core::{Person, Role};
use openduet_store::tokens::{Credential, TokenKind, TokenScope};
use secrecy::{ExposeSecret, SecretString};

use super::open_streams::OpenStreams;
use super::session;
use crate::api::routing::PublicRoutes;
use crate::capacity::turn_away;
use crate::{AppState, Peer, Problem, edge};

const ADMIN_PREFIX: &str = "/api/admin/";

pub struct SignedIn(pub Person);
pub struct Admin(pub Person);

/// The session or token of the request. Single-user mode has none.
pub struct Presented(pub Option<Credential>);

pub struct Guard {
    state: AppState,
    public_routes: PublicRoutes,
    streams: OpenStreams,
}

impl Guard {
    pub fn new(state: AppState, public_routes: PublicRoutes) -> Self {
        let streams = OpenStreams::new(state.store.clone(), state.clock.clone());
        Self { state, public_routes, streams }
    }
}

/// Runs before any extractor, so a stranger learns nothing from how their request is judged.
pub async fn require_sign_in(
    State(guard): State<Arc<Guard>>,
    route: MatchedPath,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let method = if request.method() == Method::HEAD { Method::GET } else { request.method().clone() };
    let (method, admission) = (&method, guard.state.admission());
    if guard.public_routes.contains(method, route.as_str()) {
        if edge::PROBES.contains(&route.as_str()) {
            return Ok(next.run(request).await);
        }
        let (mut parts, body) = request.into_parts();
        let Ok(peer) = Peer::from_request_parts(&mut parts, &guard.state).await;
        return Ok(admission.run_public(peer, Request::from_parts(parts, body), next).await);
    }
    let found = holder(&guard.state, request.headers()).await;
    let (person, credential) = match found {
        Ok(found) => found.ok_or_else(not_signed_in)?,
        Err(why) => return Ok(turn_away(request, why).await),
    };
    require_scope(credential.map(|it| it.scope).unwrap_or_default(), method, route.as_str())?;
    if route.as_str().starts_with(ADMIN_PREFIX) {
        require_admin(&person)?;
    }
    let caller = person.id;
    request.extensions_mut().insert(person);
    if let Some(credential) = credential {
        request.extensions_mut().insert(credential);
    }
    let response = admission.run(caller, (method, route.as_str()), request, next).await?;
    Ok(match credential.filter(|_| edge::is_event_stream(response.headers())) {
        Some(credential) => guard.streams.tie(credential.id, response),
        None => response,
    })
}

pub async fn identify(state: &AppState, headers: &HeaderMap) -> Result<Option<Person>, Problem> {
    Ok(holder(state, headers).await?.map(|(person, _)| person))
}

async fn holder(
    state: &AppState,
    headers: &HeaderMap,
) -> Result<Option<(Person, Option<Credential>)>, Problem> {
    if state.settings.single_user {
        return Ok(Some((state.store.single_user().await?, None)));
    }
    let bearer = bearer_token(headers).map(|token| (TokenKind::Api, token));
    let Some((kind, token)) = bearer.or_else(|| Some((TokenKind::Session, session::token(headers)?))) else {
        return Ok(None);
    };
    let _turn = state.admission().lookup(token.expose_secret()).await?;
    let found = state.store.token_holder(kind, &token, state.clock.now()).await?;
    Ok(found.map(|(person, credential)| {
        let role = if credential.scope == TokenScope::Member { Role::Member } else { person.role };
        (Person { role, ..person }, Some(credential))
    }))
}

fn require_scope(scope: TokenScope, method: &Method, route: &str) -> Result<(), Problem> {
    let limit = match scope {
        TokenScope::Member if route.starts_with(ADMIN_PREFIX) => "do what a member may",
        TokenScope::Read if method != Method::GET => "read",
        TokenScope::Metrics if route != "/metrics" => "read /metrics",
        _ => return Ok(()),
    };
    Err(Problem::forbidden(format!("This token may only {limit}. Create one with a wider scope.")))
}

/// Other schemes are left alone: a proxy in front may ask for Basic.
pub fn bearer_token(headers: &HeaderMap) -> Option<SecretString> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().into())
}

fn not_signed_in() -> Problem {
    Problem::unauthorized("Sign in, or send a current API token as `Authorization: Bearer TOKEN`.")
}

fn require_admin(person: &Person) -> Result<(), Problem> {
    match person.role {
        Role::Admin => Ok(()),
        Role::Member => Err(Problem::forbidden("Only an admin may do this.")),
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.get().cloned().map(Self).ok_or_else(not_signed_in)
    }
}

impl<S: Sync> FromRequestParts<S> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let SignedIn(person) = SignedIn::from_request_parts(parts, state).await?;
        require_admin(&person)?;
        Ok(Self(person))
    }
}

impl Presented {
    /// A limited token could otherwise get itself a credential without its limits.
    pub fn require_unlimited(&self) -> Result<(), Problem> {
        match self.0 {
            Some(Credential { kind: TokenKind::Api, scope, expires, .. })
                if scope != TokenScope::Full || expires =>
            {
                Err(Problem::forbidden(
                    "A token with a narrow scope or an expiry may not do this. Use the app, or a token made with \
                     `--scope full --no-expiry`.",
                ))
            }
            _ => Ok(()),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Presented {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Self(parts.extensions.get().copied()))
    }
}
