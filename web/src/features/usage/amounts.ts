import type { Spend, UsageReport } from "@/api/schema";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A fraction of a cent keeps two digits, so that it does not read as free. */
export function money(amount: number, currency: string): string {
  const digits = amount > 0 && amount < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString(undefined, { style: "currency", currency, currencyDisplay: "narrowSymbol", ...digits });
}

export function compact(count: number): string {
  return count.toLocaleString(undefined, { notation: "compact", maximumFractionDigits: 1 });
}

export function dayName(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC" });
}

type Day = Pick<Spend, "key" | "cost" | "unattendedCost">;

/** The server leaves out days with no call. */
export function everyDay({ firstDay, lastDay }: Pick<UsageReport, "firstDay" | "lastDay">, known: Day[]): Day[] {
  const first = Date.parse(firstDay);
  return Array.from({ length: (Date.parse(lastDay) - first) / DAY_MS + 1 }, (_, index) => {
    const key = new Date(first + index * DAY_MS).toISOString().slice(0, 10);
    return known.find((day) => day.key === key) ?? { key, cost: 0, unattendedCost: 0 };
  });
}
