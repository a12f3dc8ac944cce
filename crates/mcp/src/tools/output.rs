//! What a service answered, as the model reads it.

use base64::prelude::{BASE64_STANDARD, Engine};
use openduet_core::Image;
use openduet_core::text::without_nul;
use openduet_gateway::{ToolError, ToolOutput};
use serde_json::Value;

const MAX_TEXT_CHARS: usize = 100_000;

pub struct Answer {
    pub text: String,
    pub image: Option<Image>,
    pub is_error: bool,
}

impl Answer {
    /// From the result of MCP's `tools/call`.
    pub fn of_mcp(result: &Value) -> Self {
        let (mut parts, mut image, mut has_text) = (Vec::new(), None, false);
        for block in result["content"].as_array().into_iter().flatten() {
            let field = |pointer| block.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
            has_text |= field("/type") == "text";
            parts.push(match field("/type") {
                "text" => field("/text").to_owned(),
                "resource_link" => format!("{} <{}>", field("/name"), field("/uri")),
                "resource" if !field("/resource/text").is_empty() => {
                    format!("<{}>\n{}", field("/resource/uri"), field("/resource/text"))
                }
                kind => match picture(field("/data")).filter(|_| kind == "image" && image.is_none()) {
                    Some(first) => {
                        image = Some(first);
                        "(A picture is attached.)".to_owned()
                    }
                    None => format!("(One {kind} part is left out.)"),
                },
            });
        }
        // A server that gives both puts the same in each.
        parts.extend(result.get("structuredContent").filter(|_| !has_text).map(Value::to_string));
        Self { text: parts.join("\n\n"), image, is_error: result["isError"] == true }
    }

    pub fn into_output(self, service: &str) -> Result<ToolOutput, ToolError> {
        let mut text = without_nul(&self.text).into_owned();
        if let Some((cut, _)) = text.char_indices().nth(MAX_TEXT_CHARS) {
            text.truncate(cut);
            text += &format!("\n\n(Cut at {MAX_TEXT_CHARS} characters. Ask {service} for less.)");
        }
        if self.is_error {
            return Err(ToolError::Failed(format!("{service} reports an error: {text}")));
        }
        if text.trim().is_empty() {
            text = format!("{service} answered with nothing.");
        }
        Ok(ToolOutput { image: self.image, ..ToolOutput::outside(text) })
    }
}

/// Told by its first bytes: a provider refuses the whole turn over a mislabelled picture.
fn picture(base64: &str) -> Option<Image> {
    let bytes = BASE64_STANDARD.decode(base64).ok()?;
    let media_type = match bytes.as_slice() {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        _ => return None,
    };
    Some(Image { media_type: media_type.to_owned(), bytes })
}
