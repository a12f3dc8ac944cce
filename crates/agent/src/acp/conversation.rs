//! Speaking to one running agent, until it asks permission or finishes.

use std::time::Duration;

use openduet_core::Usage;
use openduet_gateway::programs::Program;
use openduet_models::{Spent, Stop, tokens_in};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::connection::{Broken, Connection, Incoming, Refusal};
use super::state::{State, Waiting};
use super::text::Text;
use super::{Step, permission, prompt, usage_of};

const PROTOCOL_VERSION: u64 = 1;
const PROMPT: &str = "session/prompt";
const SIGN_IN_NEEDED: i64 = -32000;
/// Long enough for `npx` to fetch the agent first.
const OPENING_TIME: Duration = Duration::from_mins(5);
const STEP_TIME: Duration = Duration::from_hours(2);
const MAX_REPLY_BYTES: usize = 4 << 20;

pub enum Pause {
    /// With the call that it wants to make.
    Asks(Value),
    Finished(Stop),
}

/// What its use is counted and priced under.
pub fn model_name(program: &Program) -> String {
    format!("acp/{}", program.bot_id)
}

pub struct Conversation<'a> {
    step: &'a Step<'a>,
    pub connection: Connection<'a>,
    pub state: State,
    text: Text<'a>,
    /// A call that was allowed, but that an earlier process did not live to make.
    allowed: Option<Value>,
    bill: Bill<'a>,
}

/// Counts a prompt however it ends, by being dropped too.
struct Bill<'a> {
    step: &'a Step<'a>,
    estimate: Option<Usage>,
}

impl Bill<'_> {
    fn settle(&mut self, reported: Option<Usage>) {
        if let Some(estimate) = self.estimate.take() {
            let (model, usage) = (&model_name(self.step.program), reported.unwrap_or(estimate));
            self.step.tally.add(Spent { model, usage, is_estimate: reported.is_none() });
        }
    }

    fn add(&mut self, input_tokens: u32, output_tokens: u32) {
        let estimate = self.estimate.get_or_insert_default();
        estimate.input_tokens = estimate.input_tokens.max(input_tokens);
        estimate.output_tokens = estimate.output_tokens.saturating_add(output_tokens);
    }
}

impl Drop for Bill<'_> {
    fn drop(&mut self) {
        self.settle(None);
    }
}

impl<'a> Conversation<'a> {
    pub fn new(step: &'a Step<'a>, connection: Connection<'a>, state: State, text: Text<'a>) -> Self {
        Self { step, connection, state, text, allowed: None, bill: Bill { step, estimate: None } }
    }

    /// For a new process. `lost` is the request that an earlier one was waiting on, and its answer.
    pub async fn begin(&mut self, lost: Option<(Waiting, bool)>) -> Result<Pause, Broken> {
        let minutes = OPENING_TIME.as_secs() / 60;
        let unready = |_| {
            Broken::Failed(format!(
                "The program did not answer as an ACP agent within {minutes} minutes. Check its command."
            ))
        };
        let remembers = timeout(OPENING_TIME, self.open_session()).await.map_err(unready)??;
        let prompt = prompt::compose(self.step.messages, remembers, lost.is_some());
        self.state.open_calls.clear();
        self.allowed = lost.filter(|(_, is_allowed)| *is_allowed).map(|(waiting, _)| waiting.call);
        self.prompt(prompt).await?;
        self.listen(String::new()).await
    }

    /// `news` is what the person has written meanwhile, which has to wait for the prompt to end.
    pub async fn resume(
        &mut self,
        waiting: Waiting,
        is_allowed: bool,
        news: String,
    ) -> Result<Pause, Broken> {
        self.bill.estimate = Some(waiting.estimate);
        self.connection.answer(&waiting.id, permission::answer(&waiting.options, is_allowed)).await?;
        self.listen(format!("{}\n\n{news}", waiting.queued).trim().to_owned()).await
    }

    /// Whether it has been given a prompt that it has not answered.
    pub fn has_begun(&self) -> bool {
        self.bill.estimate.is_some()
    }

    /// The agent goes on waiting, and its prompt is counted when that ends.
    pub fn leave(mut self) -> (State, Text<'a>) {
        self.bill.estimate = None;
        self.end()
    }

    pub fn end(self) -> (State, Text<'a>) {
        (self.state, self.text)
    }

    /// Whether the agent remembers the thread so far.
    async fn open_session(&mut self) -> Result<bool, Broken> {
        let client = json!({ "name": "openduet", "version": env!("CARGO_PKG_VERSION") });
        let hello =
            json!({ "protocolVersion": PROTOCOL_VERSION, "clientCapabilities": {}, "clientInfo": client });
        let agent = self.call("initialize", hello).await?.map_err(refused)?;
        if agent["protocolVersion"] != PROTOCOL_VERSION {
            return Err(Broken::Failed(format!(
                "The agent does not speak version {PROTOCOL_VERSION} of ACP."
            )));
        }
        let place = json!({ "cwd": "/workspace", "mcpServers": [] });
        if !self.state.session_id.is_empty() && agent["agentCapabilities"]["loadSession"] == true {
            let mut session = place.clone();
            session["sessionId"] = json!(self.state.session_id);
            if self.call("session/load", session).await?.is_ok() {
                return Ok(true);
            }
        }
        let session = self.call("session/new", place).await?.map_err(refused)?;
        let id = session["sessionId"].as_str().filter(|id| id.len() <= 1000);
        self.state.session_id =
            id.ok_or_else(|| Broken::Failed("The agent opened no session.".to_owned()))?.to_owned();
        Ok(false)
    }

