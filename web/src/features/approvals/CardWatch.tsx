import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { refresh } from "@/api/queryClient";
import type { Approval } from "@/api/schema";
import { useBotName } from "@/features/bots/queries";
import { threadPlace } from "@/features/chat/thread/address";
import { inboxQuery } from "@/features/inbox/queries";
import { approvalsQuery } from "./queries";

/** On every screen: tells a screen reader of each new card, and keeps this browser's tabs agreed on which still wait. */
export function CardWatch() {
  const cards = useQuery(inboxQuery).data?.cards;
  const news = useNewest(cards);
  const botName = useBotName();
  useOtherTabs(cards?.map(({ id, version }) => `${id} ${version}`).join());
  return (
    <p role="status" className="sr-only">
      {news && (
        <span key={news.id}>
          {botName(news.botId)} asks for your decision in {threadPlace(news.threadId)}.
        </span>
      )}
    </p>
  );
}

/** The last card to arrive, for as long as it waits. */
function useNewest(cards: Approval[] | undefined): Approval | undefined {
  const [state, setState] = useState<{ cards?: Approval[]; newest?: string }>({ cards });
  if (cards !== state.cards) {
    const arrived = cards?.findLast(({ id }) => state.cards?.every((known) => known.id !== id));
    setState({ cards, newest: arrived?.id ?? state.newest });
  }
  return cards?.find(({ id }) => id === state.newest);
}

/** Each tab says what it has when that changes, and any that has something else asks the server again. */
function useOtherTabs(waiting: string | undefined): void {
  useEffect(() => {
    if (waiting === undefined) return;
    const tabs = new BroadcastChannel("cards");
    tabs.onmessage = ({ data }) => {
      if (data !== waiting) void refresh(approvalsQuery.queryKey);
    };
    tabs.postMessage(waiting);
    return () => tabs.close();
  }, [waiting]);
}
