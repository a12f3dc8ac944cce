import { useState } from "react";
import type { Spend, UsageReport } from "@/api/schema";
import { Button } from "@/components/Button";
import { Rows } from "@/components/Rows";
import { Segmented } from "@/components/Segmented";
import { useBotName } from "@/features/bots/queries";
import { count, humanize } from "@/lib/words";
import { compact, money } from "./amounts";
import { Bar } from "./Bar";

const LISTS = [
  ["byPerson", "Person"],
  ["byBot", "Bot"],
  ["byInitiator", "Origin"],
  ["byPurpose", "Work"],
  ["byModel", "Model"],
] as const;
type List = (typeof LISTS)[number][0];

export const WORDS: Record<string, string> = {
  person: "Asked in person",
  routine: "Routines and mail",
  responsibility: "Responsibilities",
  handoff: "Tasks and hand-offs",
  memory: "Research and memory",
  turn: "Replies and steps",
  triage: "Sorting mail",
  review: "Reviewing actions",
  compaction: "Shortening threads",
  speech: "Dictation and reading aloud",
  embedding: "Indexing for search",
  background: "Background passes",
};

type Props = {
  report: UsageReport;
  isTeam: boolean;
  more: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
};

export function Breakdown({ report: { sums, currency }, isTeam, more }: Props) {
  const [list, setList] = useState<List>(isTeam ? "byPerson" : "byPurpose");
  // People and bots are paged together, so the shorter of the two lists has ended.
  const isCut = more.hasNextPage && sums[list].length === Math.max(sums.byPerson.length, sums.byBot.length);
  const botName = useBotName();
  function nameOf({ key, name }: Spend): string {
    if (list === "byPerson") return name ?? "A removed person";
    if (list === "byBot") return key ? botName(key) : "No bot";
    return list === "byModel" ? key : (WORDS[key] ?? humanize(key));
  }
  return (
    <>
      <Segmented<List> label="Group by" value={list} options={isTeam ? LISTS : LISTS.slice(1)} onChange={setList} />
      <Rows>
        {sums[list].map((spend) => (
          <Bar
            key={spend.key}
            name={nameOf(spend)}
            value={money(spend.cost, currency)}
            share={spend.cost / sums.total.cost}
            detail={`${count(spend.calls, "call")} · ${compact(spend.inputTokens)} tokens in, ${compact(spend.outputTokens)} out`}
          />
        ))}
      </Rows>
      {isCut && (
        <Button busy={more.isFetchingNextPage} onClick={() => more.fetchNextPage()}>
          Show more
        </Button>
      )}
    </>
  );
}
