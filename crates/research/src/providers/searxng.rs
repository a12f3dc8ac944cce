use openduet_net::ServiceFault;
use reqwest::Method;
use serde_json::Value;

use super::{Found, Provider, json, results, text};

const JSON_IS_OFF: &str = "HTTP 403. Add json to search.formats in its settings.yml";

pub async fn search(provider: &Provider, query: &str) -> Result<Vec<Found>, ServiceFault> {
    // A word that starts with `!` would let the model pick the engine that gets the query.
    let words: Vec<_> = query.split_whitespace().map(|word| word.trim_start_matches('!')).collect();
    let request = provider
        .request(Method::GET, &["search"])
        .query(&[("q", words.join(" ").as_str()), ("format", "json")]);
    let answer = json(request).await.map_err(|fault| {
        fault.reworded(|words| if words.starts_with("HTTP 403") { JSON_IS_OFF.to_owned() } else { words })
    })?;
    let (results, silent) = (results(&answer["results"])?, text(&answer["unresponsive_engines"]));
    if results.is_empty() && !silent.is_empty() {
        return Err(ServiceFault::Failed(format!("its engines did not answer ({silent})")));
    }
    let found = |result: &Value| {
        let [url, title, date, text] =
            ["url", "title", "publishedDate", "content"].map(|name| text(&result[name]));
        Found { url, title, date, text }
    };
    Ok(results.iter().map(found).collect())
}
