import { useRouter } from "@tanstack/react-router";
import { Suspense, useEffect, useEffectEvent } from "react";
import { lazy } from "@/lib/lazy";
import { showComputer, showReading, useShown, WIDE } from "./shown";

const ComputerPane = lazy(async () => ({
  default: (await import("@/features/computer/live/ComputerPane")).ComputerPane,
}));
const MailPane = lazy(async () => ({ default: (await import("@/features/brief/mail/MailPane")).MailPane }));
const PagePane = lazy(async () => ({ default: (await import("./PagePane")).PagePane }));
const TimelinePane = lazy(async () => ({
  default: (await import("@/features/tasks/timeline/TimelinePane")).TimelinePane,
}));

/** The second column: the live computer, a mail, a page, or what a task did. */
export function Beside() {
  const { computer, reading } = useShown();
  const router = useRouter();
  // A mail stays while its reply is drafted in the chat.
  const onLeave = useEffectEvent((path: string) => {
    if (reading?.kind !== "mail" || path !== "/" || !matchMedia(WIDE).matches) showReading();
  });
  useEffect(
    () =>
      router.subscribe("onBeforeLoad", ({ pathChanged, toLocation }) => pathChanged && onLeave(toLocation.pathname)),
    [router],
  );
  // Whoever signs in next finds nothing open.
  useEffect(() => () => showComputer(), []);
  return (
    <>
      <div className={reading ? "hidden" : "contents"}>
        <Suspense>
          {computer && <ComputerPane key={`${computer.botId}/${computer.threadId}`} place={computer} />}
        </Suspense>
      </div>
      <Suspense>
        {reading?.kind === "mail" && <MailPane opened={reading} />}
        {reading?.kind === "page" && <PagePane key={reading.id} id={reading.id} />}
        {reading?.kind === "task" && <TimelinePane key={reading.threadId} threadId={reading.threadId} />}
      </Suspense>
    </>
  );
}
