import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import type { Approval } from "@/api/schema";
import { Checkbox } from "@/components/Checkbox";
import { Empty } from "@/components/Empty";
import { FirstFew } from "@/components/FirstFew";
import { Loaded } from "@/components/Loaded";
import { usePerson } from "@/features/session/session";
import { ApprovalCard } from "../ApprovalCard";
import { confirmAnswer } from "../confirmAnswer";
import { approvalsQuery } from "../queries";
import { useFocusOnNextCard } from "../useFocusOnNextCard";
import { Origin } from "./Origin";
import { SeveralAnswers } from "./SeveralAnswers";

const CARDS_AT_A_TIME = 20;

/** An edit makes another card of it, which is no longer selected. */
const keyOf = ({ id, version }: Approval) => `${id} ${version}`;

export function Waiting() {
  const { timezone } = usePerson();
  const waiting = useQuery(approvalsQuery);
  useFocusOnNextCard(waiting.data);
  const [keys, setKeys] = useState<string[]>([]);
  const select = (key: string, on: boolean) => setKeys(on ? [...keys, key] : keys.filter((other) => other !== key));
  const selected = waiting.data?.filter((card) => keys.includes(keyOf(card))) ?? [];
  return (
    <Loaded query={waiting}>
      {(cards) => (
        <div className="space-y-7">
          {cards.length === 0 && <Empty icon={CircleCheck} title="Nothing is waiting" />}
          <FirstFew items={cards} step={CARDS_AT_A_TIME} noun="cards">
            {(shown) =>
              shown.map((approval) => (
                <div key={approval.id} className="space-y-2 [&_:is(a,input)]:scroll-mb-40">
                  {/* The selection's bar may cover a card's own buttons. */}
                  <fieldset disabled={selected.length > 0} className="min-w-0">
                    <ApprovalCard approval={approval} timeZone={timezone} onAnswered={confirmAnswer} />
                  </fieldset>
                  {/* The box comes after its card, and none selects all: nothing is allowed without passing the eye. */}
                  <div className="flex flex-wrap items-center justify-between gap-x-4 ps-1">
                    {cards.length > 1 && (
                      <Checkbox checked={keys.includes(keyOf(approval))} onChange={(on) => select(keyOf(approval), on)}>
                        Select<span className="sr-only"> {approval.action.summary}</span>
                      </Checkbox>
                    )}
                    <Origin approval={approval} />
                  </div>
                </div>
              ))
            }
          </FirstFew>
          <SeveralAnswers all={cards} selected={selected} />
        </div>
      )}
    </Loaded>
  );
}
