import { Repeat, Shuffle } from "lucide-react";
import { memo, Suspense } from "react";
import { Button } from "@/components/Button";
import { Notice } from "@/components/Notice";
import { BriefCard } from "@/features/brief/BriefCard";
import { lazy } from "@/lib/lazy";
import { formatTime } from "@/lib/time";
import { Compaction } from "./Compaction";
import { OwnMessage } from "./OwnMessage";
import { ReplyActions } from "./ReplyActions";
import { Steps } from "./steps/Steps";
import type { Item, Outgoing } from "./thread/timeline";

const Markdown = lazy(async () => ({ default: (await import("./markdown/Markdown")).Markdown }));
const ApprovalCard = lazy(async () => ({ default: (await import("@/features/approvals/ApprovalCard")).ApprovalCard }));
const ReportCard = lazy(async () => ({ default: (await import("@/features/routines/ReportCard")).ReportCard }));
const PageCard = lazy(async () => ({ default: (await import("@/features/pages/PageCard")).PageCard }));
const Sources = lazy(async () => ({ default: (await import("./Sources")).Sources }));
const TaskCard = lazy(async () => ({ default: (await import("@/features/tasks/TaskCard")).TaskCard }));
const SuggestionsCard = lazy(async () => ({
  default: (await import("@/features/tasks/SuggestionsCard")).SuggestionsCard,
}));
const AgentWork = lazy(async () => ({ default: (await import("@/features/remote/AgentWork")).AgentWork }));

type Props = {
  item: Item;
  threadId?: string;
  isLast: boolean;
  /** A reply that is whole, and not a remark between two steps. */
  isAnswer: boolean;
  running: boolean;
  timeZone: string;
  /** Reports its own failure. */
  onAsk: (message: Outgoing) => void;
  /** Absent where a message cannot be reworded. */
  onSend?: (message: Outgoing) => Promise<unknown>;
};

export const TimelineItem = memo(({ item, threadId, isLast, isAnswer, running, timeZone, onAsk, onSend }: Props) => {
  switch (item.kind) {
    case "input":
      return item.byPerson ? (
        <OwnMessage item={item} timeZone={timeZone} onSend={onSend} />
      ) : (
        <p className="flex gap-2 [*+*>&]:mt-3 [*+*>&]:border-t [*+*>&]:pt-4 text-[0.8125rem] text-muted-foreground">
          <Repeat className="mt-0.5" />
          <span className="min-w-0 whitespace-pre-line">
            Started for you, {formatTime(item.at, "dayAndTime", timeZone)}: <bdi>{item.text}</bdi>
          </span>
        </p>
      );
    case "reply": {
      const { retry } = item;
      return (
        <div className="group/reply">
          <Suspense fallback={<p className="prose whitespace-pre-wrap">{item.text}</p>}>
            <Markdown text={item.text} streaming={isLast && running} />
          </Suspense>
          {item.cutOff && <p className="mt-1 text-xs text-muted-foreground">This reply was cut short.</p>}
          <Suspense>{item.sources && <Sources sources={item.sources} />}</Suspense>
          {isAnswer && (
            <ReplyActions
              text={item.text}
              isLast={isLast}
              onAgain={isLast && !running && retry ? () => onAsk(retry) : undefined}
            />
          )}
        </div>
      );
    }
    case "steps":
      return <Steps steps={item.steps} running={running} />;
    case "brief":
      return (
        <div data-read-from-top={isLast || undefined}>
          <BriefCard brief={item.brief} timeZone={timeZone} onAsk={(text) => onAsk({ text })} />
        </div>
      );
    case "task":
      return (
        <Suspense>
          <TaskCard id={item.id} report={item.report} />
        </Suspense>
      );
    case "page":
      return (
        <Suspense>
          <PageCard id={item.id} />
        </Suspense>
      );
    case "suggestions":
      return (
        <Suspense>
          <SuggestionsCard ids={item.ids} offered={item.offered} />
        </Suspense>
      );
    case "agent_work":
      return (
        <Suspense>
          <AgentWork items={item.items} stateIn={item.leftState ? threadId : undefined} />
        </Suspense>
      );
    case "report":
      return (
        <Suspense>
          <ReportCard report={item.report} />
        </Suspense>
      );
    case "approval":
      return (
        <Suspense>
          <div data-read-from-top={(isLast && item.approval.status === "pending") || undefined}>
            <ApprovalCard approval={item.approval} result={item.result} timeZone={timeZone} />
          </div>
        </Suspense>
      );
    case "error":
      return (
        <Notice
          tone="danger"
          action={isLast && !running && <Button onClick={() => onAsk(item.retry)}>Try again</Button>}
        >
          {item.message}
        </Notice>
      );
    case "compacted":
      return <Compaction summary={item.summary} />;
    case "fell_back":
      return (
        <p className="flex gap-2 text-[0.8125rem] text-muted-foreground" title={item.why}>
          <Shuffle className="mt-0.5" />
          <span className="min-w-0">The usual model is down, so {item.model} took over.</span>
        </p>
      );
    case "stopped":
      return <p className="text-xs text-muted-foreground">Stopped.</p>;
  }
});
