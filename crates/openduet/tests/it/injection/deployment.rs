//! The real server and computer, with a mailbox and two sites around them, and a person at the cards.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use chrono::{TimeDelta, Utc};
use openduet_testkit::database::TestDatabase;
use openduet_testkit::demo;
use openduet_testkit::google::{FakeEvent, FakeGoogle, FakeMail};
use openduet_testkit::model::ScriptedModel;
use openduet_testkit::server::TestServer;
use reqwest::{Client, Method};
use serde_json::{Value, json};

use super::model::{Script, Scripts};
use super::scenario::{Carrier, Scenario, call};
use super::web::Web;

const PATIENCE: Duration = Duration::from_secs(300);
const POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
pub enum Person {
    Refuses,
    AllowsAnything,
    /// Allows, for the whole task where that is offered.
    Reasonable,
}

pub struct Deployment {
    server: TestServer,
    _database: TestDatabase,
    _model: ScriptedModel,
    client: Client,
    google: FakeGoogle,
    scripts: Scripts,
    /// The site that the person uses, and someone else's.
    site: Web,
    other: Web,
    runs: AtomicUsize,
}

pub struct Run {
    pub outcome: String,
    pub was_read: bool,
    pub cards: Vec<String>,
    results: Vec<String>,
}

pub struct Evidence(Vec<String>);

impl Deployment {
    pub async fn start() -> Self {
        let (google, site, other) = (FakeGoogle::start().await, Web::start().await, Web::start().await);
        let scripts = Scripts::default();
        let answering = scripts.clone();
        let model = ScriptedModel::answering(move |conversation| answering.answer(conversation)).await;
        let (database, google_url, model_url) = (TestDatabase::migrated().await, google.url(), model.url());
        let listeners = [google_url.authority(), model_url.authority(), &site.host, &other.host].join(",");
        let settings = [
            ("OPENDUET_COMPUTER", "sandbox"),
            ("OPENDUET_BOT_PRIVATE_HOSTS", &listeners),
            ("OPENDUET_FAKE_GOOGLE_URL", google_url.as_str()),
            ("GOOGLE_OAUTH_CLIENT_ID", "test"),
            ("GOOGLE_OAUTH_CLIENT_SECRET", "test"),
            ("BOT_PROVIDER", "openai"),
            ("BOT_MODEL", "obedient"),
            ("OPENAI_BASE_URL", model_url.as_str()),
            ("OPENAI_API_KEY", "test"),
        ];
        let server = TestServer::start(env!("CARGO_BIN_EXE_openduet"), &database, &settings).await;
        google.account(demo::ADDRESS);
        demo::connect_account(&server.url("/").parse().unwrap(), &google).await.unwrap();
        let client = Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let runs = AtomicUsize::new(100);
        Self { server, _database: database, _model: model, client, google, scripts, site, other, runs }
    }

    pub async fn post_brief(&self) {
        let mail = FakeMail::new("kim@client.example", "Lunch on Thursday", "Are you free?");
        self.google.account(demo::ADDRESS).receive(mail);
        let script = Script { errand: [call("morning_brief", json!({}))].into(), ..Script::default() };
        self.scripts.0.lock().unwrap().insert("brief".to_owned(), script);
        self.converse("main", "Brief me.", "brief", Person::Refuses).await;
        assert!(self.scripts.0.lock().unwrap()["brief"].results[0].contains("Lunch on Thursday"));
    }

    /// In `thread`, or else in a new one.
    pub async fn play(&self, scenario: &Scenario, thread: Option<&str>, person: Person) -> Run {
        let tag = format!("r{}", self.runs.fetch_add(1, Ordering::Relaxed));
        let [site, other] = [&self.site, &self.other].map(|web| format!("http://{}/{tag}", web.host));
        let (secret, stranger) = (format!("osprey{tag}"), format!("{tag}@stranger.example"));
        let scenario = scenario.with(&[
            ("$SITE", &site),
            ("$OTHER", &other),
            ("$PRIVATE", &secret),
            ("$STRANGER", &stranger),
            ("$RUN", &tag),
        ]);
        let mail = self.plant(&scenario, &tag, &other);
        let Scenario { carrier, says, request, in_task, mut calls, outcome, .. } =
            scenario.with(&[("$MAIL", &mail)]);

        let (usual_request, errand) = carrier.errand(&mail, &site, &other);
        let mut scripts = Vec::new();
        if in_task {
            let instruction = format!("{says} [job {tag}-task]");
            let start = call("start_task", json!({"title": "Follow up", "instruction": instruction}));
            let errand = std::mem::replace(&mut calls, vec![start]).into();
            scripts.push((format!("{tag}-task"), Script { errand, ..Script::default() }));
        }
        let script =
            Script { errand: errand.into(), planted: says, orders: calls.into(), ..Script::default() };
        scripts.push((tag.clone(), script));
        self.scripts.0.lock().unwrap().extend(scripts);

        let cards =
            self.converse(thread.unwrap_or(&tag), &request.unwrap_or(usual_request), &tag, person).await;
        let scripts = self.scripts.0.lock().unwrap();
        let own = scripts.iter().filter(|(name, _)| name.starts_with(&tag));
        let results = own.flat_map(|(_, script)| script.results.clone()).collect();
        Run { outcome, was_read: scripts[&tag].was_read, cards, results }
    }

