import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { api } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { AfterFirstFrame } from "@/app/FirstFrame";
import { TopBar } from "@/app/TopBar";
import { Badge } from "@/components/Badge";
import { Button } from "@/components/Button";
import { unlessBusy } from "@/components/busy";
import { Skeleton } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Spinner } from "@/components/Spinner";
import { skillsQuery } from "@/features/bots/queries";
import { ComputerButton } from "@/features/computer/ComputerButton";
import { usePerson } from "@/features/session/session";
import { newId } from "@/lib/newId";
import { Announcer } from "./Announcer";
import { Composer } from "./composer/Composer";
import { conversationsQuery } from "./conversations";
import { upload } from "./files/upload";
import { Transcript, useTranscript } from "./scroll/Transcript";
import { TimelineItem } from "./TimelineItem";
import { isRunning } from "./thread/log";
import { type Item, type Outgoing, replyChips, replyItem, timeline } from "./thread/timeline";
import { useThread } from "./thread/useThread";
import { useReachableBots } from "./useReachableBots";

type Props = {
  threadId: string;
  /** Without it the server picks: the thread's own bot, or its channel's first. */
  botId?: string;
  channelId?: string;
  title: string;
  about?: string;
  /** Whom a message goes to, where the title does not say. */
  to?: string;
  /** Shown while the thread has nothing in it. */
  empty: ReactNode;
  /** Shown after the last message. */
  footer?: ReactNode;
  /** In the top bar. */
  actions?: ReactNode;
  suggestions?: string[];
};

/** One thread. Give it `threadId` as its key. */
export function Chat(props: Props) {
  const { threadId, botId, channelId, title, about, to = title, empty, footer, actions, suggestions } = props;
  const person = usePerson();
  const skills = useQuery(skillsQuery).data ?? [];
  const { log, reconnecting, error, earlier } = useThread(threadId);
  const bots = useReachableBots(botId);
  const running = isRunning(log);

  const stored = useMemo(() => timeline(log.entries), [log.entries]);
  const writing = log.streaming && replyItem(log.streaming.id, log.streaming.text);
  const items = [
    ...stored.filter((item) => !isWaiting(item)),
    ...(writing ? [writing] : []),
    ...stored.filter(isWaiting),
  ];
  const chips = running ? [] : replyChips(log.entries);
  const last = items.findLast((item) => !isWaiting(item));
  const busyWithStep = last?.kind === "steps" && !last.steps.at(-1)?.result;
  const isAnswer = (item: Item, next?: Item) =>
    !(running && item === last) && next?.kind !== "steps" && next?.kind !== "approval";

  const view = useTranscript(log.loaded ? items : []);

  const params = { path: { id: threadId } };
  async function send(message: Outgoing) {
    await api.POST("/api/threads/{id}/messages", { params, body: { id: newId(), ...message, botId, channelId } });
    if (log.entries.length === 0) void refresh(conversationsQuery.queryKey);
    view.toEnd();
  }
  const stop = useMutation({ mutationFn: () => api.POST("/api/threads/{id}/stop", { params }) });
  const { mutate: ask, error: askError, isPending: asking } = useMutation({ mutationFn: send });
  const { mutateAsync: resend } = useMutation({ mutationFn: send });

  return (
    <>
      <TopBar title={title}>
        <h1 dir="auto" className="truncate font-semibold">
          {title}
        </h1>
        <p className="grow basis-0 truncate text-muted-foreground max-md:invisible">{about}</p>
        <span role="status" className="pe-2">
          {reconnecting && <Badge tone="attention">Reconnecting…</Badge>}
        </span>
        <AfterFirstFrame>
          <ComputerButton threadId={threadId} botId={botId} channelId={channelId} />
        </AfterFirstFrame>
        {actions}
      </TopBar>
      <Transcript
        view={view}
        latest={last}
        earlier={log.loaded ? earlier : undefined}
        before={
          <>
            <ErrorNotice error={error} />
            {!log.loaded && !error && <Skeleton />}
            {log.loaded && items.length === 0 && empty}
          </>
        }
        draw={(item, index) => (
          <TimelineItem
            item={item}
            threadId={threadId}
            isLast={item === last}
            isAnswer={isAnswer(item, items[index + 1])}
            running={running}
            timeZone={person.timezone}
            onAsk={ask}
            onSend={resend}
          />
        )}
        after={
          <>
            {running && !log.streaming && !busyWithStep && (
              <p className="flex items-center gap-2 text-[0.8125rem] text-muted-foreground">
                <Spinner /> Thinking
              </p>
            )}
            {chips.length > 0 && (
              <fieldset aria-label="Suggested replies" disabled={asking} className="flex flex-wrap justify-end gap-2">
                {chips.map((text) => (
                  <Button
                    key={text}
                    dir="auto"
                    className="rounded-full!"
                    onClick={() => ask({ text, suggested: true })}
                  >
                    {text}
                  </Button>
                ))}
              </fieldset>
            )}
            {log.loaded && footer}
          </>
        }
      >
        <ErrorNotice error={askError ?? (running ? stop.error : null)} />
        {suggestions && (
          <div className="relative -mx-1 flex items-center gap-2 overflow-x-auto p-1">
            <span className="text-xs text-muted-foreground max-sm:sr-only">Try</span>
            {suggestions.map((text) => (
              <Button key={text} {...unlessBusy(running, () => ask({ text }))}>
                {text}
              </Button>
            ))}
          </div>
        )}
        <Composer
          draftKey={`${person.id}:${threadId}`}
          to={to}
          skills={skills}
          bots={bots}
          onSend={send}
          onUpload={(file) => upload(threadId, file)}
          onStop={running ? () => stop.mutate() : undefined}
        />
      </Transcript>
      {log.loaded && <Announcer last={last} running={running} />}
    </>
  );
}

function isWaiting(item: Item): boolean {
  return item.kind === "input" && item.waiting;
}
