//! Our requests, held against the discovery documents in Google's own Python client.

use std::collections::BTreeSet;
use std::path::Path;

use openduet_testkit::google::{FakeFile, Quirks, Seen};
use serde_json::{Value, json};

use crate::providers::{first_id, parameter};
use crate::rig::{Rig, assert_has, from_kim, hours_ago};

/// Each method of the API, with its path from the host's root.
fn methods(api: &str) -> Vec<(String, Value)> {
    let lib = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../peers/.venv/lib");
    let python = lib.read_dir().expect("scripts/test.sh installs the peers").next().unwrap().unwrap().path();
    let file = python.join(format!("site-packages/googleapiclient/discovery_cache/documents/{api}.json"));
    let document: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();

    let (mut resources, mut methods) = (vec![&document], Vec::new());
    while let Some(resource) = resources.pop() {
        let members = |key: &str| resource[key].as_object().into_iter().flat_map(|members| members.values());
        resources.extend(members("resources"));
        methods.extend(members("methods").map(|method| {
            let path =
                format!("/{}{}", document["servicePath"].as_str().unwrap(), method["path"].as_str().unwrap());
            let mut method = method.clone();
            for name in ["alt", "fields"] {
                method["parameters"][name] = document["parameters"][name].clone();
            }
            (path, method)
        }));
    }
    methods
}

fn is_call_to(seen: &Seen, path: &str, method: &Value) -> bool {
    let (ours, theirs) = (seen.path.split('/'), path.split('/'));
    method["httpMethod"] == seen.method
        && ours.clone().count() == theirs.clone().count()
        && ours.zip(theirs).all(|(ours, theirs)| ours == theirs || theirs.starts_with('{'))
}

#[tokio::test]
async fn every_call_uses_a_documented_method_with_its_parameters_under_a_scope_that_we_ask_for() {
    let rig = Rig::start().await;
    rig.google.set_quirks(Quirks { empty_first_page: true, page_size: Some(1), ..Quirks::default() });
    let mail = rig.inbox.receive(from_kim("Lunch").label("Label_Work"));
    assert_has(&rig.text("gmail_read_message", json!({"id": mail.id})).await, "UNREAD, Work");
    rig.allowed_reply(json!({"inReplyTo": mail.id, "body": "Yes."})).await.0.finish().await;
    rig.text("gmail_create_draft", json!({"inReplyTo": mail.id, "body": "Or not."})).await;
    rig.text("calendar_create_event", json!({"title": "Review", "start": "2026-05-13"})).await;
    let listed = rig.text("calendar_list_events", json!({"timeMin": "2026-05-13"})).await;
    rig.text("calendar_change_event", json!({"id": first_id(&listed), "title": "Retro"})).await;
    rig.calendar().await.changes(Some("0"), hours_ago(0)).await.unwrap();
    for cursor in [None, Some("0")] {
        rig.mailbox().await.changes(cursor, hours_ago(1)).await.unwrap();
    }
    rig.text("gmail_archive_message", json!({"id": mail.id})).await;
    rig.allowed("gmail_trash_message", json!({"id": mail.id})).await.0.finish().await;
    rig.add_google_drive().await;
    rig.inbox.put_file(FakeFile::document("doc", "Doc", "root", "Words"));
    rig.inbox.put_file(FakeFile::new("txt", "Notes", "root", "text/plain", "Words"));
    for tool in ["list_folder", "list_recent_files"] {
        rig.text(tool, json!({})).await;
    }
    for id in ["doc", "txt"] {
        rig.text("read_file_content", json!({"fileId": id})).await;
    }

    let url = rig.connectors.google().start_consent_with_files(rig.person.id).await.unwrap();
    let scopes: Vec<String> = parameter(&url, "scope").split(' ').map(str::to_owned).collect();
    let methods = ["gmail.v1", "calendar.v3", "drive.v3", "oauth2.v2"].map(methods).concat();
    let mut used = BTreeSet::new();
    for seen in
        ["/gmail/", "/calendar/", "/drive/", "/userinfo"].iter().flat_map(|api| rig.google.requests(api))
    {
        let (_, method) =
            methods.iter().find(|(path, method)| is_call_to(&seen, path, method)).expect(&seen.path);
        assert!(
            scopes.iter().any(|scope| method["scopes"].as_array().unwrap().contains(&json!(scope))),
            "{seen:?}"
        );
        for (name, value) in &seen.query {
            let parameter = &method["parameters"][name];
            assert_eq!(parameter["location"], "query", "{name} in {seen:?}");
            assert!(
                parameter["enum"].as_array().is_none_or(|values| values.contains(&json!(value))),
                "{seen:?}"
            );
        }
        used.insert(method["id"].as_str().unwrap());
    }
    let expected = [
        "calendar.events.get",
        "calendar.events.insert",
        "calendar.events.list",
        "calendar.events.patch",
        "drive.drives.list",
        "drive.files.export",
        "drive.files.get",
        "drive.files.list",
        "gmail.users.drafts.create",
        "gmail.users.getProfile",
        "gmail.users.history.list",
        "gmail.users.labels.list",
        "gmail.users.messages.get",
        "gmail.users.messages.list",
        "gmail.users.messages.modify",
        "gmail.users.messages.send",
        "gmail.users.messages.trash",
        "gmail.users.threads.get",
        "oauth2.userinfo.get",
    ];
    assert_eq!(used, expected.into());
}
