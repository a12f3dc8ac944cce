//! Lets a request in when its caller and this replica have room. One that is refused has done nothing.

use std::hash::Hash;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use bytes::Bytes;
use futures::TryStreamExt;
use http::Method;
use http::header::CONTENT_LENGTH;
use openduet_agent::{Agent, Seat};
use openduet_core::PersonId;
use tracing::Instrument;

use super::Capacity;
use super::kind::{Kind, opens_a_stream, takes_a_file};
use super::lane::{Full, Lane, Place};
use super::pace::paced;
use super::refusal::{no_room, turn_away};
use crate::{Peer, Problem, edge};

/// A larger body may sit in memory until its client reads it.
const SMALL_BODY_BYTES: u64 = 64 << 10;

pub struct Admission {
    capacity: Capacity,
    agent: Agent,
    streams: Lane,
    lookups: Lane,
    public: Lane,
    ordinary: Lane,
    controls: Lane,
    messages: Lane,
    tool_calls: Lane,
    outside: Lane,
    transfers: Lane,
    searches: Lane,
    exports: Lane,
}

impl Admission {
    pub fn new(capacity: Capacity, agent: Agent) -> Self {
        Self {
            streams: Lane::without_reserve(capacity.streams),
            lookups: Lane::new(capacity.lookups),
            public: Lane::new(capacity.public),
            ordinary: Lane::new(capacity.ordinary),
            controls: Lane::new(capacity.controls),
            messages: Lane::new(capacity.messages),
            tool_calls: Lane::new(capacity.tool_calls),
            outside: Lane::new(capacity.outside),
            transfers: Lane::new(capacity.transfers),
            searches: Lane::new(capacity.searches),
            exports: Lane::new(capacity.exports),
            capacity,
            agent,
        }
    }

    /// A turn to ask the database whose `token` is, so that a flood queues before it costs a query.
    pub async fn lookup(&self, token: &str) -> Result<Place, Problem> {
        self.enter(&self.lookups, token, Kind::Ordinary).await
    }

    pub async fn run_public(&self, peer: Peer, request: Request, next: Next) -> Response {
        match self.enter(&self.public, peer.network(), Kind::Ordinary).await {
            Ok(_place) => next.run(self.pace(request, false)).await,
            Err(why) => turn_away(request, why).await,
        }
    }

    pub async fn run(
        &self,
        person: PersonId,
        (method, route): (&Method, &str),
        request: Request,
        next: Next,
    ) -> Result<Response, Problem> {
        let kind = Kind::of(method, route);
        let entered = self.enter(self.lane(kind), person, kind).await;
        let (place, (seat, stream)) =
            match entered.and_then(|place| Ok((place, self.room(person, kind, route)?))) {
                Ok(admitted) => admitted,
                Err(why) => return Ok(turn_away(request, why).await),
            };
        let request = self.pace(request, takes_a_file(route));
        let handling = async move {
            match seat {
                Some(seat) => (seat.keep_for(next.run(request)).await, place),
                None => (next.run(request).await, place),
            }
        };
        let (response, place) = match kind.outlives_its_caller() {
            true => {
                tokio::spawn(handling.in_current_span()).await.map_err(|ended| match ended.is_panic() {
                    true => Problem::internal("a handler panicked"),
                    false => Problem::unavailable("This server is stopping."),
                })?
            }
            false => handling.await,
        };
        Ok(match stream.filter(|_| edge::is_event_stream(response.headers())) {
            Some(stream) => hold_while_open(response, stream),
            None => hold_until_sent(response, place),
        })
    }

    fn pace(&self, request: Request, is_file: bool) -> Request {
        let Capacity { body_grace, body_timeout, file_timeout, .. } = self.capacity;
        let limit = if is_file { file_timeout } else { body_timeout };
        request.map(|body| if body.is_end_stream() { body } else { paced(body, body_grace, limit) })
    }

    fn lane(&self, kind: Kind) -> &Lane {
        match kind {
            Kind::Ordinary => &self.ordinary,
            Kind::Control => &self.controls,
            Kind::Message => &self.messages,
            Kind::ToolCall => &self.tool_calls,
            Kind::Outside => &self.outside,
            Kind::Transfer => &self.transfers,
            Kind::Search => &self.searches,
            Kind::Export => &self.exports,
        }
    }

    async fn enter(&self, lane: &Lane, caller: impl Hash, kind: Kind) -> Result<Place, Problem> {
        let entered = lane.enter(caller, self.capacity.queue, self.capacity.queue_timeout).await;
        entered.map_err(|full| no_room(full, kind.name(), lane.width.each))
    }

    /// For the run and the stream that a request would leave behind. These last, so nothing waits for one to end.
    fn room(
        &self,
        person: PersonId,
        kind: Kind,
        route: &str,
    ) -> Result<(Option<Seat>, Option<Place>), Problem> {
        let Capacity { runs, streams, .. } = self.capacity;
        let has_room = |own: usize, all: usize| match (own < runs.each, all < runs.all) {
            (false, _) => Err(Full::Caller),
            (_, false) => Err(Full::Replica),
            _ => Ok(()),
        };
        let seat = kind.starts_a_run().then(|| self.agent.seats().reserve(person, has_room));
        let seat = seat.transpose().map_err(|full| no_room(full, "runs", runs.each))?;
        let stream = opens_a_stream(route).then(|| self.streams.try_enter(person));
        Ok((seat, stream.transpose().map_err(|full| no_room(full, "open streams", streams.each))?))
    }
}

fn hold_while_open(response: Response, place: Place) -> Response {
    let holding = move |_: &Bytes| {
        let _place = &place;
    };
    response.map(|body| Body::from_stream(body.into_data_stream().inspect_ok(holding)))
}

/// The place goes with the bytes, since hyper drops a body as soon as it has queued the last of them.
fn hold_until_sent(mut response: Response, place: Place) -> Response {
    struct Chunk {
        bytes: Bytes,
        _place: Arc<Place>,
    }
    impl AsRef<[u8]> for Chunk {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }

    if let Some(length) = response.body().size_hint().exact() {
        if length <= SMALL_BODY_BYTES {
            return response;
        }
        response.headers_mut().insert(CONTENT_LENGTH, length.into());
    }
    let place = Arc::new(place);
    let holding = move |bytes: Bytes| Bytes::from_owner(Chunk { bytes, _place: place.clone() });
    response.map(|body| Body::from_stream(body.into_data_stream().map_ok(holding)))
}
