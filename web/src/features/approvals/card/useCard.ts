import { useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { refresh } from "@/api/queryClient";
import type { Answer, Approval, CardResponse } from "@/api/schema";
import { ANSWER_KEY, approvalsQuery, standingGrantsQuery } from "../queries";

/** New values for some of a card's `editable` fields. */
export type Changes = Record<string, string | string[]>;

export type AnswersProps = {
  approval: Approval;
  respond: (response: CardResponse) => void;
  /** The answer that is on its way. */
  sending?: Answer;
};

export type Card = ReturnType<typeof useCard>;

/** Answers and edits a card, and knows what came of that before its thread or list does. */
export function useCard(given: Approval, onAnswered?: (answered: Approval) => void) {
  const params = { path: { id: given.id } };
  const meta = { refreshes: [approvalsQuery.queryKey, standingGrantsQuery.queryKey] };
  // It may have been edited or answered somewhere else.
  const onError = () => void refresh(approvalsQuery.queryKey);
  const answer = useMutation({
    mutationKey: ANSWER_KEY,
    mutationFn: (response: CardResponse) => body(api.POST("/api/approvals/{id}", { params, body: response })),
    meta,
    onError,
    onSuccess: (answered) => onAnswered?.(answered),
  });
  const edit = useMutation({
    mutationFn: (changes: Changes) => body(api.PATCH("/api/approvals/{id}", { params, body: changes })),
    meta,
    onError,
    onSuccess: () => answer.reset(),
  });
  const edited = edit.data && edit.data.version > given.version ? edit.data : given;
  const approval = given.status === "pending" ? (answer.data ?? edited) : given;
  return {
    approval,
    respond: (response: CardResponse) => answer.mutate({ ...response, version: approval.version }),
    sending: answer.isPending ? answer.variables.decision : undefined,
    error: answer.error,
    wasAnsweredHere: !answer.isIdle,
    edit,
  };
}