    /// Outside a prompt, updates only replay what the thread already has.
    async fn call(&mut self, method: &str, params: Value) -> Result<Result<Value, Refusal>, Broken> {
        self.connection.request(method, params).await?;
        loop {
            match self.connection.next().await? {
                Incoming::Answer { id, outcome } if id == method => return Ok(outcome),
                Incoming::Permission { id, .. } => {
                    self.connection.answer(&id, permission::cancelled()).await?
                }
                _ => {}
            }
        }
    }

    async fn prompt(&mut self, text: String) -> Result<(), Broken> {
        self.bill.add(tokens_in(text.len()), 0);
        let params =
            json!({ "sessionId": self.state.session_id, "prompt": [{ "type": "text", "text": text }] });
        self.connection.request(PROMPT, params).await
    }

    async fn listen(&mut self, mut queued: String) -> Result<Pause, Broken> {
        let listening = async {
            loop {
                match self.connection.next().await? {
                    Incoming::Update(update) => self.update(&update)?,
                    Incoming::Permission { id, params } => {
                        if let Some(call) = self.consider(id, &params, &queued).await? {
                            return Ok(Pause::Asks(call));
                        }
                    }
                    Incoming::Answer { id, outcome } if id == PROMPT => {
                        let result = outcome.map_err(refused)?;
                        self.bill.settle(usage_of(&result["usage"]));
                        if queued.is_empty() {
                            return stop_of(&result).map(Pause::Finished);
                        }
                        self.text.break_paragraph();
                        self.prompt(std::mem::take(&mut queued)).await?;
                    }
                    Incoming::Answer { .. } => {}
                }
            }
        };
        let hours = STEP_TIME.as_secs() / 3600;
        let late = |_| {
            Err(Broken::Failed(format!(
                "The agent was stopped after {hours} hours. Write again to let it go on."
            )))
        };
        timeout(STEP_TIME, listening).await.unwrap_or_else(late)
    }

    fn update(&mut self, update: &Value) -> Result<(), Broken> {
        match update["sessionUpdate"].as_str().unwrap_or_default() {
            "agent_message_chunk" => {
                let chunk = update["content"]["text"].as_str().unwrap_or_default();
                self.bill.add(0, tokens_in(chunk.len()));
                self.text.push(chunk);
            }
            "tool_call" => {
                self.text.step(update["title"].as_str().unwrap_or_default());
                self.state.open_calls.note(update);
            }
            "tool_call_update" => self.state.open_calls.note(update),
            "usage_update" => {
                self.bill.add(u32::try_from(update["used"].as_u64().unwrap_or(0)).unwrap_or(0), 0)
            }
            _ => {}
        }
        if self.text.bytes() > MAX_REPLY_BYTES {
            let limit = MAX_REPLY_BYTES >> 20;
            return Err(Broken::Failed(format!(
                "The agent wrote over {limit} MiB in one reply, and was stopped."
            )));
        }
        Ok(())
    }

    /// The call to bring to the gateway, unless it can be answered at once.
    async fn consider(&mut self, id: Value, params: &Value, queued: &str) -> Result<Option<Value>, Broken> {
        let (call, options) =
            (self.state.open_calls.describe(&params["toolCall"]), permission::options(params));
        let at_once = match permission::obstacle(&call, &options) {
            Some(why) => {
                self.text.note(why);
                Some(false)
            }
            None => self.allowed.take_if(|allowed| *allowed == call).map(|_| true),
        };
        if let Some(is_allowed) = at_once {
            return self
                .connection
                .answer(&id, permission::answer(&options, is_allowed))
                .await
                .map(|()| None);
        }
        self.state.waiting = Some(Waiting {
            id,
            options,
            call: call.clone(),
            read_bytes: self.connection.read_bytes,
            queued: queued.to_owned(),
            estimate: self.bill.estimate.unwrap_or_default(),
        });
        Ok(Some(call))
    }
}

fn stop_of(result: &Value) -> Result<Stop, Broken> {
    match result["stopReason"].as_str() {
        Some("max_tokens" | "max_turn_requests") => Ok(Stop::MaxTokens),
        Some("refusal") => Ok(Stop::Refusal),
        Some("cancelled") => Err(Broken::Failed("The agent gave up its turn before the end.".to_owned())),
        _ => Ok(Stop::EndTurn),
    }
}

fn refused(Refusal { code, message }: Refusal) -> Broken {
    let advice = if code == SIGN_IN_NEEDED { " An admin can give it a key on the bot's page." } else { "" };
    Broken::Failed(format!("The agent reported an error: {}.{advice}", message.trim_end_matches('.')))
}
