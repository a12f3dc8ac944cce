import type { Approval, StoredEntry } from "@/api/schema";
import { titleOf } from "@/features/approvals/card/title";

export type Moment = {
  seq: number;
  at: string;
  kind: "began" | "did" | "setback" | "asked" | "person" | "finished";
  text: string;
  /** For `GET /api/images/{id}`. */
  picture?: string | null;
};

const ANSWERS: Partial<Record<Approval["status"], string>> = {
  denied: "You refused",
  expired: "The request expired unanswered",
  cancelled: "The request was withdrawn",
};

/** What happened in a thread and when, in the server's words rather than the model's. */
export function moments(entries: StoredEntry[]): Moment[] {
  const questions = new Set<string>();
  return entries.flatMap(({ seq, at, entry }): Moment[] => {
    const one = (kind: Moment["kind"], text: string, picture?: string | null) => [{ seq, at, kind, text, picture }];
    switch (entry.type) {
      case "input":
        return entry.initiator.kind === "person" ? one("person", "You wrote to it") : one("began", "Set to work");
      case "asked":
        if (entry.approval.kind === "question") questions.add(`${entry.reply} ${entry.call}`);
        return one("asked", `Asked you: ${titleOf(entry.approval)}`, entry.approval.picture);
      case "answered":
        return one("person", ANSWERS[entry.status] ?? (entry.answer === "handled" ? "You answered" : "You allowed it"));
      case "result": {
        const { status, summary, image, card } = entry.result;
        if (card?.type === "replies" || questions.has(`${entry.reply} ${entry.call}`)) return [];
        if (status === "done") return one("did", summary, image);
        return one("setback", `${status === "refused" ? "Refused" : "Failed"}: ${summary}`);
      }
      case "ended":
        if (entry.outcome.type === "paused") return [];
        if (entry.outcome.type === "error") return one("setback", entry.outcome.message);
        return entry.outcome.type === "stopped" ? one("person", "Stopped") : one("finished", "Finished");
      default:
        return [];
    }
  });
}
