import { useInfiniteQuery } from "@tanstack/react-query";
import { History as HistoryIcon } from "lucide-react";
import { api } from "@/api/client";
import type { MemoryChange } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { Button } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Rows } from "@/components/Rows";
import { useBotName } from "@/features/bots/queries";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { Forget } from "../facts/Forget";
import { PASSES } from "../passes/wording";
import { changesQuery, useMemoryWrite } from "../queries";
import { Diff } from "./Diff";

export function History() {
  const history = useInfiniteQuery(changesQuery);
  return (
    <Loaded query={history}>
      {(changes) =>
        changes.length === 0 ? (
          <Empty icon={HistoryIcon} title="No changes yet">
            Each change to your memory shows here, and can be reverted.
          </Empty>
        ) : (
          <div className="space-y-4">
            <Rows>
              {changes.map((change) => (
                <Change key={change.id} change={change} reverted={changes.some((it) => it.reverts === change.id)} />
              ))}
            </Rows>
            {history.hasNextPage && (
              <Button busy={history.isFetchingNextPage} onClick={() => history.fetchNextPage()}>
                Show older changes
              </Button>
            )}
          </div>
        )
      }
    </Loaded>
  );
}

function Change({ change, reverted }: { change: MemoryChange; reverted: boolean }) {
  const { id, at, author, diffs } = change;
  const botName = useBotName();
  const { timezone } = usePerson();
  const revert = useMemoryWrite(() => api.POST("/api/memory/changes/{id}/revert", { params: { path: { id } } }));
  const who = author.type === "pass" ? "Upkeep" : author.type === "bot" ? botName(author.id) : "You";
  // A fact whose addition was reverted is in no list, so it can be forgotten only from here.
  const subject = diffs.length === 1 ? diffs[0]?.of : undefined;
  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex items-center gap-2">
        <p className="grow">
          <span className="font-medium">{`${who} ${deed(change)}`}</span>
          <span className="block text-[0.8125rem] text-muted-foreground">{formatTime(at, "dayAndTime", timezone)}</span>
        </p>
        {subject?.type === "memory" && subject.removed && <Forget id={subject.id} />}
        {reverted ? (
          <Badge>Reverted</Badge>
        ) : (
          <Button busy={revert.isPending} onClick={() => revert.mutate()}>
            Revert
          </Button>
        )}
      </div>
      {diffs.map((diff, index) => (
        <Diff key={index} diff={diff} />
      ))}
      <ErrorNotice error={revert.error} />
    </li>
  );
}

function deed({ reverts, diffs: [first, ...more] }: MemoryChange): string {
  if (reverts) return "reverted a change";
  if (more.length > 0) return `merged ${more.length} facts`;
  if (first?.of.type === "summary") return "rewrote the summary";
  if (first?.of.type === "pass") return `changed “${PASSES[first.of.pass].title}”`;
  return first?.spans.every(({ kind }) => kind === "added") ? "added a fact" : "changed a fact";
}
