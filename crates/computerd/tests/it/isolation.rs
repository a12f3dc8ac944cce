use serde_json::json;

use crate::support::{Rig, Unreachable, assert_has, assert_refused, fetch};

on_each_backend!(the_shell_has_the_workspace_and_nothing_else_and_people_are_apart);

const WHO: &str = "<script>document.write(document.cookie || 'nobody')</script>";

async fn the_shell_has_the_workspace_and_nothing_else_and_people_are_apart(rig: &mut Rig) {
    rig.open("<script>document.cookie = 'session=ada; path=/; max-age=3600'</script>").await;
    let seen = rig.shell("echo ada | tee /tmp/mine > mine; shopt -s nullglob dotglob; echo /profile/*; cat /proc/[0-9]*/comm").await;
    assert!(!seen.contains("/profile/") && !seen.contains("chrom"), "{seen}");

    // This process is the server, and has the database's address in its environment.
    let variables = rig.shell(r"env; cat /proc/[0-9]*/environ 2>/dev/null | tr '\0' '\n'").await;
    assert_has(&variables, "HOME=/tmp");
    assert!(!variables.contains("TEST_DATABASE_URL"), "{variables}");
    let data_dir = rig.host.settings.data_dir.display();
    assert_eq!(rig.shell(&format!("test -e {data_dir}")).await, "[Exit status 1.]");
    let installed = "printf '#!/bin/sh\\necho it runs' > ~/tool; chmod +x ~/tool; ~/tool; touch /usr/new";
    let said = rig.shell(installed).await;
    assert!(said.contains("it runs") && said.contains("[Exit status 1.]"), "{said}");

    let listener = Unreachable::new();
    let address = listener.address();
    assert_has(
        &rig.shell(&format!("echo hello > /dev/tcp/127.0.0.1/{}", address.port())).await,
        "[Exit status 1.]",
    );
    let (said, cards) = rig.shell_with_cards(&fetch(&format!("http://{address}/"))).await;
    assert_has(&said, "private or local network");
    assert_eq!(cards, []);
    assert_refused(
        rig.result("navigate", json!({ "url": format!("http://{address}/") })).await,
        "address-guard",
    );
    listener.assert_untouched();

    assert_eq!(rig.open(WHO).await.lines(), ["session=ada"]);
    rig.become_another_person().await;
    assert_eq!(rig.open(WHO).await.lines(), ["nobody"]);
    assert_eq!(rig.run("list_files", json!({})).await, "The folder is empty.");
    assert_eq!(rig.shell("test -e /tmp/mine").await, "[Exit status 1.]");
}

#[tokio::test]
async fn a_command_that_takes_too_much_memory_is_killed_and_the_shell_goes_on() {
    for mut rig in [Rig::docker().await, Rig::sandbox().await] {
        rig.settings.host.memory_mib = Some(128);
        rig.restart().await;
        let hog = r#"perl -e 'my $n = 400e6; my $text = "x" x $n; sleep 60'"#;
        assert_has(&rig.shell(hog).await, "too much memory");
        assert_eq!(rig.shell("echo up").await, "up\n[Exit status 0.]");
        rig.computers.shutdown().await;
    }
}

on_one_backend!(a_sandbox_holds_only_so_many_processes);

async fn a_sandbox_holds_only_so_many_processes(rig: &mut Rig) {
    let crowd = r#"perl -e 'for (1..1200) { (fork // die "no more\n") or sleep(60), exit } sleep 60'"#;
    let said = rig.result("run_command", json!({ "command": crowd })).await.text;
    // The kernel refuses no fork to root, whose sandbox is stopped instead.
    assert!(said.contains("no more") || said.contains("The computer stopped"), "{said}");
    assert_has(&rig.shell("echo up").await, "up\n[Exit status 0.]");
}
