import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { useState } from "react";
import { api, body } from "@/api/client";
import type { UsageReport } from "@/api/schema";
import { DayChart } from "@/components/DayChart";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { Notice } from "@/components/Notice";
import { Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Segmented } from "@/components/Segmented";
import { compact, money } from "./amounts";
import { Bar } from "./Bar";
import { Breakdown } from "./Breakdown";
import { Calls } from "./Calls";
import { Figures } from "./Figures";

const SPANS = [
  ["7", "7 days"],
  ["30", "30 days"],
  ["90", "90 days"],
] as const;
const SCOPES = { unattended: "Unattended work", person: "All your work", team: "The whole team" };

export function Spending({ isTeam }: { isTeam: boolean }) {
  const [days, setDays] = useState<(typeof SPANS)[number][0]>("30");
  const query = useInfiniteQuery({
    queryKey: ["usage", isTeam, days],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET(isTeam ? "/api/admin/usage" : "/api/usage", { params: { query: { days: +days, cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.reduce(withNextPage),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  return (
    <Loaded query={query}>
      {(report) => (
        <>
          <Section title="Spend" about="Worked out from tokens and prices, by UTC day. The provider's bill may differ.">
            <Segmented label="Span" value={days} options={SPANS} onChange={setDays} />
            {report.sums.total.calls > 0 ? (
              <>
                <Sums report={report} isTeam={isTeam} />
                <Breakdown report={report} isTeam={isTeam} more={query} />
              </>
            ) : (
              <Empty icon={ChartColumn} title="No model has been called in this time" />
            )}
          </Section>
          {report.caps.length > 0 && <Caps report={report} />}
          {!isTeam && <Calls currency={report.currency} />}
        </>
      )}
    </Loaded>
  );
}

/** Someone whose spending has moved them to the next page meanwhile is listed once. */
function withNextPage(report: UsageReport, { sums: more }: UsageReport): UsageReport {
  const join = (list: "byPerson" | "byBot") => [
    ...new Map([...report.sums[list], ...more[list]].map((spend) => [spend.key, spend])).values(),
  ];
  return { ...report, sums: { ...report.sums, byPerson: join("byPerson"), byBot: join("byBot") } };
}

function Sums({ report, isTeam }: { report: UsageReport; isTeam: boolean }) {
  const { calls, cost, unattendedCost, unpricedCost, inputTokens, cachedTokens, outputTokens } = report.sums.total;
  const amount = (value: number) => money(value, report.currency);
  const share = (part: number, whole: number) => (part / (whole || 1)).toLocaleString(undefined, { style: "percent" });
  return (
    <>
      <Figures
        figures={[
          { label: "Cost", value: amount(cost), detail: `${share(unattendedCost, cost)} unattended` },
          { label: "Model calls", value: compact(calls) },
          {
            label: "Tokens in",
            value: compact(inputTokens),
            detail: `${share(cachedTokens, inputTokens)} from the cache`,
          },
          { label: "Tokens out", value: compact(outputTokens) },
        ]}
      />
      <DayChart
        title="Spend by day"
        span={report}
        days={new Map(report.sums.byDay.map((day) => [day.key, day]))}
        format={amount}
        series={[
          ["In person", (day) => day.cost - day.unattendedCost],
          ["Unattended", (day) => day.unattendedCost],
        ]}
      />
      {unpricedCost > 0 && (
        <Notice>
          {amount(unpricedCost)} of this is a guess: it is for models with no price, counted at the stand-in price.
          {isTeam && " Give them one under Caps and prices."}
        </Notice>
      )}
    </>
  );
}

function Caps({ report: { caps, currency } }: { report: UsageReport }) {
  return (
    <Section title="Caps" about="At a cap, work stops and says so. Mail that cannot be sorted then needs you.">
      <Rows>
        {caps.map(({ scope, period, limit, spent }) => (
          <Bar
            key={scope + period}
            name={`${SCOPES[scope]}, ${period === "daily" ? "today" : "this month"}`}
            value={`${money(spent, currency)} of ${money(limit, currency)}`}
            share={spent >= limit ? 1 : spent / limit}
            isAlarming={spent >= limit}
            detail={spent >= limit ? "Reached" : undefined}
          />
        ))}
      </Rows>
    </Section>
  );
}
