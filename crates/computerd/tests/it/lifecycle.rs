use std::fs;
use std::time::Duration;

use openduet_computer::{BackendChoice, ComputerError, ComputerKey, WorkspacePath, WriteMode};
use openduet_core::Answer;
use openduet_store::audit::AuditEvent;
use openduet_store::people::Erasure;
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::support::{
    Cluster, Rig, Unreachable, assert_failed, assert_has, assert_refused, docker, eventually, fetch,
};

on_each_backend!(logins_and_files_outlast_a_pause_a_stop_and_a_crash_but_not_a_reset);
in_both_browsers!(a_cookie_with_no_expiry_outlasts_a_stop_until_its_site_removes_it);
on_one_backend!(
    an_idle_computer_stops_unless_a_card_waits_on_it,
    a_computer_is_in_use_while_its_person_has_the_wheel,
    a_deactivated_persons_computer_stops_and_its_volumes_go_when_they_are_erased,
    computers_over_the_cap_are_served_in_order,
    a_computer_is_in_one_process_at_a_time,
    a_process_forwards_to_the_one_that_holds_the_computer,
    a_process_that_has_lost_its_lease_stops_the_computer,
);

const SIGN_IN: &str = "<script>document.cookie = 'session=ada; path=/; max-age=3600'</script>";
const WHO: &str = "<script>document.write(document.cookie || 'nobody')</script>";
const CHROMIUMS_OWN_SAVE: Duration = Duration::from_secs(30);
const OTHER_HOSTS_LOCK: &str = "another-host-4242";

async fn state(rig: &Rig, key: &ComputerKey) -> String {
    let rows = rig.store.computers(0, 100).await.unwrap();
    rows.into_iter().find(|row| row.person_id == key.person.0).unwrap().state
}

async fn becomes(rig: &Rig, wanted: &str) {
    eventually(wanted, async || state(rig, &rig.key()).await == wanted).await;
}

fn in_cluster(rig: &Rig, kind: &str) -> usize {
    let selector = format!("--selector=openduet.person={}", rig.person.id);
    Cluster::with_a_node().admin(&["get", kind, &selector, "-o=name"]).lines().count()
}

/// How many containers, pods or sandbox processes there are.
fn containers(rig: &Rig) -> usize {
    let volumes = rig.host.settings.data_dir.join("computers");
    let binds_them = |command: &Vec<u8>| String::from_utf8_lossy(command).contains(volumes.to_str().unwrap());
    match rig.settings.backend {
        BackendChoice::Kubernetes(_) => in_cluster(rig, "pods"),
        BackendChoice::Sandbox => (fs::read_dir("/proc").unwrap().flatten())
            .filter_map(|process| fs::read(process.path().join("cmdline")).ok().filter(binds_them))
            .count(),
        _ => rig.host.containers().len(),
    }
}

fn volumes(rig: &Rig) -> usize {
    match rig.settings.backend {
        BackendChoice::Kubernetes(_) => in_cluster(rig, "persistentvolumeclaims"),
        BackendChoice::Sandbox => rig.host.settings.data_dir.join("computers").read_dir().unwrap().count(),
        _ => rig.host.volumes().len(),
    }
}

async fn removes(
    rig: &Rig,
    count: fn(&Rig) -> usize,
    removal: impl Future<Output = Result<(), ComputerError>>,
) {
    assert_ne!(count(rig), 0);
    removal.await.unwrap();
    // Only a cluster deletes in the background.
    if let BackendChoice::Kubernetes(_) = rig.settings.backend {
        eventually("none are left", async || count(rig) == 0).await;
    }
    assert_eq!(count(rig), 0);
}

