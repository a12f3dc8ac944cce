//! The browser as its owner and the bot share it. Every request comes in here, so every reply that
//! could reach a model passes one filter on its way out.

mod driving;
mod events;
mod masking;
mod redaction;
pub mod secrets;
mod viewer;

use openduet_wire::Failure;
use openduet_wire::browser::{self, Aim, Gesture};
use openduet_wire::wheel::{Command, Field};
use serde_json::{Value, json};

pub use driving::Driven;
pub use viewer::Viewers;

use super::Browser;
use super::error::Result;
use super::input::allowing_a_block;
use super::tab::Tab;

impl Browser {
    pub async fn answer(&self, thread: &str, command: browser::Command) -> Result<Value, Failure> {
        self.take_back().await;
        let reply = self.carry_out(thread, command).await;
        self.cookies.save_soon();
        secrets::filter(reply)
    }

    pub async fn answer_wheel(&self, thread: &str, command: Command) -> Result<Value, Failure> {
        // Watching counts: it goes on while the page answers what the person did.
        self.cookies.save_soon();
        let bots_tab = async || {
            self.take_back().await;
            self.tabs.current(thread).map(|open| open.tab).ok_or(Failure::NoPage)
        };
        let reply = match command {
            // For the owner's eyes, and so the one reply that is not filtered.
            Command::Watch { after } => return Ok(json!(self.watch(thread, after).await?)),
            Command::Drive { inputs, workspace_limit } => {
                return self.drive(thread, inputs, workspace_limit).await.map(|()| Value::Null);
            }
            // An origin holds nothing that was typed.
            Command::Examine(aim) => match bots_tab().await?.lock().await.examine(aim).await {
                Ok(field) => return Ok(json!(field)),
                Err(error) => Err(error),
            },
            Command::Fill { aim, expected, text, is_secret } => {
                bots_tab().await?.lock().await.fill_unseen(aim, &expected, &text, is_secret).await
            }
        };
        secrets::filter(reply.map(|()| Value::Null).map_err(Failure::from))
    }
}

impl Tab {
    async fn examine(&mut self, aim: Aim) -> Result<Field> {
        let it = self.inspect(aim, Gesture::Other).await?;
        it.frame.run("examine", json!([it.element])).await
    }

    async fn fill_unseen(&mut self, aim: Aim, expected: &Field, text: &str, is_secret: bool) -> Result<()> {
        let it = self.inspect(aim, Gesture::Other).await?;
        if is_secret {
            secrets::remember(text);
            self.state.send_modify(|state| state.remember_passwords(vec![text.to_owned()]));
        }
        self.state.send_modify(|state| state.begin_input(false));
        self.aimed = Some(it.frame.clone());
        allowing_a_block(it.frame.run("fillUnseen", json!([it.element, expected, text, is_secret])).await)?;
        self.after_input().await?;
        self.settle().await
    }
}
