use openduet_core::{Answer, Effect};
use serde_json::json;

use crate::support::{Rig, assert_failed, assert_has, eventually, fetch};

shared_on_each_backend!(
    a_command_gives_its_output_and_status,
    nothing_that_a_command_starts_outlives_it,
    long_output_keeps_its_two_ends,
    a_connection_is_refused_until_the_person_allows_that_command,
);
on_one_backend!(
    a_delete_asks_with_the_whole_command_and_always_covers_no_other,
    always_allow_covers_one_host_until_it_is_taken_back,
    a_command_that_needs_two_hosts_asks_for_each_once,
    stopping_a_run_kills_its_command,
    the_workspace_has_a_limit_and_can_be_emptied_again,
);

const SLEEPERS: &str = "cat /proc/[0-9]*/comm 2>/dev/null | grep -c ^sleep";

async fn a_command_gives_its_output_and_status(rig: &mut Rig) {
    assert_eq!(rig.shell("pwd; echo né >&2; cat; exit 3").await, "/workspace\nné\n[Exit status 3.]");
    assert_has(&rig.shell("if").await, "syntax error");
    assert_has(&rig.shell("kill 0").await, "signal 15");
    for bad in
        [json!({ "command": " " }), json!({ "command": "a\0" }), json!({ "command": "x".repeat(20_001) })]
    {
        assert_failed(rig.result("run_command", bad).await, "1 to 20000 characters");
    }
    assert_failed(
        rig.result("run_command", json!({ "command": "true", "timeoutSeconds": 601 })).await,
        "1 to 600",
    );
}

async fn nothing_that_a_command_starts_outlives_it(rig: &mut Rig) {
    assert_eq!(rig.shell("sleep 600 & echo ok").await, "ok\n[Exit status 0.]");
    let stubborn = "trap '' TERM HUP; setsid sleep 600 & (sleep 600 &); sleep 600";
    let ended = rig.run("run_command", json!({ "command": stubborn, "timeoutSeconds": 1 })).await;
    assert_has(&ended, "killed, with all that it started, after 1 s.");
    eventually("they have gone", async || rig.shell(SLEEPERS).await.starts_with("0\n")).await;
}

async fn long_output_keeps_its_two_ends(rig: &mut Rig) {
    let counted = rig.shell("seq 100000").await;
    assert!(
        counted.starts_with("1\n2\n")
            && counted.ends_with("100000\n[Exit status 0.]")
            && counted.len() < 31_000
    );
    assert_has(&counted, "bytes are left out");
    assert_has(&rig.shell("yes").await, "killed for printing too much");
}

async fn a_connection_is_refused_until_the_person_allows_that_command(rig: &mut Rig) {
    let (command, host) = (fetch(&rig.web.url("/asked?a=1")), rig.web.address.to_string());
    let (said, cards) = rig.shell_with_cards(&command).await;
    assert_has(&said, &format!("needs the person's leave to connect to {host}"));
    let [card] = &cards[..] else { panic!("{cards:?}") };
    assert_eq!((&card.action.page.as_ref().unwrap().host, &card.action.details[0].value), (&host, &command));
    assert_has(&rig.allow(card).await.text, "Run exactly the same command");

    assert_eq!(rig.shell_with_cards(&fetch(&rig.web.url("/other"))).await.1.len(), 1);
    let own_thread = std::mem::replace(&mut rig.thread, "another");
    assert_eq!(rig.shell_with_cards(&command).await.1.len(), 1);
    rig.thread = own_thread;
    assert_eq!(rig.web.received(), [""; 0]);

    assert_has(&rig.shell(&command).await, "<title>Received</title>");
    assert_eq!(rig.shell_with_cards(&command).await.1.len(), 1);
    assert_eq!(rig.web.received(), ["/asked?a=1"]);
    let audited = "select verdict || ' ' || rule from audit_events where event_type ^@ 'computer.connection' order by id";
    assert_eq!(rig.database.texts(audited).await[..2], ["deny shell-network", "allow approval"]);
}

