use openduet_net::ServiceFault;
use serde_json::{Value, json};
use url::Url;

use super::{Found, MAX_EXCERPT_CHARS, Provider, results, text, unread};

pub async fn search(provider: &Provider, query: &str, most: usize) -> Result<Vec<Found>, ServiceFault> {
    let settings =
        json!({ "max_results": most, "excerpt_settings": { "max_chars_per_result": MAX_EXCERPT_CHARS } });
    let body = json!({ "search_queries": [query], "objective": query, "advanced_settings": settings });
    let answer = provider.post(&["v1", "search"], body).await?;
    Ok(results(&answer["results"])?.iter().map(|result| found(result, "excerpts")).collect())
}

pub async fn fetch(provider: &Provider, url: &Url) -> Result<Found, ServiceFault> {
    let body = json!({ "urls": [url], "advanced_settings": { "full_content": true } });
    let answer = provider.post(&["v1", "extract"], body).await?;
    let error = &answer["errors"][0];
    let page =
        answer["results"].get(0).ok_or_else(|| unread(&error["error_type"], &error["http_status_code"]))?;
    Ok(found(page, if page["full_content"].is_string() { "full_content" } else { "excerpts" }))
}

fn found(result: &Value, content: &str) -> Found {
    let [url, title, date, text] = ["url", "title", "publish_date", content].map(|name| text(&result[name]));
    Found { url, title, date, text }
}
