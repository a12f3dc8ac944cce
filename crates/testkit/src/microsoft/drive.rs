//! OneDrive's items, to read. An id is `DRIVE/ITEM`.

use axum::response::IntoResponse;
use chrono::Utc;
use serde_json::{Value, json};

use super::{Answer, BAD_REQUEST, Call, FakeMicrosoft, Refusal, ok};

const NO_ITEM: Refusal = Refusal(404, "itemNotFound");

#[derive(Default)]
pub(super) struct Drive(Vec<Item>);

struct Item {
    id: String,
    parent: String,
    resource: Value,
    contents: String,
}

impl FakeMicrosoft {
    /// With no contents, a folder. `parent` is `root` at the top, where another drive's item shows as a shortcut.
    pub fn put_file(&self, id: &str, name: &str, parent: &str, contents: Option<&str>) {
        let (drive, item) = id.split_once('/').expect("DRIVE/ITEM");
        let mut resource = json!({
            "id": item, "name": name, "parentReference": {"driveId": drive}, "lastModifiedDateTime": Utc::now(),
            "webUrl": format!("https://onedrive.example/{item}"), "size": contents.map_or(0, str::len),
        });
        if contents.is_some() {
            resource["file"] = json!({"mimeType": "text/plain"});
            resource["@microsoft.graph.downloadUrl"] = format!("{}download/{id}", self.url).into();
        } else {
            resource["folder"] = json!({"childCount": 1});
        }
        let contents = contents.unwrap_or_default().to_owned();
        self.world.lock().drive.0.push(Item {
            id: id.to_owned(),
            parent: parent.to_owned(),
            resource,
            contents,
        });
    }
}

impl Drive {
    pub fn download(&self, id: &str) -> Answer {
        Ok(self.find(id)?.contents.clone().into_response())
    }

    pub fn answer(&self, call: &Call) -> Answer {
        let children =
            |parent: &str| self.0.iter().filter(|item| item.parent == parent).map(Item::listed).collect();
        match call.path.split('/').collect::<Vec<_>>()[..] {
            ["drive", "root", "children"] => call.page(children("root"), None),
            ["drives", drive, "items", item] => ok(self.find(&format!("{drive}/{item}"))?.resource.clone()),
            ["drives", drive, "items", item, "children"] => {
                call.page(children(&format!("{drive}/{item}")), None)
            }
            ["drive", search] => {
                let quoted = search.strip_prefix("search(q='").and_then(|rest| rest.strip_suffix("')"));
                let quoted = format!("q={}", quoted.ok_or(BAD_REQUEST)?);
                let words = url::form_urlencoded::parse(quoted.as_bytes()).next().unwrap_or_default().1;
                if words.replace("''", "").contains('\'') {
                    return Err(BAD_REQUEST);
                }
                let found = self.0.iter().filter(|item| item.contents.contains(&words.replace("''", "'")));
                call.page(found.map(Item::listed).collect(), None)
            }
            _ => Err(BAD_REQUEST),
        }
    }

    fn find(&self, id: &str) -> Result<&Item, Refusal> {
        self.0.iter().find(|item| item.id == id).ok_or(NO_ITEM)
    }
}

impl Item {
    fn listed(&self) -> Value {
        if self.parent == "root" && !self.id.starts_with("own/") {
            let own = json!({"driveId": "own"});
            return json!({"id": "link", "name": self.resource["name"], "parentReference": own, "remoteItem": self.resource});
        }
        self.resource.clone()
    }
}
