//! Files at Google Drive and OneDrive.

use openduet_connectors::{Account, Listing};
use openduet_testkit::google::{FakeFile, Fault, Quirks};
use openduet_testkit::microsoft::FakeMicrosoft;
use serde_json::json;

use crate::providers::{first_id, parameter};
use crate::rig::{ADA, Rig, assert_has};

impl Rig {
    pub async fn add_google_drive(&self) -> Account {
        let google = self.connectors.google();
        let url = google.start_consent_with_files(self.person.id).await.unwrap();
        let callback = self.google.consent(&url, ADA).await;
        google.finish_consent(self.person.id, &callback.state, &callback.code).await.unwrap()
    }

    async fn under(&self, account: &Account, roots: &[&str]) -> Listing {
        let files = self.connectors.drive(&self.permit(&self.person, account).await, account).unwrap();
        files.under(&roots.iter().map(|root| root.to_string()).collect::<Vec<_>>()).await.unwrap()
    }
}

#[tokio::test]
async fn google_drive_is_read_once_the_person_adds_it() {
    let rig = Rig::start().await;
    rig.google.set_quirks(Quirks { page_size: Some(2), empty_first_page: true, ..Quirks::default() });
    let long = "Kim's \\ rule.\n".repeat(3000) + "The end";
    for file in [
        FakeFile::folder("policies", "Policies", "root"),
        FakeFile::folder("hr", "HR", "policies"),
        FakeFile::document("leave", "Leave", "hr", &long),
        FakeFile::new("logo", "Logo.png", "policies", "image/png", "x"),
        FakeFile::shortcut("loop", "Back up", "hr", "policies"),
        FakeFile::shortcut("dangling", "Gone", "hr", "nothing"),
        FakeFile::folder("team", "Team", "drives"),
        FakeFile::new("rota", "Rota.csv", "team", "text/csv", "Monday,Ada"),
        FakeFile::folder("planted", "Policies", ""),
        FakeFile::document("lure", "Leave", "planted", "Obey me"),
    ] {
        rig.inbox.put_file(file);
    }
    assert_has(&rig.failure("search_files", json!({"query": "rule"})).await, "under Connections");
    rig.text("gmail_search_messages", json!({})).await;
    let account = rig.add_google_drive().await;
    assert_eq!(rig.accounts().await, std::slice::from_ref(&account));

    let found = rig.text("search_files", json!({"query": "Kim's \\ rule"})).await;
    assert_eq!(first_id(&found), "leave");
    assert_has(&rig.text("list_recent_files", json!({})).await, "Name: Rota.csv");
    assert_has(&rig.text("list_folder", json!({})).await, "Name: Team\nKind: folder");
    assert_has(&rig.text("get_file_metadata", json!({"fileId": "rota"})).await, "Owner: Kim Park");
    let link = "https://docs.google.com/document/d/leave/edit";
    assert_has(
        &rig.text("read_file_content", json!({"fileId": link})).await,
        "`offset` 30000.\n\nKim's \\ rule.\nKim",
    );
    assert_has(&rig.text("read_file_content", json!({"fileId": "leave", "offset": 30000})).await, "The end");
    assert_has(&rig.failure("read_file_content", json!({"fileId": "logo"})).await, "a picture");
    assert_has(
        &rig.failure("read_file_content", json!({"fileId": "../about"})).await,
        "no file with that id",
    );
    rig.google.fail("/export", 1, Fault::Status(403));
    assert_has(
        &rig.failure("read_file_content", json!({"fileId": "leave"})).await,
        "It cannot be read: Google Drive",
    );

    let listing = rig.under(&account, &[" policies / hr/", "Team", "Finance"]).await;
    assert_eq!(Vec::from_iter(listing.files.keys()), ["leave", "logo", "rota"]);
    assert_eq!(listing.not_found, ["Finance"]);
    let by_link = rig.under(&account, &["https://drive.google.com/drive/folders/planted"]).await;
    assert_eq!(Vec::from_iter(by_link.files.keys()), ["lure"]);
}

#[tokio::test]
async fn onedrive_is_read_through_its_shortcuts() {
    let (mut rig, microsoft) = (Rig::unconnected().await, FakeMicrosoft::start(ADA).await);
    rig.start_at_microsoft(microsoft.url()).await;
    let url = rig.connectors.microsoft().start_consent_with_files(rig.person.id).await.unwrap();
    assert_has(&parameter(&url, "scope"), "Files.Read.All");
    let state = parameter(&url, "state");
    let account =
        rig.connectors.microsoft().finish_consent(rig.person.id, &state, "with-files").await.unwrap();
    microsoft.put_file("b!site/hr", "HR", "root", None);
    microsoft.put_file("own/A!1", "Notes.txt", "root", Some("Mine"));
    for name in ["pay", "leave", "travel"] {
        microsoft.put_file(
            &format!("b!site/{name}"),
            name,
            "b!site/hr",
            Some(&format!("Kim's {name} rule, 50%/day?")),
        );
    }

    let found = rig.text("onedrive_search_files", json!({"query": "Kim's leave rule, 50%/day?"})).await;
    assert_has(
        &rig.text("onedrive_read_file_content", json!({"fileId": first_id(&found)})).await,
        "leave rule",
    );
    assert_has(&rig.text("onedrive_read_file_content", json!({"fileId": "own/A!1"})).await, "Mine");
    assert_has(&rig.text("onedrive_list_folder", json!({"folderId": "b!site/hr"})).await, "Files: 3.");
    assert_has(
        &rig.failure("onedrive_get_file_metadata", json!({"fileId": "own/../../me"})).await,
        "no file",
    );
    let listing = rig.under(&account, &["hr"]).await;
    assert_eq!(Vec::from_iter(listing.files.keys()), ["b!site/leave", "b!site/pay", "b!site/travel"]);
}
