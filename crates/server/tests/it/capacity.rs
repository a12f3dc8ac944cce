//! Past their share a person gets 429, and past capacity anyone gets 503. Others, and health checks, go on.

use std::time::Duration;

use futures::future::join_all;
use futures::{StreamExt, stream};
use http::Method;
use openduet_server::Width;
use openduet_testkit::model::{Hold, ScriptedModel, Step};
use openduet_testkit::wait::eventually;
use serde_json::json;
use sqlx::{Connection, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::app::TestApp;
use crate::chat::Events;
use crate::client::{Client, Reply};
use crate::openapi::{operations, with_parameters};

const PATIENCE: Duration = Duration::from_secs(60);
const SMALL: Width = Width { each: 2, all: 3 };

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, words: &str) {
    reply.assert_problem(status, words);
    assert!(reply.header("retry-after").parse::<u32>().unwrap() > 0);
}

/// Queries of a table wait for as long as the connection lives.
async fn lock(app: &TestApp, statement: &'static str) -> PgConnection {
    let mut connection = PgConnection::connect(app.database.url()).await.unwrap();
    sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
    connection
}

async fn until_blocked(app: &TestApp, queries: usize) {
    let blocked = "select pid::text from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    eventually(async || app.database.texts(blocked).await.len() >= queries).await;
}

fn ask(client: &Client, path: &'static str) -> JoinHandle<Reply> {
    tokio::spawn(Reply::to(client.request(Method::GET, path)))
}