async fn logins_and_files_outlast_a_pause_a_stop_and_a_crash_but_not_a_reset(rig: &mut Rig) {
    rig.settings.limits.pause_after = Duration::from_secs(1);
    rig.restart().await;
    rig.shell("echo kept > note").await;
    rig.open(&format!("{SIGN_IN}<script>setInterval(() => fetch('/tick'), 50)</script>Ticking")).await;
    becomes(rig, "paused").await;
    eventually("the page has stopped", async || {
        let ticks = rig.web.received().len();
        sleep(Duration::from_millis(300)).await;
        ticks == rig.web.received().len()
    })
    .await;
    assert_has(&rig.text().await, "Ticking");

    assert!(rig.result("screenshot", json!({})).await.image.is_some());
    rig.run("click", rig.visit(&rig.web.url("/site/")).await.at("Confirm order")).await;
    assert_eq!(rig.web.site.orders().len(), 1);

    removes(rig, containers, rig.computers.stop(&rig.key(), rig.person.id)).await;
    assert_eq!(state(rig, &rig.key()).await, "stopped");
    assert_failed(rig.result("snapshot", json!({})).await, "Call computer_navigate first");
    if let BackendChoice::Sandbox = rig.settings.backend {
        let computer =
            rig.host.settings.data_dir.join("computers").read_dir().unwrap().next().unwrap().unwrap();
        std::os::unix::fs::symlink(OTHER_HOSTS_LOCK, computer.path().join("profile/SingletonLock")).unwrap();
    }
    assert_eq!(rig.open(WHO).await.lines(), ["session=ada"]);

    assert_failed(
        rig.result("run_command", json!({ "command": "kill -9 $PPID; sleep 9" })).await,
        "starts again",
    );
    assert_has(&rig.shell("cat note").await, "kept\n[Exit status 0.]\nNote: The computer had crashed");

    removes(rig, volumes, rig.computers.reset(&rig.key(), rig.person.id)).await;
    assert_eq!(rig.run("list_files", json!({})).await, "The folder is empty.");
    let audited = "select event_type from audit_events where target_type = 'computer' order by id";
    assert_eq!(rig.database.texts(audited).await, ["computer.stopped", "computer.reset"]);
}

#[tokio::test]
async fn a_killed_browser_comes_back_signed_in_and_a_reset_signs_it_out() {
    let mut rig = Rig::docker().await;
    rig.open(SIGN_IN).await;
    rig.restart().await;
    assert_eq!(rig.open(WHO).await.lines(), ["session=ada"]);

    rig.open(&SIGN_IN.replace("session", "newer_login")).await;
    let container = &rig.host.containers()[0];
    let count = "grep -c newer_login /profile/Default/Cookies; cat /profile/Default/Cookies-journal | wc -c";
    let saved = eventually("it is saved", async || {
        let counts = docker(&["exec", container, "sh", "-c", count]);
        !counts.starts_with('0') && counts.ends_with("\n0")
    });
    timeout(CHROMIUMS_OWN_SAVE / 2, saved).await.expect("a login is saved before Chromium would by itself");
    // A killed container leaves its locks, and the next one has another host name.
    docker(&["kill", container]);
    eventually("the container has gone", async || rig.host.containers().is_empty()).await;
    assert_has(&rig.run("navigate", json!({ "url": rig.web.page(WHO) })).await, "had crashed");
    assert_has(&rig.text().await, "session=ada; newer_login=ada");

    rig.computers.reset(&rig.key(), rig.person.id).await.unwrap();
    assert_eq!(rig.open(WHO).await.lines(), ["nobody"]);
    rig.computers.shutdown().await;
}

#[tokio::test]
async fn a_browser_that_can_start_no_more_pages_starts_again() {
    let rig = Rig::docker().await;
    rig.open(WHO).await;
    // Pages are forked from these.
    let end_zygotes =
        "cd /proc; for p in [0-9]*; do grep -qa 'type=zygot[e]' $p/cmdline && kill -9 $p; done; true";
    docker(&["exec", &rig.host.containers()[0], "sh", "-c", end_zygotes]);
    let opening = json!({ "url": rig.web.page(WHO), "newTab": true });
    let is_back = async || rig.result("navigate", opening.clone()).await.text.contains("had crashed");
    eventually("the browser is back", is_back).await;
    rig.computers.shutdown().await;
}

