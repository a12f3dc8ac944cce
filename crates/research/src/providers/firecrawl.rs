use openduet_net::ServiceFault;
use serde_json::{Value, json};
use url::Url;

use super::{Found, Provider, text, unread};

pub async fn search(provider: &Provider, query: &str, most: usize) -> Result<Vec<Found>, ServiceFault> {
    let data = data(provider.post(&["v2", "search"], json!({ "query": query, "limit": most })).await?)?;
    let found = |result: &Value| {
        let [url, title, text] = ["url", "title", "description"].map(|name| text(&result[name]));
        Found { url, title, text, ..Found::default() }
    };
    // It leaves `web` out when nothing was found.
    Ok(data["web"].as_array().into_iter().flatten().map(found).collect())
}

pub async fn fetch(provider: &Provider, url: &Url) -> Result<Found, ServiceFault> {
    let body = json!({ "url": url, "formats": ["markdown"], "maxAge": 0 });
    let page = data(provider.post(&["v2", "scrape"], body).await?)?;
    let about = &page["metadata"];
    if about["statusCode"].as_u64().is_some_and(|status| status >= 400) {
        return Err(unread(&about["error"], &about["statusCode"]));
    }
    Ok(Found {
        url: url.to_string(),
        title: text(&about["title"]),
        text: text(&page["markdown"]),
        ..Found::default()
    })
}

fn data(mut answer: Value) -> Result<Value, ServiceFault> {
    if answer["success"] == true {
        Ok(answer["data"].take())
    } else {
        Err(ServiceFault::Failed(text(&answer["error"])))
    }
}
