//! An agent's reply as people read it.

use openduet_core::text::shorten;
use openduet_gateway::programs::Program;

const MAX_STEP_CHARS: usize = 200;

pub struct Text<'a> {
    program: &'a Program,
    write: &'a (dyn Fn(String) + Sync),
    shown: String,
    /// It could be the start of a key whose rest is in the next chunk.
    held: String,
}

impl<'a> Text<'a> {
    pub fn new(program: &'a Program, write: &'a (dyn Fn(String) + Sync)) -> Self {
        Self { program, write, shown: String::new(), held: String::new() }
    }

    pub fn push(&mut self, chunk: &str) {
        let mut text = self.program.without_secrets(&(std::mem::take(&mut self.held) + chunk));
        let longest = self.program.secrets().map(str::len).max().unwrap_or(0);
        let could_start_key = |at: &usize| {
            text.get(*at..).is_some_and(|end| self.program.secrets().any(|secret| secret.starts_with(end)))
        };
        let cut = (text.len().saturating_sub(longest)..text.len()).find(could_start_key);
        self.held = text.split_off(cut.unwrap_or(text.len()));
        self.show(text);
    }

    /// One of the agent's own tool calls.
    pub fn step(&mut self, title: &str) {
        let title = title.replace('`', "").split_whitespace().collect::<Vec<_>>().join(" ");
        if !title.is_empty() {
            self.paragraph(format!("`{}`", shorten(&title, MAX_STEP_CHARS)));
        }
    }

    /// A word from the app.
    pub fn note(&mut self, note: &str) {
        self.paragraph(format!("> {}", note.replace('\n', " ")));
    }

    pub fn break_paragraph(&mut self) {
        self.flush();
        if !self.shown.is_empty() && !self.shown.ends_with("\n\n") {
            self.show("\n\n".to_owned());
        }
    }

    pub fn bytes(&self) -> usize {
        self.shown.len()
    }

    pub fn finish(mut self) -> String {
        self.flush();
        self.shown
    }

    fn paragraph(&mut self, text: String) {
        self.break_paragraph();
        self.show(text + "\n\n");
    }

    fn flush(&mut self) {
        let held = std::mem::take(&mut self.held);
        self.show(held);
    }

    fn show(&mut self, text: String) {
        if !text.is_empty() {
            self.shown.push_str(&text);
            (self.write)(text);
        }
    }
}
