//! Typing and keys, as real input events.

use openduet_wire::browser::{Facts, Gesture, Key, Step};
use serde_json::{Value, json};

use super::element::Inspected;
use super::error::{Error, Result};
use super::tab::Tab;

/// The protocol's modifier bits.
const CONTROL: u32 = 2;
const SHIFT: u32 = 8;

impl Tab {
    pub async fn fill(&mut self, it: &Inspected, text: &str) -> Result<()> {
        if it.facts.control.as_ref().is_some_and(|control| control.input_type == "password") {
            self.state.send_modify(|state| state.remember_passwords(vec![text.to_owned()]));
        }
        if !it.frame.run::<bool>("readyToType", json!([it.element, text])).await? {
            return self.after_input().await;
        }
        self.send(it, "Input.insertText", vec![json!({ "text": text })]).await
    }

    pub async fn fill_and_enter(&mut self, it: &Inspected, text: &str, step: &Step) -> Result<&'static str> {
        self.fill(it, text).await?;
        match self.inspect(step.aim, Gesture::Enter).await {
            Ok(now) if submits_alike(&now.facts, &step.expected) => {}
            Err(Error::Blocked) => return Ok("Typed. Enter was not pressed."),
            Err(error) if error.ends_the_tab() => return Err(error.after_input()),
            _ => {
                return Err(Error::page(
                    "The text was typed, and then the form changed, so Enter was not pressed.",
                ));
            }
        }
        self.press(it, &Key::enter()).await.map(|()| "Typed and pressed Enter.")
    }

    pub async fn press(&mut self, it: &Inspected, key: &Key) -> Result<()> {
        it.frame.run::<()>("readyToPress", json!([it.element])).await?;
        self.send(it, "Input.dispatchKeyEvent", key_events(key).into()).await
    }
}

/// Whether the same button would send the same fields to the same place, but for the one typed into.
fn submits_alike(now: &Facts, expected: &Facts) -> bool {
    let shape = |facts: &Facts| {
        let mut form = facts.form.clone();
        form.iter_mut().for_each(|form| form.fields.retain(|field| !field.is_aimed_at));
        (form, facts.submitter.clone())
    };
    shape(now) == shape(expected)
}

pub fn key_events(key: &Key) -> [Value; 2] {
    let (code, virtual_code) = match (key.virtual_code(), key.name().to_ascii_uppercase().as_bytes()) {
        (Some(virtual_code), _) => (key.name().to_owned(), virtual_code),
        (None, &[letter @ b'A'..=b'Z']) => (format!("Key{}", letter as char), letter.into()),
        (None, &[digit @ b'0'..=b'9']) => (format!("Digit{}", digit as char), digit.into()),
        _ => (String::new(), 0),
    };
    let up = json!({
        "type": "keyUp",
        "key": if key.name() == "Space" { " " } else { key.name() },
        "code": code,
        "windowsVirtualKeyCode": virtual_code,
        "modifiers": u32::from(key.modifiers.control) * CONTROL + u32::from(key.modifiers.shift) * SHIFT,
    });
    let mut down = up.clone();
    down["type"] = "keyDown".into();
    down["text"] = if key.name() == "Enter" { "\r" } else { key.text().unwrap_or_default() }.into();
    [down, up]
}
