use std::time::Duration;

use openduet_computer::{BackendChoice, BackendKind, ComputerState, supervise};
use openduet_wire::browser::{Command, Report};
use openduet_wire::{Connect, Connected, Link, MAX_CONNECT_BYTES, Request, Side, receive, send};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::support::{Host, Rig, assert_failed, assert_has, docker, eventually};

const TOKEN: &str = "a-token-for-tests-only";

#[tokio::test]
async fn a_container_is_hardened_and_only_its_volumes_outlast_a_shutdown() {
    let rig = Rig::start(BackendChoice::Auto).await;
    rig.open("<p>Hello</p>").await;
    let container = &rig.host.containers()[0];
    let config: Value =
        serde_json::from_str(&docker(&["inspect", "--format={{json .HostConfig}}", container])).unwrap();
    let limits = ["NetworkMode", "ReadonlyRootfs", "Memory", "PidsLimit"].map(|name| config[name].clone());
    assert_eq!(limits, [json!("none"), json!(true), json!(2u64 << 30), json!(1024)]);
    assert_eq!(config["LogConfig"]["Type"], "none");
    let status = docker(&["exec", container, "cat", "/proc/1/status"]);
    for line in ["Uid:\t1000\t", "CapBnd:\t0000000000000000", "NoNewPrivs:\t1"] {
        assert_has(&status, line);
    }

    rig.computers.shutdown().await;
    assert_eq!((rig.host.containers().len(), rig.host.volumes().len()), (0, 2));
}

#[test]
fn a_container_ends_when_its_server_is_gone_without_a_shutdown() {
    let server = tokio::runtime::Runtime::new().unwrap();
    let rig = server.block_on(async {
        let rig = Rig::start(BackendChoice::Docker).await;
        rig.open("<p>Hello</p>").await;
        rig
    });
    assert_eq!(rig.host.containers().len(), 1);
    drop(server);
    tokio::runtime::Runtime::new().unwrap().block_on(async move {
        eventually("the container has gone", async || rig.host.containers().is_empty()).await;
    });
}

#[tokio::test]
async fn an_upgrade_builds_a_new_image_shows_its_progress_and_keeps_logins_and_files() {
    let mut rig = Rig::docker().await;
    rig.open("<script>document.cookie = 'session=ada; max-age=3600'</script>").await;
    rig.shell("echo kept > note").await;
    rig.settings.host.daemon = rig.host.upgraded_daemon();
    rig.restart().await;
    assert_eq!(rig.computers.status().await.state, ComputerState::Unbuilt);

    let watching = eventually("a step is shown", async || {
        let status = rig.computers.status().await;
        status.state == ComputerState::Building && status.step.is_some() && status.step <= status.steps
    });
    let (page, ()) = tokio::join!(rig.open("<script>document.write(document.cookie)</script>"), watching);
    assert_eq!(page.lines(), ["session=ada"]);
    assert_eq!(rig.run("read_file", json!({ "path": "note" })).await, "kept\n");
    assert_eq!(rig.computers.status().await.state, ComputerState::Ready);

    let image = docker(&["inspect", "--format={{.Config.Image}}", &rig.host.containers()[0]]);
    rig.computers.shutdown().await;
    docker(&["rmi", "--no-prune", &image]);
}

#[tokio::test]
async fn without_an_engine_the_sandbox_is_used_and_without_either_the_reason_is_given() {
    let mut rig = Rig::start(BackendChoice::Auto).await;
    rig.settings.host.docker_host = Some(format!("unix://{}/no.sock", rig.host.settings.data_dir.display()));
    rig.restart().await;
    let status = rig.computers.status().await;
    assert_eq!((status.backend, status.state), (BackendKind::Sandbox, ComputerState::Ready));

    rig.settings.host.daemon = rig.host.settings.data_dir.join("missing");
    rig.restart().await;
    let status = rig.computers.status().await;
    assert_eq!((status.backend, status.state), (BackendKind::Off, ComputerState::Unavailable));
    assert_failed(
        rig.result("navigate", json!({ "url": rig.web.url("/site/") })).await,
        &status.detail.unwrap(),
    );

    rig.settings.backend = BackendChoice::Off;
    rig.restart().await;
    assert_failed(rig.result("navigate", json!({ "url": rig.web.url("/site/") })).await, "OPENDUET_COMPUTER");
}

