use openduet_document::Document;
use serde_json::{Value, json};

pub fn sample(name: &str) -> Value {
    let path = format!("{}/samples/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

pub fn doc(blocks: Value) -> Value {
    json!({"kind": "doc", "theme": "classic", "title": "Notes", "blocks": blocks})
}

/// Or why not, as a model is told it.
pub fn read(page: Value) -> Result<Document, String> {
    let document: Document = serde_path_to_error::deserialize(page).map_err(|error| error.to_string())?;
    document.checked().map_err(|error| error.to_string())
}