async fn a_cookie_with_no_expiry_outlasts_a_stop_until_its_site_removes_it(rig: &mut Rig) {
    rig.open("<script>document.cookie = 'visit=ada; path=/; samesite=strict'</script>").await;
    rig.restart().await;
    assert_eq!(rig.open(WHO).await.lines(), ["visit=ada"]);
    rig.restart().await;
    assert_eq!(rig.open(WHO).await.lines(), ["visit=ada"]);
    rig.open("<script>document.cookie = 'visit=; path=/; max-age=0'</script>").await;
    rig.restart().await;
    assert_eq!(rig.open(WHO).await.lines(), ["nobody"]);
}

async fn a_computer_is_in_use_while_its_person_has_the_wheel(rig: &mut Rig) {
    rig.settings.limits.pause_after = Duration::from_secs(1);
    rig.wheel().take().await.unwrap();
    rig.restart().await;
    rig.computers.workspace(&rig.key()).await.unwrap();
    let started = rig.database.texts("select now()::text").await.concat();
    let used_since = format!("select bot_id from computers where used_at > '{started}'::timestamptz + '1 s'");
    eventually("it counts as used", async || !rig.database.texts(&used_since).await.is_empty()).await;
    rig.wheel().hand_back().await.unwrap();
    becomes(rig, "paused").await;
}

async fn an_idle_computer_stops_unless_a_card_waits_on_it(rig: &mut Rig) {
    (rig.settings.limits.pause_after, rig.settings.limits.stop_after) = (Duration::ZERO, Duration::ZERO);
    rig.restart().await;
    let in_use = rig.computers.workspace(&rig.key()).await.unwrap();
    let card = rig.card("click", rig.visit(&rig.web.url("/site/")).await.at("Confirm order")).await;
    // Staying has no event to wait for.
    sleep(Duration::from_millis(1500)).await;
    assert_eq!(state(rig, &rig.key()).await, "running");
    drop(in_use);
    becomes(rig, "paused").await;
    sleep(Duration::from_millis(1500)).await;

    let in_use = rig.computers.workspace(&rig.key()).await.unwrap();
    assert_has(&rig.answer(&card, Answer::AllowOnce).await.text, "Order confirmed");
    drop(in_use);
    becomes(rig, "stopped").await;
}

async fn computers_over_the_cap_are_served_in_order(rig: &mut Rig) {
    (rig.settings.limits.max_running, rig.settings.limits.yield_after) = (1, Duration::ZERO);
    rig.restart().await;
    let mut keys = Vec::new();
    for _ in 0..4 {
        rig.become_another_person().await;
        keys.push(rig.key());
    }
    let first = rig.computers.workspace(&keys[0]).await.unwrap();
    let served = parking_lot::Mutex::new(Vec::new());
    let waiting = futures::future::join_all([1, 2, 3].map(async |n| {
        eventually("those before it wait", async || rig.computers.status().await.waiting == n - 1).await;
        let _workspace = rig.computers.workspace(&keys[n]).await.unwrap();
        served.lock().push(n);
        assert_eq!(state(rig, &keys[n - 1]).await, "stopped");
    }));
    let working = async {
        eventually("all three wait", async || rig.computers.status().await.waiting == 3).await;
        sleep(Duration::from_millis(600)).await;
        assert_eq!(served.lock().len(), 0);
        drop(first);
    };
    tokio::join!(waiting, working);
    assert_eq!(*served.lock(), [1, 2, 3]);

    rig.settings.limits.max_wait = Duration::from_millis(300);
    rig.restart().await;
    let _busy = rig.computers.workspace(&keys[0]).await.unwrap();
    assert_failed(rig.result("list_files", json!({})).await, "OPENDUET_MAX_COMPUTERS");
}

async fn a_computer_is_in_one_process_at_a_time(rig: &mut Rig) {
    rig.settings.limits.yield_after = Duration::ZERO;
    rig.restart().await;
    let in_use = rig.computers.workspace(&rig.key()).await.unwrap();
    rig.open(SIGN_IN).await;

    let patience = std::mem::replace(&mut rig.settings.limits.max_wait, Duration::from_millis(300));
    let first = rig.add_process();
    assert!(matches!(rig.computers.workspace(&rig.key()).await, Err(ComputerError::HeldElsewhere)));

    rig.settings.limits.max_wait = patience;
    rig.restart().await;
    drop(in_use);
    assert_eq!(rig.open(WHO).await.lines(), ["session=ada"]);

    first.stop(&rig.key(), rig.person.id).await.unwrap();
    assert_failed(rig.result("snapshot", json!({})).await, "Call computer_navigate first");
}

