import { useMutation } from "@tanstack/react-query";
import { startTransition, useEffect, useEffectEvent, useMemo, useReducer, useState } from "react";
import { api, body } from "@/api/client";
import { refresh } from "@/api/queryClient";
import type { ThreadEvent } from "@/api/schema";
import { approvalsQuery } from "@/features/approvals/queries";
import { botsQuery, skillsQuery } from "@/features/bots/queries";
import { PAGES } from "@/features/pages/queries";
import { useVisible } from "@/lib/useVisible";
import { firstLog } from "./firstLog";
import { follow } from "./follow";
import { applyEvent, type Log, type LogEvent, lastSeq } from "./log";

/** A thread's live log. Give the calling component the id as its key. */
export function useThread(id: string) {
  const [log, apply] = useReducer((log: Log, events: LogEvent[]) => events.reduce(applyEvent, log), id, firstLog);
  const [reconnecting, setReconnecting] = useState(false);
  const [refusal, setRefusal] = useState<Error>();
  const visible = useVisible();

  const after = useEffectEvent(() => lastSeq(log));
  const onEvents = useEffectEvent((events: ThreadEvent[]) => {
    apply(events);
    setReconnecting(false);
    if (!log.loaded) return;
    // A page that is open beside the thread shows each revision.
    if (events.some(changesPage)) void refresh(PAGES);
    if (!events.some(changesCards)) return;
    // An allowed card may have saved a bot or a skill.
    for (const { queryKey } of [approvalsQuery, botsQuery, skillsQuery]) void refresh(queryKey);
  });

  // A browser allows six HTTP/1.1 connections to a server, so a hidden tab gives its own back.
  useEffect(() => {
    if (!visible) return;
    const controller = new AbortController();
    const follower = { after, onEvents, onLost: () => setReconnecting(true), onRefused: setRefusal };
    void follow(id, follower, controller.signal);
    return () => controller.abort();
  }, [id, visible]);

  const before = log.entries[0]?.seq ?? 1;
  const { mutate, variables, data, error } = useMutation({
    mutationFn: (before: number) =>
      body(api.GET("/api/threads/{id}/entries", { params: { path: { id }, query: { before } } })),
    onSuccess: ({ items }) => startTransition(() => apply([{ type: "earlier", entries: items }])),
  });

  // Until the page is in the log, not just fetched: an edge that is busy when it moves would not ask again.
  const isPending = variables === before && !error && data?.items.length !== 0;
  const earlier = useMemo(
    () => (before > 1 ? { load: () => mutate(before), isPending, from: before } : undefined),
    [before, mutate, isPending],
  );

  return { log, reconnecting, error: refusal ?? error, earlier };
}

function changesCards(event: ThreadEvent): boolean {
  return event.type === "entry" && ["asked", "edited", "answered"].includes(event.entry.type);
}

function changesPage(event: ThreadEvent): boolean {
  return event.type === "entry" && event.entry.type === "result" && event.entry.result.card?.type === "page";
}
