import { useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { Answer, Approval } from "@/api/schema";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { ErrorNotice } from "@/components/Notice";
import { count } from "@/lib/words";
import { canBeAllowed } from "../card/findings";
import { useArmed } from "../card/useArmed";
import { ANSWER_KEY, approvalsQuery } from "../queries";

const MAX_AT_ONCE = 100;

/** The bar that gives the selected cards one answer, or refuses all. */
export function SeveralAnswers({ all, selected }: { all: Approval[]; selected: Approval[] }) {
  const answer = useMutation({
    mutationKey: ANSWER_KEY,
    mutationFn: ({ cards, decision }: { cards: Approval[]; decision: Answer }) => answerAll(cards, decision),
    meta: { refreshes: [approvalsQuery.queryKey] },
  });
  // The bar appears under the finger that ticked a box.
  const { ref, armed } = useArmed(selected.length === 0 || answer.isPending);
  const allowable = selected.every(canBeAllowed);
  const failures = answer.data?.length ? new Error(answer.data.join("\n")) : undefined;
  const give = (decision: Answer) => ({
    busy: answer.isPending && answer.variables.decision === decision,
    onClick: () => answer.mutate({ cards: selected, decision }),
  });
  return (
    <>
      <ErrorNotice error={answer.error ?? failures} />
      {selected.length > 0 ? (
        // The space below is filled, or a sliver of a card's own buttons would show there.
        <div ref={ref} className="sticky bottom-0 -mx-2 bg-background px-2 py-2 md:pb-4">
          <fieldset
            aria-label="Selected cards"
            disabled={!armed}
            className="panel flex flex-wrap items-center gap-2 px-4 py-3 shadow-xl max-sm:*:grow"
          >
            <p className="grow max-sm:basis-full">
              <span className="font-medium">{count(selected.length, "card")} selected</span>
              {!allowable && (
                <span className="block text-xs text-muted-foreground">Some need an answer of their own.</span>
              )}
            </p>
            <Button variant="primary" disabled={!allowable} {...give("allow_once")}>
              Allow {selected.length} once
            </Button>
            <Button variant="danger" {...give("deny")}>
              Refuse {selected.length}
            </Button>
          </fieldset>
        </div>
      ) : (
        all.length > 1 && (
          <ConfirmButton
            label="Refuse all"
            question={`Refuse all ${all.length} cards?`}
            consequence="Nothing on them is done, and each bot is told."
            act={() => answer.mutateAsync({ cards: all, decision: "deny" })}
            refreshes={approvalsQuery.queryKey}
          />
        )
      )}
    </>
  );
}

/** Each succeeds or fails by itself. Returns a line for each that failed. */
async function answerAll(cards: Approval[], decision: Answer): Promise<string[]> {
  const failures: string[] = [];
  for (let from = 0; from < cards.length; from += MAX_AT_ONCE) {
    const batch = cards.slice(from, from + MAX_AT_ONCE);
    const versions = Object.fromEntries(batch.map(({ id, version }) => [id, version]));
    const { items } = await body(
      api.POST("/api/approvals", { body: { ids: Object.keys(versions), decision, versions } }),
    );
    failures.push(...items.flatMap(({ error }, index) => (error ? `${batch[index]?.action.summary}: ${error}` : [])));
  }
  return failures;
}
