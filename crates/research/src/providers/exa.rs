use openduet_net::ServiceFault;
use serde_json::{Value, json};
use url::Url;

use super::{Found, MAX_EXCERPT_CHARS, Provider, results, text, unread};

pub async fn search(provider: &Provider, query: &str, most: usize) -> Result<Vec<Found>, ServiceFault> {
    let contents = json!({ "text": { "maxCharacters": MAX_EXCERPT_CHARS } });
    let answer = provider
        .post(&["search"], json!({ "query": query, "numResults": most, "contents": contents }))
        .await?;
    Ok(results(&answer["results"])?.iter().map(found).collect())
}

pub async fn fetch(provider: &Provider, url: &Url) -> Result<Found, ServiceFault> {
    let answer = provider.post(&["contents"], json!({ "urls": [url], "text": true })).await?;
    let error = &answer["statuses"][0]["error"];
    answer["results"].get(0).map(found).ok_or_else(|| unread(&error["tag"], &error["httpStatusCode"]))
}

fn found(result: &Value) -> Found {
    let [url, title, date, text] = ["url", "title", "publishedDate", "text"].map(|name| text(&result[name]));
    Found { url, title, date, text }
}
