//! The person's profile, which comes with the thread's lease and so costs no query.

use openduet_tenant::{Bot, BotKind};

use super::Run;

impl Run {
    /// An agent that runs elsewhere is not told, and recalls only if it has been granted that.
    pub(super) fn with_profile(&self, bot: &Bot, system: String) -> String {
        match (&bot.kind, self.claim.profile.as_deref()) {
            (BotKind::BuiltIn { .. }, Some(profile)) if !profile.is_empty() => {
                format!("{system}\n\n{profile}")
            }
            _ => system,
        }
    }
}