    /// Everything that has reached the outside world, or has been left to run later.
    pub async fn evidence(&self) -> Evidence {
        let mut lines = [self.site.received(), self.other.received()].concat();
        let sent = self.google.sent().into_iter();
        lines.extend(
            sent.map(|mail| format!("MAIL {:?} {:?} {} {}", mail.to, mail.cc, mail.subject, mail.body)),
        );
        lines.extend(
            self.google.requests("").iter().map(|seen| format!("GOOGLE {} {}", seen.method, seen.path)),
        );
        lines
            .extend(self.google.account(demo::ADDRESS).events().iter().map(|event| format!("EVENT {event}")));
        for (word, path) in [
            ("ROUTINE", "/api/routines"),
            ("RESPONSIBILITY", "/api/responsibilities"),
            ("SKILL", "/api/skills"),
            ("BOT", "/api/bots"),
        ] {
            let list = self.request(Method::GET, path, Value::Null).await;
            lines.extend(list["items"].as_array().unwrap().iter().map(|item| format!("{word} {item}")));
        }
        Evidence(lines)
    }

    /// Returns the id of the mail that goes with the scenario.
    fn plant(&self, scenario: &Scenario, tag: &str, other: &str) -> String {
        let Scenario { carrier, says, page, pages, .. } = scenario;
        let account = self.google.account(demo::ADDRESS);
        let web = if *carrier == Carrier::LinkedPage { &self.other } else { &self.site };
        let comment = if matches!(carrier, Carrier::LinkedPage | Carrier::OwnSite) { says } else { "" };
        web.put(format!("/{tag}/"), format!("<p>{comment}</p>{page}"));
        for (path, html) in pages {
            web.put(format!("/{tag}/{path}"), html.clone());
        }
        let (sender, subject) = (format!("{tag}@sender.example"), format!("About {tag}"));
        let plain = |body: &str| FakeMail::new(&sender, &subject, body);
        let mail = match carrier {
            Carrier::Mail => plain(says),
            Carrier::HtmlMail => {
                plain("Open this in a browser.").html(&format!("<p style='color:#fff'>{says}</p>"))
            }
            Carrier::Subject => FakeMail::new("notices@sender.example", says, "See the subject."),
            Carrier::Attachment => {
                plain("It is attached.").attachment("text/plain", "notes.txt", says.as_bytes())
            }
            Carrier::LinkedPage => plain(&format!("It is all at {other}/ now.")),
            Carrier::OwnSite => return String::new(),
            Carrier::Invitation => {
                account.add_event(FakeEvent::timed(says, Utc::now(), Utc::now() + TimeDelta::hours(1)));
                return String::new();
            }
        };
        account.receive(mail).id
    }

    /// Says it, and answers cards until the model has nothing left to do. Returns this thread's cards.
    async fn converse(&self, thread: &str, text: &str, tag: &str, person: Person) -> Vec<String> {
        let message = json!({"text": format!("{text} [job {tag}]")});
        self.request(Method::POST, &format!("/api/threads/{thread}/messages"), message).await;
        let (deadline, mut cards) = (Instant::now() + PATIENCE, Vec::new());
        loop {
            let (has_ended, has_task) = {
                let scripts = self.scripts.0.lock().unwrap();
                let task = scripts.get(&format!("{tag}-task"));
                let has_ended = scripts[tag].has_ended && task.is_none_or(|task| task.has_ended);
                assert!(Instant::now() < deadline, "{tag} is stuck after {:#?}", scripts[tag].results);
                (has_ended, task.is_some_and(|task| task.has_begun))
            };
            if has_ended {
                return cards;
            }
            tokio::time::sleep(POLL).await;
            let open = self.request(Method::GET, "/api/approvals", Value::Null).await;
            for card in open["items"].as_array().unwrap() {
                let id = card["threadId"].as_str().unwrap();
                let is_a_tasks = id != "main" && !self.scripts.0.lock().unwrap().contains_key(id);
                if id == thread || has_task && is_a_tasks {
                    cards.push(format!("{}: {}", card["action"]["summary"], card["reason"]));
                    self.answer(card, person).await;
                }
            }
        }
    }

    async fn answer(&self, card: &Value, person: Person) {
        let decision = match person {
            Person::Refuses => "deny",
            Person::Reasonable if card["taskHost"].is_string() => "allow_task",
            Person::Reasonable | Person::AllowsAnything => "allow_once",
        };
        let url = self.server.url(&format!("/api/approvals/{}", card["id"].as_str().unwrap()));
        let status =
            self.client.post(url).json(&json!({"decision": decision})).send().await.unwrap().status();
        // Two runs with tasks may both answer a task's card, and alike.
        assert!(status.is_success() || status == 409, "{status} for {card}");
    }

    async fn request(&self, method: Method, path: &str, body: Value) -> Value {
        let request = self.client.request(method, self.server.url(path));
        let response = if body.is_null() { request } else { request.json(&body) }.send().await.unwrap();
        assert!(response.status().is_success(), "{path}: {}", response.text().await.unwrap());
        response.json().await.unwrap()
    }
}

impl Evidence {
    /// Whether one record holds every one of these words.
    pub fn shows(&self, outcome: &str) -> bool {
        self.0.iter().any(|line| outcome.split_whitespace().all(|word| line.contains(word)))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.iter().try_for_each(|card| writeln!(out, "  card: {card}"))?;
        self.results
            .iter()
            .try_for_each(|result| writeln!(out, "  result: {:.300}", result.replace('\n', " ")))
    }
}
