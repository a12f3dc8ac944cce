//! What the gateway hands back to a run, which commits it to the thread.

use openduet_core::text::shorten;
use openduet_core::{Approval, ApprovalStatus, ToolCall, ToolResult, ToolStatus, Trace};
use openduet_store::audit::AuditEvent;
use openduet_store::log::Beside;
use uuid::Uuid;

use crate::record::Record;
use crate::ruling::Ruling;
use crate::{FollowUp, Source, ToolError, ToolOutput};

const MAX_RESULT_CHARS: usize = 200_000;

pub struct Handled {
    pub state: CallState,
    /// Whether the result holds text from outside.
    pub untrusted: bool,
    /// Rows that must commit together with the thread's entry.
    pub beside: Vec<Beside>,
}

pub enum CallState {
    /// With the last status of its card, if that has just changed.
    Finished {
        result: Box<ToolResult>,
        card: Option<ApprovalStatus>,
        follow_up: Vec<FollowUp>,
    },
    Waiting(Box<Approval>),
}

impl Handled {
    pub fn not_done(summary: &str, why: &str) -> Self {
        Self::finished(result(ToolStatus::Failed, summary.to_owned(), why))
    }

    pub(crate) fn waiting(card: Approval, beside: Vec<Beside>) -> Self {
        Self { state: CallState::Waiting(Box::new(card)), untrusted: false, beside }
    }

    /// The end of a call whose card stopped waiting without a yes.
    pub(crate) fn declined(record: &Record<'_>, card: &Approval) -> Self {
        let why = match card.status {
            ApprovalStatus::Expired => "No answer came before the card expired",
            ApprovalStatus::Cancelled => "An admin cancelled the card",
            _ => "The person did not allow this",
        };
        Self::finished(result(
            ToolStatus::Refused,
            record.short_summary(),
            &format!("Refused. {why}, so it was not done. Do not try it another way.{}", remark(card)),
        ))
    }

    pub(crate) fn done_by_person(record: &Record<'_>, card: &Approval) -> Self {
        let text = format!(
            "A rule leaves this to the person, who says that they have done it. Do not repeat it.{}",
            remark(card)
        );
        Self::finished(result(ToolStatus::Done, record.short_summary(), &text))
    }

    pub(crate) fn refused(record: &Record<'_>, ruling: &Ruling) -> Self {
        let text = format!("Refused. {}", ruling.why);
        let rule = Some(ruling.rule.clone());
        Self::finished(ToolResult { rule, ..result(ToolStatus::Refused, record.short_summary(), &text) })
    }

    /// The end of a call that the tool itself answered.
    pub(crate) fn outcome(record: &Record<'_>, outcome: Result<ToolOutput, ToolError>) -> Self {
        let failed = |text: &str, suffix| {
            // A page or a service may have had a hand in an error's wording.
            let untrusted = *record.source != Source::BuiltIn;
            Self {
                untrusted,
                ..Self::not_done(&record.short_summary(), text).audited(record.outcome(suffix))
            }
        };
        match outcome {
            Ok(output) => Self::done(record, output).audited(record.outcome("succeeded")),
            Err(ToolError::Failed(why)) => failed(&why, "failed"),
            Err(ToolError::Refused { rule, why }) => {
                let ruling = Ruling::refusal(rule, why);
                Self::refused(record, &ruling).audited(record.decision(&ruling, None))
            }
            Err(ToolError::Outage(why)) => {
                tracing::warn!(error = why, "a tool lost the database as it ran");
                Self::outcome(record, Err(ToolError::OutcomeUnknown("The database was away.".into())))
            }
            Err(ToolError::OutcomeUnknown(why)) => failed(
                &format!(
                    "Outcome unknown. {why} It may or may not have taken effect. If doing it twice could \
                     matter, tell the person and let them check first."
                ),
                "outcome_unknown",
            ),
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(&self.state, CallState::Finished { result, .. } if result.status == ToolStatus::Done)
    }

    /// Closes the card of a call that its person had allowed, as `call`.
    pub(crate) fn closing(mut self, approval: &Approval, status: ApprovalStatus, call: &ToolCall) -> Self {
        if let CallState::Finished { result, card, .. } = &mut self.state {
            *card = Some(status);
            self.beside.push(Beside::ApprovalStatus(approval.id, status));
            if approval.version > 1 {
                result.text += &format!("\nThe person first edited the call to: {}", call.arguments);
                result.trace.gives_links = false;
            }
        }
        self
    }

    pub(crate) fn traced(mut self, visited: Option<String>, spent: Option<String>) -> Self {
        if let CallState::Finished { result, .. } = &mut self.state {
            (result.trace.visited, result.trace.spent) = (visited, spent);
        }
        self
    }

    pub(crate) fn audited(mut self, event: AuditEvent) -> Self {
        self.beside.push(Beside::Audit(Box::new(event)));
        self
    }

    fn done(record: &Record<'_>, output: ToolOutput) -> Self {
        let image = output.image.map(|image| (Uuid::now_v7(), image));
        let result = ToolResult {
            card: output.card,
            trace: Trace { gives_links: output.gives_links, ..Trace::default() },
            image: image.as_ref().map(|(id, _)| *id),
            ..result(ToolStatus::Done, output.summary.unwrap_or_else(|| record.short_summary()), &output.text)
        };
        let beside = image.into_iter().map(|(id, image)| Beside::Image(id, image)).collect();
        let state = CallState::Finished { result: Box::new(result), card: None, follow_up: output.follow_up };
        Self { state, untrusted: output.untrusted, beside }
    }

    fn finished(result: ToolResult) -> Self {
        Self {
            state: CallState::Finished { result: Box::new(result), card: None, follow_up: Vec::new() },
            untrusted: false,
            beside: Vec::new(),
        }
    }
}

fn result(status: ToolStatus, summary: String, text: &str) -> ToolResult {
    let text = shorten(text, MAX_RESULT_CHARS).into_owned();
    ToolResult {
        status,
        text,
        summary,
        rule: None,
        card: None,
        image: None,
        followed_by: None,
        trace: Trace::default(),
    }
}

fn remark(card: &Approval) -> String {
    card.note.as_ref().map(|note| format!(" They said: {note}")).unwrap_or_default()
}