async fn a_process_forwards_to_the_one_that_holds_the_computer(rig: &mut Rig) {
    rig.settings.peer_address = "127.0.0.1:0".parse().ok();
    rig.restart().await;
    let card = rig.card("click", rig.visit(&rig.web.url("/site/")).await.at("Confirm order")).await;
    let first = rig.add_process();
    assert_has(&rig.allow(&card).await.text, "Order confirmed");
    let private = Unreachable::new();
    let url = format!("http://{}/", private.address());
    assert_refused(rig.result("navigate", json!({ "url": url })).await, "address-guard");

    let command = fetch(&rig.web.url("/forwarded"));
    rig.allow(&rig.shell_with_cards(&command).await.1[0]).await;
    assert_has(&rig.shell(&command).await, "Received");
    let (path, bytes) = (WorkspacePath::parse("big").unwrap(), vec![7; 3 << 20]);
    let workspace = rig.computers.workspace(&rig.key()).await.unwrap();
    workspace.write(&path, &bytes, WriteMode::Create).await.unwrap();
    assert!(workspace.read(&path, 3 << 20).await.unwrap() == bytes);

    // A guest with another token is not served.
    let holder = rig.store.computer_holder(rig.person.id, &rig.key().bot).await.unwrap().unwrap();
    for (token, is_served) in [(holder.holder, true), (uuid::Uuid::new_v4(), false)] {
        let mut stream = tokio::net::TcpStream::connect(&holder.address).await.unwrap();
        let key = json!({ "person": rig.person.id, "bot": rig.key().bot, "role": "shell" });
        openduet_wire::send(&mut stream, &json!({ "token": token, "key": key, "start": false }))
            .await
            .unwrap();
        assert_eq!(openduet_wire::receive::<serde_json::Value>(&mut stream, 100).await.is_ok(), is_served);
    }

    first.shutdown().await;
    assert_eq!(rig.run("list_files", json!({})).await, "big (3145728 bytes)");
}

async fn a_process_that_has_lost_its_lease_stops_the_computer(rig: &mut Rig) {
    let workspace = rig.computers.workspace(&rig.key()).await.unwrap();
    rig.database.execute("update computers set holder = gen_random_uuid()").await;
    let root = WorkspacePath::parse("").unwrap();
    eventually("it has stopped", async || workspace.list(&root).await.is_err()).await;

    rig.database.execute("update computers set lease_until = now()").await;
    assert_eq!(rig.shell("echo back").await, "back\n[Exit status 0.]");
}

async fn a_deactivated_persons_computer_stops_and_its_volumes_go_when_they_are_erased(rig: &mut Rig) {
    let (id, event) = (rig.person.id, AuditEvent::new("person.deactivated", "person", ""));
    let another_admin =
        "insert into people (id, email, name, role) values (gen_random_uuid(), 'a@b', '', 'admin')";
    rig.database.execute(another_admin).await;
    rig.shell("echo kept > note").await;
    rig.store.set_active(id, false, |_| event).await.unwrap();
    becomes(rig, "stopped").await;

    eventually("it is erased", async || rig.store.erase_person(id, None).await.unwrap() == Erasure::Done)
        .await;
    let discarded = "select bot_id from discarded_computers";
    assert_eq!(rig.database.texts(discarded).await.len(), 1);
    tokio::select! {
        () = rig.computers.erase_discarded() => {}
        _ = eventually("its volumes go", async || rig.database.texts(discarded).await.is_empty()) => {}
    }
    // The same id names the same volumes.
    let back = format!("insert into people (id, email, name, role) values ('{id}', '{id}@b', '', 'admin')");
    rig.database.execute(&back).await;
    assert_has(&rig.shell("cat note || true").await, "No such file");
}
