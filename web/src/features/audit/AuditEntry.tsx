import { ChevronRight } from "lucide-react";
import { memo, useState } from "react";
import type { AuditRow } from "@/api/schema";
import { Badge, type Tone } from "@/components/Badge";
import { RuleText } from "@/components/RuleText";
import { Verbatim } from "@/components/Verbatim";
import { formatTime } from "@/lib/time";
import { humanize } from "@/lib/words";
import { VERDICTS } from "./verdicts";

/** By a decision's verdict, or by the last word of an outcome's type. */
const BADGES: Record<string, { label: string; tone: Tone }> = {
  allow: { label: VERDICTS.allow, tone: "success" },
  ask: { label: VERDICTS.ask, tone: "attention" },
  deny: { label: VERDICTS.deny, tone: "danger" },
  succeeded: { label: "Done", tone: "neutral" },
  failed: { label: "Failed", tone: "danger" },
};

/** The default policy's one rule, which would be on nearly every row and explain none. */
const ALLOWS_ALL = "true";

export const AuditEntry = memo(({ row, timeZone }: { row: AuditRow; timeZone: string }) => {
  const [open, setOpen] = useState(false);
  const badge = BADGES[row.verdict ?? row.eventType.replace(/.*[._]/, "")];
  const summary = typeof row.payload.summary === "string" ? row.payload.summary : humanize(row.eventType);
  const dryRun = row.payload.dryRun as { verdict: string; rule: string | null } | undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: its batch stands between it and the list
    <div role="listitem" className="border-t">
      <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="grid list-none grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 gap-y-1 px-4 py-2.5 -outline-offset-2 hover:bg-muted/60 lg:grid-cols-[11rem_minmax(0,1fr)_6.5rem]">
          <time dateTime={row.at} className="text-[0.8125rem]/5 text-muted-foreground tabular-nums">
            {formatTime(row.at, "exact", timeZone)}
          </time>
          <span className="space-y-0.5 max-lg:order-last max-lg:col-span-2">
            <span className="block font-medium">
              <Verbatim text={summary} />
            </span>
            <span className="block text-xs/5 text-muted-foreground">
              {[row.eventType, row.actorEmail, row.botId].filter(Boolean).join(" · ")}
              {row.rule && !(row.verdict === "allow" && row.rule === ALLOWS_ALL) && (
                <>
                  {" · rule "}
                  <RuleText rule={row.rule} />
                </>
              )}
            </span>
            {dryRun && (
              <span className="block text-xs/5 text-attention">
                Dry run: the policy would have {dryRun.verdict === "ask" ? "asked first" : "refused this"}
                {dryRun.rule && dryRun.rule !== row.rule && (
                  <>
                    {", by "}
                    <RuleText rule={dryRun.rule} />
                  </>
                )}
              </span>
            )}
          </span>
          <span className="flex items-center justify-end gap-2">
            {badge && <Badge tone={badge.tone}>{badge.label}</Badge>}
            <ChevronRight className="my-0.5 text-muted-foreground group-open:rotate-90" />
          </span>
        </summary>
        {open && (
          <pre className="border-t bg-muted px-4 py-3 text-xs/5 whitespace-pre-wrap">
            <Verbatim text={JSON.stringify(row, null, 2)} />
          </pre>
        )}
      </details>
    </div>
  );
});
