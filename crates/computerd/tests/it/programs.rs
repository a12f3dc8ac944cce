use openduet_gateway::programs::{Process, Program, Programs};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::support::{Rig, Unreachable, assert_has, fetch};

on_each_backend!(a_program_lasts_apart_from_the_shell_and_is_reached_from_another_process);

const KEY: &str = "a-key-for-the-program";

async fn ask(bash: &mut BufReader<Box<dyn Process>>, command: &str) -> String {
    bash.write_all(format!("{command}\n").as_bytes()).await.unwrap();
    let mut line = String::new();
    bash.read_line(&mut line).await.unwrap();
    line
}

async fn a_program_lasts_apart_from_the_shell_and_is_reached_from_another_process(rig: &mut Rig) {
    rig.settings.peer_address = "127.0.0.1:0".parse().ok();
    let unlisted = Unreachable::new();
    rig.settings.allow_private_hosts.push(unlisted.address().to_string().parse().unwrap());
    rig.restart().await;
    rig.shell("echo shared > note").await;
    let first = rig.add_process();
    let program = Program {
        person: rig.person.id,
        bot_id: rig.key().bot,
        command: "bash".to_owned(),
        args: Vec::new(),
        env: vec![("KEY".to_owned(), KEY.into())],
        hosts: vec![rig.web.address.to_string()],
        in_workspace: false,
        thread: None,
    };
    let mut bash = BufReader::new(rig.computers.start(program.clone()).await.unwrap());
    let seen = ask(&mut bash, "echo $KEY > kept; echo $PWD $(cat kept /workspace/note)").await;
    assert_eq!(seen, format!("/programs {KEY} shared\n"));
    assert!(!rig.shell("cat /programs/kept /proc/*/environ").await.contains(KEY));

    let status = |url: &str| format!("({}) | head -1", fetch(url));
    assert_has(&ask(&mut bash, &status(&rig.web.url("/listed"))).await, "200");
    assert_has(&ask(&mut bash, &status(&format!("http://{}/", unlisted.address()))).await, "403");
    unlisted.assert_untouched();
    let control = bash.get_ref().control();
    let unreached = control.unreached().await;
    assert_eq!((unreached.len(), unreached[0].can_be_allowed), (1, true));

    assert_eq!(ask(&mut bash, "sleep 600 & echo failed with $KEY >&2; exit 7").await, "");
    assert_eq!(control.last_words().await, "It exited with status 7. failed with [hidden]");
    let mut again = BufReader::new(first.start(program).await.unwrap());
    assert_eq!(
        ask(&mut again, "echo $(cat kept) $(cat /proc/*/comm | grep -c sleep)").await,
        format!("{KEY} 0\n")
    );
    first.shutdown().await;
}
