import type { Answer, Approval, ApprovalStatus, ToolResult } from "@/api/schema";
import type { Tone } from "@/components/Badge";

type Standing = { label: string; tone: Tone; note?: string };

const YES: Partial<Record<Answer, string>> = {
  allow_task: "Allowed for the task",
  allow_always: "Always allowed",
  handled: "Handled",
};

const NOT_DONE: Partial<Record<ApprovalStatus, { label: string; why: string }>> = {
  denied: { label: "Refused", why: "You refused this." },
  expired: { label: "Expired", why: "Nobody answered in time." },
  cancelled: { label: "Cancelled", why: "An admin cancelled this." },
  voided: { label: "Voided", why: "The action or the rules changed before it could run." },
};

const FAILED = "It started, and then failed or lost its outcome. The conversation says which.";

/** How a card ended, in words. Allowed is not yet done: only the result says that. */
export function standing({ status, kind, answer, action }: Approval, result?: ToolResult): Standing {
  if (result?.status === "failed") return { label: "Failed", tone: "danger", note: result.text };
  const stopped = NOT_DONE[status];
  if (stopped) return { label: stopped.label, tone: "neutral", note: `${stopped.why} Nothing was done.` };
  if (result?.status === "refused") return { label: "Not done", tone: "neutral", note: result.text };
  if (status === "failed") return { label: "Failed", tone: "danger", note: FAILED };
  if (kind === "question") return { label: "Answered", tone: "success" };
  if (kind === "approval" && result && !action.need)
    return { label: action.message && action.effect === "send" ? "Sent" : "Done", tone: "success" };
  return { label: (answer && YES[answer]) ?? "Allowed", tone: "success" };
}
