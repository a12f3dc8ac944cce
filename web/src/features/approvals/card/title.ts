import type { Approval } from "@/api/schema";

const MAX_TITLE_CHARS = 200;

/** A question's own words, where they fit a heading and hold nothing that must be marked. */
export function titleDetail({ kind, action, findings }: Approval) {
  if (kind !== "question" || findings.length > 0) return undefined;
  return action.details?.find(
    ({ label, value }) => label === "Question" && value.length <= MAX_TITLE_CHARS && !value.includes("\n"),
  );
}

/** What a card asks, in one line. */
export function titleOf(approval: Approval): string {
  return titleDetail(approval)?.value ?? approval.action.summary;
}
