//! Does what a person would do on first opening the app, through its real routes.

use std::time::Duration;

use anyhow::{Context, bail};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use url::Url;

use super::mailbox::{ADDRESS, NAME};
use crate::google::FakeGoogle;

const POLL: Duration = Duration::from_millis(100);
const AFTER_FAILURE: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(30);

/// Returns once the account is connected, however long the app takes to start.
pub(super) async fn connect_when_app_answers(app: &Url, google: &FakeGoogle) -> anyhow::Result<()> {
    let client = client()?;
    while let Err(error) = connect(&client, app, google, true).await {
        if error.downcast_ref::<reqwest::Error>().is_some_and(reqwest::Error::is_connect) {
            tokio::time::sleep(POLL).await;
        } else {
            eprintln!("The demo's account is not connected yet: {error:#}");
            tokio::time::sleep(AFTER_FAILURE).await;
        }
    }
    Ok(())
}

/// For a test, whose server is ready and whose Google is no more than that. It tries once.
pub async fn connect_account(app: &Url, google: &FakeGoogle) -> anyhow::Result<()> {
    connect(&client()?, app, google, false).await
}

fn client() -> reqwest::Result<Client> {
    let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    client.timeout(TIMEOUT).tls_certs_only([]).build()
}

async fn connect(client: &Client, app: &Url, google: &FakeGoogle, with_plugins: bool) -> anyhow::Result<()> {
    // Someone's real deployment may be the one that answers on this port.
    if call(client.get(app.join("/api/session")?)).await?["demo"] != true {
        bail!("{app} is not a demo; start it with OPENDUET_FAKE_GOOGLE_URL={}", google.url());
    }
    let connections = call(client.get(app.join("/api/connections")?)).await?;
    match connections["items"].as_array().into_iter().flatten().find(|account| account["address"] == ADDRESS)
    {
        Some(account)
            if account["needsReconnect"] == false && google.account(ADDRESS).has_granted_access() =>
        {
            return Ok(());
        }
        Some(_) => {}
        None => {
            let profile = json!({"name": NAME, "timezone": iana_time_zone::get_timezone().ok()});
            call(client.patch(app.join("/api/me")?).json(&profile)).await?;
            if with_plugins {
                super::outside::set_up(client, app, &google.url()).await?;
            }
        }
    }
    let started = call(client.post(app.join("/api/connections/google?files=true")?)).await?;
    let consent: Url = started["url"].as_str().context("the app gave no consent URL")?.parse()?;
    if consent.origin() != google.url().origin() {
        bail!("the app's OPENDUET_FAKE_GOOGLE_URL is not {}", google.url());
    }
    let finished = client.get(google.consent(&consent, ADDRESS).await.url).send().await?;
    match finished.headers().get("location") {
        Some(location) if location == "/connections" => Ok(()),
        location => bail!("the consent ended in {}, at {location:?}", finished.status()),
    }
}

pub(super) async fn call(request: RequestBuilder) -> anyhow::Result<Value> {
    let response = request.send().await?;
    if !response.status().is_success() {
        bail!("{} answered {}: {}", response.url().clone(), response.status(), response.text().await?);
    }
    Ok(response.json().await?)
}