#[tokio::test]
async fn runs_and_streams_are_shared_out_and_a_refused_message_is_not_stored() {
    let hold = Hold::default();
    let held = hold.clone();
    let model = ScriptedModel::answering(move |_| Step::text("Done.").held(&held)).await;
    let app =
        TestApp::start_on(model, |it| (it.server.capacity.runs, it.server.capacity.streams) = (SMALL, SMALL))
            .await;
    let ((person, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let say = async |client: &Client, thread: &str| {
        client.post(&format!("/api/threads/{thread}/messages"), json!({"text": "Hello"})).await
    };

    // They are all let in, or not, before any is stored.
    let locked = lock(&app, "begin; lock table threads").await;
    let together = join_all(["a", "b"].map(|thread| say(&ada, thread)));
    let (together, ()) = tokio::join!(together, async {
        let taken = || app.state.agent.seats().reserve(person.id, |own, _| Err(own)).err();
        eventually(async || taken() == Some(2)).await;
        assert_refused(&say(&ada, "c").await, 429, "too many runs at once: the limit is 2");
        drop(locked);
    });
    assert!(together.iter().all(|reply| reply.status == 202));
    assert_refused(&ada.post("/api/bots/openduet/tools/list_routines", json!({})).await, 429, "runs");
    let long = json!({"text": "a".repeat(12 << 20)});
    assert_refused(&ada.post("/api/threads/c/messages", long).await, 429, "runs");
    say(&ben, "a").await.json(202);
    assert_refused(&say(&ben, "b").await, 503, "runs");
    assert_eq!(ada.get("/api/threads").await.each("id").len(), 2);
    hold.release();
    eventually(async || app.state.agent.runs_here() == 0).await;
    say(&ada, "c").await.json(202);

    let (first, _second) = (Events::of_thread(&ada, "a").await, Events::of_thread(&ada, "b").await);
    for (method, path, operation) in operations() {
        assert!(operation["responses"]["429"].is_object() && operation["responses"]["503"].is_object());
        if operation["responses"]["200"]["content"]["text/event-stream"].is_object() {
            assert_refused(&ada.send(&method, &with_parameters(&path, "a"), "").await, 429, "open streams");
        }
    }
    let _third = Events::of_thread(&ben, "a").await;
    assert_refused(&ben.get("/api/threads/a/events").await, 503, "open streams");
    drop(first);
    let follow = || ada.request(Method::GET, "/api/threads/a/events").send();
    eventually(async || follow().await.unwrap().status() == 200).await;
}

#[tokio::test]
async fn searches_keep_their_places_when_their_callers_hang_up_and_hold_up_nothing_else() {
    let app = TestApp::start_with(|it| {
        it.server.capacity.searches = SMALL;
        it.server.capacity.queue_timeout = Duration::from_millis(200);
    })
    .await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let locked = lock(&app, "begin; lock table memories").await;

    let abandoned = [ask(&ada, "/api/memories"), ask(&ada, "/api/memories")];
    until_blocked(&app, 2).await;
    abandoned.iter().for_each(JoinHandle::abort);
    assert_refused(&ada.get("/api/messages?q=a").await, 429, "searches");
    ada.get("/api/threads").await.json(200);
    ben.get("/api/messages?q=a").await.json(200);

    let bens = ask(&ben, "/api/memories");
    until_blocked(&app, 3).await;
    assert_refused(&ben.get("/api/messages?q=a").await, 503, "searches");
    drop(locked);
    bens.await.unwrap().json(200);
    eventually(async || ada.get("/api/messages?q=a").await.status == 200).await;
}

#[tokio::test]
async fn stopping_and_answering_wait_behind_nothing_else() {
    let app = TestApp::start_with(|it| {
        it.server.capacity.ordinary = Width { each: 2, all: 2 };
        it.server.capacity.queue_timeout = Duration::from_millis(200);
    })
    .await;
    let (_, ada) = app.admin().await;
    ada.post("/api/threads/a/messages", json!({"text": "Hello"})).await.json(202);
    eventually(async || app.state.agent.runs_here() == 0).await;
    let _locked = lock(&app, "begin; lock table notices").await;
    let _slow = [ask(&ada, "/api/inbox"), ask(&ada, "/api/inbox")];
    until_blocked(&app, 2).await;
    assert_refused(&ada.get("/api/threads").await, 503, "requests");

    ada.post("/api/threads/a/stop", json!({})).await.json(204);
    let no_card = format!("/api/approvals/{}", uuid::Uuid::nil());
    ada.post(&no_card, json!({"decision": "allow_once"})).await.json(404);
}

#[tokio::test]
async fn one_person_cannot_take_the_pool_and_when_several_have_the_server_is_still_ready() {
    let app = TestApp::start_with(|it| it.server.capacity.queue_timeout = PATIENCE).await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let locked = lock(&app, "begin; lock table notices").await;

    let flood: Vec<_> = (0..40).map(|_| ask(&ada, "/api/inbox")).collect();
    until_blocked(&app, 8).await;
    ben.get("/api/threads").await.json(200);

    let _bens: Vec<_> = (0..7).map(|_| ask(&ben, "/api/inbox")).collect();
    until_blocked(&app, 15).await;
    assert_eq!(app.stranger.get("/readyz").await.status, 200);
    assert_refused(&ben.get("/api/threads").await, 503, "database");
    drop(locked);
    for reply in join_all(flood).await {
        reply.unwrap().json(200);
    }
}

#[tokio::test]
async fn connections_past_the_limit_are_told_so_and_quiet_ones_are_closed() {
    let app = TestApp::start_with(|it| it.server.capacity.connections = 4).await;
    let mut idle = Vec::new();
    for _ in 0..3 {
        idle.push(TcpStream::connect(app.address).await.unwrap());
    }
    assert_refused(&app.stranger.get("/api/session").await, 503, "connections");
    for probe in ["/healthz", "/readyz"] {
        assert_eq!(app.stranger.get(probe).await.status, 200);
    }
    idle.clear();
    eventually(async || app.stranger.get("/api/session").await.status == 200).await;

    let brief = Duration::from_millis(200);
    let impatient = app.replica(|it| it.server.capacity.header_timeout = brief).await;
    let mut halting = TcpStream::connect(impatient.address).await.unwrap();
    let _ = halting.write_all(b"GET /healthz HTTP/1.1\r\nHo").await;
    let _ = timeout(PATIENCE, halting.read_to_end(&mut Vec::new())).await.unwrap();

    let impatient = app.replica(|it| it.server.capacity.write_timeout = brief).await;
    let mut deaf = TcpStream::connect(impatient.address).await.unwrap();
    let request = format!("GET /api/openapi.json HTTP/1.1\r\nHost: {}\r\n\r\n", impatient.address);
    eventually(async || deaf.write_all(request.as_bytes()).await.is_err()).await;
}

/// A post whose body begins with `bytes` of white space, and never ends.
fn stall(client: &Client, path: &str, bytes: usize) -> JoinHandle<Reply> {
    let chunks = stream::iter([Ok::<_, std::io::Error>(vec![b' '; bytes])]).chain(stream::pending());
    let request = client.request(Method::POST, path).header("content-type", "application/json");
    tokio::spawn(Reply::to(request.body(reqwest::Body::wrap_stream(chunks))))
}

#[tokio::test]
async fn slow_senders_leave_places_for_others_and_lose_their_own() {
    const UPLOAD: &str = "/api/threads/a/files?name=a.txt";
    let app = TestApp::start_with(|it| {
        it.server.capacity.transfers = Width { each: 4, all: 4 };
        (it.server.capacity.queue_timeout, it.server.capacity.body_grace) = (Duration::ZERO, PATIENCE);
    })
    .await;
    let ((_, ada), (_, ben)) = (app.admin().await, app.member("ben@example.org").await);
    let download = format!("/api/files/{}", uuid::Uuid::nil());
    let mut stalled = Vec::new();
    while ada.get(&download).await.status == 404 {
        stalled.push(stall(&ada, UPLOAD, 1));
    }
    ben.get(&download).await.json(404);
    stalled.iter().for_each(JoinHandle::abort);

    let brief = Duration::from_millis(100);
    let behind = app.replica(|it| it.server.capacity.body_grace = brief).await;
    let late = app.replica(|it| it.server.capacity.file_timeout = brief).await;
    let (cy, di) = (behind.member("cy@example.org").await.1, late.member("di@example.org").await.1);
    for slow in [
        stall(&cy, UPLOAD, 1),
        stall(&cy, "/api/memories", 1),
        stall(&behind.stranger, "/api/session", 1),
        stall(&di, UPLOAD, 1 << 20),
    ] {
        slow.await.unwrap().assert_problem(408, "took too long to arrive");
    }
}
