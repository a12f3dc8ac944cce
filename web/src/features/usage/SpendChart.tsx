import { useState } from "react";
import type { UsageReport } from "@/api/schema";
import { cx } from "@/lib/cx";
import { dayName, everyDay, money } from "./amounts";

export function SpendChart({ report }: { report: UsageReport }) {
  const days = everyDay(report, report.sums.byDay);
  const [pointed, setPointed] = useState<string>();
  const most = Math.max(...days.map(({ cost }) => cost));
  const shown = days.find(({ key }) => key === (pointed ?? report.lastDay));
  const height = (amount: number) => ({ height: amount > 0 ? `max(2px, ${(100 * amount) / most}%)` : 0 });
  const amount = (cost: number) => money(cost, report.currency);
  return (
    <figure className="panel space-y-3 p-4">
      <figcaption className="flex flex-wrap items-center gap-x-4 gap-y-1 text-[0.8125rem] text-muted-foreground">
        <span className="grow basis-full sm:basis-auto">
          {shown && (
            <>
              <span className="font-medium text-card-foreground tabular-nums">{amount(shown.cost)}</span>{" "}
              {shown.key === report.lastDay ? "today" : `on ${dayName(shown.key)}`}
            </>
          )}
        </span>
        <Key colour="bg-primary" name="In person" />
        <Key colour="bg-sun" name="Unattended" />
      </figcaption>
      <div aria-hidden className="space-y-1 text-xs text-muted-foreground">
        <p className="border-b border-dashed tabular-nums">{amount(most)}</p>
        <div className="flex h-36 gap-px border-b sm:gap-0.5" onPointerLeave={() => setPointed(undefined)}>
          {days.map(({ key, cost, unattendedCost }) => (
            <div
              key={key}
              onPointerEnter={() => setPointed(key)}
              className={cx(
                "flex min-w-0 flex-1 flex-col justify-end *:first:rounded-t-xs",
                key === pointed && "bg-muted",
              )}
            >
              {unattendedCost > 0 && <div className="bg-sun" style={height(unattendedCost)} />}
              <div className="bg-primary" style={height(cost - unattendedCost)} />
            </div>
          ))}
        </div>
        <p className="flex justify-between">
          <span>{dayName(report.firstDay)}</span>
          <span>{dayName(report.lastDay)}</span>
        </p>
      </div>
      <ul aria-label="Spend by day" className="sr-only">
        {report.sums.byDay.map(({ key, cost, unattendedCost }) => (
          <li key={key}>
            {dayName(key)}: {amount(cost)}, of which {amount(unattendedCost)} unattended
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Key({ colour, name }: { colour: string; name: string }) {
  return (
    <span className="flex items-center gap-1.5">
      <span className={`size-2.5 rounded-xs ${colour}`} /> {name}
    </span>
  );
}