#[tokio::test]
async fn the_supervisor_runs_computers_for_the_holder_of_its_token_and_takes_no_options() {
    let (host, shutdown) = (Host::new(), CancellationToken::new());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let serve = |routes: axum::Router| axum::serve(listener, routes).into_future();
    let supervisor = tokio::spawn(supervise(serve, host.settings.clone(), TOKEN.into(), shutdown.clone()));
    let using = |token: &str| BackendChoice::Supervisor { url: url.parse().unwrap(), token: token.into() };

    let mut rig = Rig::start_on(host, using("not-the-right-token")).await;
    assert_failed(rig.result("navigate", json!({ "url": rig.web.url("/site/") })).await, "wrong token");
    let with_options = format!("{url}/computers?person={}&bot=b&role=browser&privileged=true", rig.person.id);
    assert_eq!(
        openduet_net::client().post(with_options).bearer_auth(TOKEN).send().await.unwrap().status(),
        400
    );
    assert!(rig.host.containers().is_empty());

    rig.settings.backend = using(TOKEN);
    rig.restart().await;
    rig.run("click", rig.visit(&rig.web.url("/site/")).await.at("Confirm order")).await;
    assert_eq!(rig.web.site.orders().len(), 1);
    let status = rig.computers.status().await;
    assert_eq!((status.backend, status.state), (BackendKind::Supervisor, ComputerState::Ready));
    assert_eq!(rig.shell("echo kept | tee note").await, "kept\n[Exit status 0.]");
    rig.computers.reset(&rig.key(), rig.person.id).await.unwrap();
    assert_eq!(rig.host.volumes(), [""; 0]);

    rig.computers.shutdown().await;
    eventually("the container has gone", async || rig.host.containers().is_empty()).await;
    shutdown.cancel();
    supervisor.await.unwrap().unwrap();
}

/// The test stands in for the server and declines every connection, so nothing is looked up.
#[tokio::test]
async fn chromium_asks_for_no_connection_of_its_own() {
    let (host, shutdown) = (Host::new(), CancellationToken::new());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let serve = |routes: axum::Router| axum::serve(listener, routes).into_future();
    let supervisor = tokio::spawn(supervise(serve, host.settings.clone(), TOKEN.into(), shutdown.clone()));
    let url = format!("http://{address}/computers?person={}&bot=b&role=browser", uuid::Uuid::new_v4());
    let request = openduet_net::client().post(url).bearer_auth(TOKEN);
    let request = request.header("connection", "upgrade").header("upgrade", "openduet-computer");
    let (link, mut connections) =
        Link::new(request.send().await.unwrap().upgrade().await.unwrap(), Side::Server);

    let mut asked = Vec::new();
    let declining = async {
        while let Some(mut channel) = connections.recv().await {
            asked.push(receive::<Connect>(&mut channel, MAX_CONNECT_BYTES).await.unwrap());
            let _ = send(&mut channel, &Connected::No).await;
        }
    };
    let browsing = async {
        let command =
            Command::Navigate { url: format!("http://{address}/"), new_tab: false, workspace_limit: 0 };
        link.call::<Report>(&Request::Browser { thread: "one".into(), command }).await.unwrap().unwrap();
        // Chromium's services start within a few seconds, and silence has no event to wait for.
        tokio::time::sleep(Duration::from_secs(8)).await;
        link.close();
    };
    tokio::join!(declining, browsing);
    shutdown.cancel();
    supervisor.await.unwrap().unwrap();
    asked.dedup();
    assert_eq!(asked, [Connect { host: address.ip().to_string(), port: address.port(), credential: None }]);
}
