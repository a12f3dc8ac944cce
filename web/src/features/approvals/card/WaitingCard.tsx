import { Pencil } from "lucide-react";
import { Suspense, useState } from "react";
import { Button } from "@/components/Button";
import { Skeleton } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Verbatim } from "@/components/Verbatim";
import { useBotName } from "@/features/bots/queries";
import { formatTime } from "@/lib/time";
import { ActionDetails } from "./ActionDetails";
import { DraftEditor } from "./DraftEditor";
import { FindingsNotice } from "./FindingsNotice";
import { Heading } from "./Heading";
import { KINDS } from "./kinds";
import type { Card } from "./useCard";

/** Nothing on it is folded or cut, and the answers come last, so they are reached only past all of it. */
export function WaitingCard({ card, timeZone }: { card: Card; timeZone: string }) {
  const { approval, edit, respond, sending } = card;
  const [editing, setEditing] = useState(false);
  const { asks, Answers } = KINDS[approval.kind];
  const botName = useBotName();
  const showEditor = (shown: boolean) => {
    if (edit.isError) edit.reset();
    setEditing(shown);
  };
  return (
    <article
      aria-label={`Approval: ${approval.action.summary}`}
      tabIndex={-1}
      data-waiting-card
      className="panel overflow-hidden border-sun/70 shadow-card ring-4 ring-sun/10"
    >
      <header className="space-y-1.5 border-b bg-sun/8 px-4 py-3.5 md:px-5">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="eyebrow min-w-0 text-attention">
            <bdi>{botName(approval.botId)}</bdi> · <span>{asks}</span>
          </span>
          <span className="text-xs text-muted-foreground">
            {approval.version > 1 && "Edited by you · "}
            until {formatTime(approval.expiresAt, "dayAndTime", timeZone)}
          </span>
        </p>
        <h2 className="flex gap-2.5 text-[0.9375rem]/5">
          <Heading approval={approval} />
        </h2>
        <p className="text-muted-foreground">
          <Verbatim text={approval.reason} />
        </p>
      </header>
      <div className="space-y-4 p-4 md:px-5">
        <Suspense fallback={<Skeleton />}>
          {editing ? (
            <DraftEditor approval={approval} edit={edit} onClose={() => showEditor(false)} />
          ) : (
            <>
              <ActionDetails approval={approval}>
                {approval.editable.length > 0 && (
                  <Button variant="ghost" className="absolute -end-2 -top-3 md:-top-2" onClick={() => showEditor(true)}>
                    <Pencil /> Edit
                  </Button>
                )}
              </ActionDetails>
              <FindingsNotice approval={approval} edit={edit} />
              <ErrorNotice error={card.error ?? edit.error} />
              <Answers key={approval.version} approval={approval} respond={respond} sending={sending} />
            </>
          )}
        </Suspense>
      </div>
    </article>
  );
}
