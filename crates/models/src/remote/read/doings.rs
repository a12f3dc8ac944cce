//! What an agent tells of its work beside its reply: steps, sub-agents, progress and events of its own.

use openduet_core::text::shorten;
use openduet_core::{Activity, ActivityKind};
use serde_json::Value;

use super::document::Document;

const MAX_ITEMS: usize = 50;
const MAX_TITLE_CHARS: usize = 120;
const MAX_DETAIL_CHARS: usize = 1000;
const MAX_PROGRESS_BYTES: usize = 64 * 1024;

/// In the order of their first mention. Those past the limit are left out.
#[derive(Default)]
pub struct Doings(Vec<Item>);

pub struct Item {
    id: String,
    activity: Activity,
    progress: Option<Document>,
}

impl Doings {
    /// The item with this kind and id, which is added if it is new.
    pub fn item(&mut self, kind: ActivityKind, id: &str, title: &str) -> Option<&mut Item> {
        if self.find(kind, id).is_none() && self.0.len() < MAX_ITEMS {
            let [id, title] = [id, title].map(|text| shorten(text, MAX_TITLE_CHARS).into_owned());
            self.0.push(Item {
                id,
                activity: Activity { kind, title, detail: String::new() },
                progress: None,
            });
        }
        self.find(kind, id)
    }

    pub fn find(&mut self, kind: ActivityKind, id: &str) -> Option<&mut Item> {
        let id = shorten(id, MAX_TITLE_CHARS);
        self.0.iter_mut().find(|item| item.activity.kind == kind && item.id == id)
    }

    pub fn forget(&mut self, kind: ActivityKind, id: &str) {
        self.0.retain(|item| item.activity.kind != kind || item.id != id);
    }

    /// A graph with one node reports that step in every run, which tells nobody anything.
    pub fn into_activity(self) -> Vec<Activity> {
        let has_steps = self.0.iter().filter(|item| item.activity.kind == ActivityKind::Step).count() > 1;
        let told = self.0.into_iter().filter(|item| has_steps || item.activity.kind != ActivityKind::Step);
        told.map(Item::into_activity).collect()
    }
}

impl Item {
    pub fn append(&mut self, text: &str) {
        let detail = &mut self.activity.detail;
        if detail.len() < MAX_DETAIL_CHARS * char::MAX_LEN_UTF8 {
            detail.push_str(&shorten(text, MAX_DETAIL_CHARS));
        }
    }

    pub fn add_line(&mut self, line: &str) {
        if !self.activity.detail.is_empty() {
            self.append("\n");
        }
        self.append(line);
    }

    pub fn has_progress(&self) -> bool {
        self.progress.is_some()
    }

    pub fn progress(&mut self) -> &mut Document {
        self.progress.get_or_insert_with(|| Document::new(Value::Null, MAX_PROGRESS_BYTES))
    }

    fn into_activity(self) -> Activity {
        let detail = self.progress.map_or(self.activity.detail, |progress| format!("{:#}", progress.value()));
        Activity { detail: shorten(&detail, MAX_DETAIL_CHARS).into_owned(), ..self.activity }
    }
}
