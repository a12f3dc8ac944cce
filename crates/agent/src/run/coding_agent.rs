//! A step of a bot that is a coding agent in its computer.

use openduet_core::Initiator;
use openduet_cost::Purpose;
use openduet_gateway::programs::Program;
use openduet_models::{Completion, Message};
use openduet_store::StoreError;
use openduet_tenant::{Bot, BotKind};

use super::Run;
use super::generate::Halt;
use crate::acp::Step;

impl Run {
    /// `None` for any other kind of bot.
    pub(super) async fn program(&self, bot: &Bot) -> Result<Option<Program>, StoreError> {
        let BotKind::Acp { command, args, hosts } = &bot.kind else { return Ok(None) };
        Ok(Some(Program {
            person: self.person.id,
            bot_id: bot.id.clone(),
            command: command.clone(),
            args: args.clone(),
            env: self.agent.0.store.bot_keys(&bot.id).await?,
            hosts: hosts.clone(),
            in_workspace: true,
            thread: Some(self.claim.lease.thread),
        }))
    }

    pub(super) async fn ask_coding_agent(
        &self,
        program: Program,
        messages: &[Message],
        initiator: &Initiator,
    ) -> Result<Completion, Halt> {
        let shared = &self.agent.0;
        let no_computer = || Halt::Failed("A coding agent needs a computer, and there are none.".to_owned());
        let step = Step {
            programs: shared.toolbox.programs.as_deref().ok_or_else(no_computer)?,
            program: &program,
            log: &self.log,
            messages,
            tally: &*self.tally(initiator, Purpose::Turn),
            write: &|text| self.channel.write(text),
        };
        let stop = self.stop.token();
        tokio::select! {
            biased;
            answer = Box::pin(step.take()) => answer.map_err(Halt::Failed),
            () = stop.cancelled() => Err(Halt::Stopped),
            () = shared.closing.cancelled() => Err(Halt::ServerClosing),
        }
    }
}
