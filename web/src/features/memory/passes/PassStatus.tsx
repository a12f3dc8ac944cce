import { api } from "@/api/client";
import type { PassView } from "@/api/schema";
import { Button } from "@/components/Button";
import { ErrorNotice, Notice } from "@/components/Notice";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { useMemoryWrite } from "../queries";

export function PassStatus({ view: { pass, settings, ranAt, nextAt, error } }: { view: PassView }) {
  const { timezone } = usePerson();
  const run = useMemoryWrite(() => api.POST("/api/memory/passes/{pass}/run", { params: { path: { pass } } }));
  const when = (at: string) => formatTime(at, "dayAndTime", timezone);
  const next = nextAt ? `Next: ${when(nextAt)}.` : "It runs when your facts have changed.";
  return (
    <div className="space-y-3">
      {error && <Notice tone="attention">The last run failed. {error}</Notice>}
      <ErrorNotice error={run.error} />
      <div className="flex items-center gap-3">
        <Button disabled={!settings.enabled} busy={run.isPending} onClick={() => run.mutate()}>
          Run now
        </Button>
        <p className="text-[0.8125rem] text-muted-foreground">
          {ranAt && `Last run: ${when(ranAt)}. `}
          {settings.enabled ? next : "It is turned off."}
        </p>
      </div>
    </div>
  );
}
