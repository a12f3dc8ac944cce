import { useQuery } from "@tanstack/react-query";
import { Monitor, X } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { api, hasStatus } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { Badge } from "@/components/Badge";
import { Button, IconButton } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { ErrorNotice } from "@/components/Notice";
import { approvalsQuery } from "@/features/approvals/queries";
import { type Place, showComputer } from "@/features/beside/shown";
import { CONTROL_KEY, useControl } from "../useControl";
import { AddressBar } from "./AddressBar";
import { inputQueue } from "./inputQueue";
import { RequestStrip } from "./RequestStrip";
import { Stage } from "./Stage";
import { useScreen } from "./useScreen";

/** A thread's tab, live: beside the thread where there is room, and over it where there is not. */
export function ComputerPane({ place }: { place: Place }) {
  const { screen, lost, refusal } = useScreen(place);
  const { driving, change } = useControl(place.botId);
  const { send, error } = useInput(place);
  const keyboard = useRef<HTMLTextAreaElement>(null);
  const wheel = useRef<HTMLButtonElement>(null);
  const request = useQuery(approvalsQuery).data?.find(
    ({ kind, threadId }) => threadId === place.threadId && (kind === "help" || kind === "sign_in"),
  );
  const pane = useRef<HTMLElement>(null);
  useEffect(() => pane.current?.focus(), []);

  function close() {
    if (driving) change.mutate(false);
    showComputer();
  }

  return (
    <aside
      ref={pane}
      tabIndex={-1}
      aria-label="Computer"
      className="flex flex-col bg-background outline-none max-lg:fixed max-lg:inset-0 max-lg:z-10 lg:w-[45%] lg:shrink-0 lg:border-s"
    >
      <div className="flex h-13 shrink-0 items-center gap-2 border-b ps-4 pe-1.5 md:pe-3">
        <h2 className="font-semibold max-sm:sr-only">Computer</h2>
        <span role="status" className="grow">
          {lost ? (
            <Badge tone="attention">Reconnecting…</Badge>
          ) : driving ? (
            <Badge tone="attention">You have the wheel</Badge>
          ) : (
            screen && <Badge tone="success">Live</Badge>
          )}
        </span>
        <Button ref={wheel} onClick={() => change.mutate(!driving)}>
          {driving ? "Hand back" : "Take the wheel"}
        </Button>
        <IconButton icon={X} label={driving ? "Hand back and close" : "Close the computer"} onClick={close} />
      </div>
      <AddressBar url={screen?.url} driving={driving} send={send} onKeyboard={() => keyboard.current?.focus()} />
      <div className="relative min-h-0 grow overflow-hidden bg-muted">
        {screen && (
          <Stage
            screen={screen}
            driving={driving}
            send={send}
            keyboard={keyboard}
            onLeave={() => wheel.current?.focus()}
          />
        )}
        {screen === null && (
          <div className="p-4">
            <Empty icon={Monitor} title="No page is open">
              {driving
                ? "Enter an address above. The bot stays signed in wherever you sign in."
                : "When the bot opens a page in this conversation, you see it here as it works."}
            </Empty>
          </div>
        )}
        <div className="absolute inset-x-3 bottom-3 rounded-lg bg-card shadow-card empty:hidden">
          <ErrorNotice error={refusal ?? change.error ?? (driving ? error : undefined)} />
        </div>
      </div>
      {request && <RequestStrip key={request.id} approval={request} />}
    </aside>
  );
}

function useInput({ botId, threadId }: Place) {
  const [error, setError] = useState<Error>();
  const send = useMemo(() => {
    const params = { path: { id: botId } };
    return inputQueue(
      (inputs) => api.POST("/api/bots/{id}/computer/input", { params, body: { threadId, inputs } }),
      (failure) => {
        const hasEnded = hasStatus(failure, 409);
        if (hasEnded) void refresh(CONTROL_KEY);
        setError(hasEnded ? undefined : failure);
      },
    );
  }, [botId, threadId]);
  return { send, error };
}