async fn a_delete_asks_with_the_whole_command_and_always_covers_no_other(rig: &mut Rig) {
    rig.shell("mkdir build photos").await;
    let long = format!("echo {} >/dev/null; rm -r photos", "x".repeat(5000));
    let card = rig.card("run_command", json!({ "command": long })).await;
    assert_eq!((card.action.effect, card.action.command.as_ref()), (Effect::Delete, Some(&long)));
    rig.answer(&card, Answer::Deny).await;

    rig.answer(&rig.card("run_command", json!({ "command": "rm -r build" })).await, Answer::AllowAlways)
        .await;
    assert_has(&rig.shell_with_cards("rm -r build").await.0, "No such file");
    rig.card("run_command", json!({ "command": "rm -r photos" })).await;
    assert_eq!(rig.run("list_files", json!({})).await, "photos/");
}

async fn always_allow_covers_one_host_until_it_is_taken_back(rig: &mut Rig) {
    let curl = |options: &str, path: &str| format!("curl -sS {options} {}", rig.web.url(path));
    let card = rig.shell_with_cards(&curl("", "/first")).await.1.remove(0);
    assert_eq!(card.always_covers, Some(format!("Any shell command connecting to {}", rig.web.address)));
    rig.answer(&card, Answer::AllowAlways).await;
    for (options, path) in [("", "/plain"), ("--proxytunnel", "/tunnelled"), ("--data a=1", "/posted")] {
        assert_has(&rig.shell(&curl(options, path)).await, "Received");
    }

    let grant = rig.store.standing_grants(rig.person.id, None, 1).await.unwrap()[0].id;
    rig.gateway.revoke_standing_grant(rig.person.id, grant).await.unwrap();
    assert_eq!(rig.shell_with_cards(&curl("", "/last")).await.1.len(), 1);
    assert_eq!(rig.web.received(), ["/plain", "/tunnelled", "POST /posted a=1"]);
}

async fn a_command_that_needs_two_hosts_asks_for_each_once(rig: &mut Rig) {
    let second = crate::support::Web::start().await;
    rig.settings.allow_private_hosts.push(second.address.to_string().parse().unwrap());
    rig.restart().await;
    let command = format!("curl -sSL '{}'", rig.web.url(&format!("/redirect?{}", second.url("/file"))));
    for host in [rig.web.address, second.address] {
        let cards = rig.shell_with_cards(&command).await.1;
        assert_eq!(
            cards.iter().map(|card| &card.action.summary).collect::<Vec<_>>(),
            [&format!("Let a command connect to {host}")]
        );
        rig.allow(&cards[0]).await;
    }
    rig.shell(&command).await;
    assert_eq!(second.received(), ["/file"]);
}

async fn stopping_a_run_kills_its_command(rig: &mut Rig) {
    let stopping = async {
        let workspace = rig.computers.workspace(&rig.key()).await.unwrap();
        let root = openduet_computer::WorkspacePath::parse("").unwrap();
        eventually("it has started", async || !workspace.list(&root).await.unwrap().items.is_empty()).await;
        rig.agent.stop(&openduet_core::ThreadRef::new(rig.person.id, rig.thread)).await.unwrap();
    };
    let command = json!({ "command": "touch started; sleep 600", "timeoutSeconds": 600 });
    let (result, ()) = tokio::join!(rig.result("run_command", command), stopping);
    assert_failed(result, "stopped while it ran");
    eventually("it has gone", async || rig.shell(SLEEPERS).await.starts_with("0\n")).await;
}

async fn the_workspace_has_a_limit_and_can_be_emptied_again(rig: &mut Rig) {
    rig.settings.limits.workspace_bytes = 1 << 20;
    rig.restart().await;
    rig.run("write_file", json!({ "path": "note", "contents": "old" })).await;
    assert_has(&rig.shell("head -c 5M /dev/zero > big").await, "reached its limit of 1 MiB");
    assert_failed(
        rig.result("write_file", json!({ "path": "note", "contents": "x".repeat(9000) })).await,
        "over its limit",
    );
    assert_eq!(rig.shell("rm big; cat note").await, "old\n[Exit status 0.]");
    let many = "for n in 1 2 3; do head -c 500K /dev/zero > part$n; done; sleep 100";
    assert_has(&rig.shell(many).await, "killed for filling the workspace");
}
