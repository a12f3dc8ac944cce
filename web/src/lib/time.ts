const STYLES = {
  time: { hour: "numeric", minute: "2-digit" },
  day: { weekday: "long", month: "long", day: "numeric" },
  shortDay: { month: "short", day: "numeric" },
  date: { dateStyle: "medium" },
  dayAndTime: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  weekdayAndTime: { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  hour: { hour: "numeric", hourCycle: "h23", numberingSystem: "latn" },
  exact: { dateStyle: "medium", timeStyle: "medium" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof STYLES;

// Making a format costs far more than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(style: TimeStyle, timeZone: string): Intl.DateTimeFormat {
  const key = `${style} ${timeZone}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(undefined, { ...STYLES[style], timeZone });
  formats.set(key, format);
  return format;
}

/** An instant in the browser's locale and the given zone. Text that is no time is returned as it is. */
export function formatTime(at: string, style: TimeStyle, timeZone: string): string {
  const date = new Date(at);
  return Number.isNaN(date.getTime()) ? at : formatFor(style, timeZone).format(date);
}

export function hourIn(at: string, timeZone: string): number {
  const parts = formatFor("hour", timeZone).formatToParts(new Date(at));
  return Number(parts.find(({ type }) => type === "hour")?.value);
}

/** The browser's own list leaves out UTC and aliases, which `current` may be. */
export function zonesWith(current: string): string[] {
  return [...new Set([current, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
}

/** One zone has several names, such as Asia/Kolkata and Asia/Calcutta. */
export function isBrowserZone(timeZone: string): boolean {
  return new Intl.DateTimeFormat(undefined, { timeZone }).resolvedOptions().timeZone === browserZone();
}

export function browserZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

const QUARTER_HOUR_MS = 15 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** A calendar date, such as 2027-01-02, in the browser's locale. */
export function dayName(date: string): string {
  return formatTime(date, "shortDay", "UTC");
}

export function everyDay({ firstDay, lastDay }: { firstDay: string; lastDay: string }): string[] {
  const first = Date.parse(firstDay);
  const length = (Date.parse(lastDay) - first) / DAY_MS + 1;
  return Array.from({ length }, (_, index) => new Date(first + index * DAY_MS).toISOString().slice(0, 10));
}

const calendar = (timeZone: string) => new Intl.DateTimeFormat("sv", { dateStyle: "short", timeZone });

/** The calendar date of an instant, as a date field spells it. Empty for text that is no time. */
export function dateIn(at: string, timeZone: string): string {
  return Number.isNaN(Date.parse(at)) ? "" : calendar(timeZone).format(new Date(at));
}

/** A date's first instant in a zone. It is looked for, since a change of the clocks can skip midnight. */
export function startOfDay(date: string, timeZone: string): string | undefined {
  const dates = calendar(timeZone);
  const midnight = Date.parse(date);
  for (let at = midnight - DAY_MS; at < midnight + DAY_MS; at += QUARTER_HOUR_MS) {
    if (dates.format(at) === date) return new Date(at).toISOString();
  }
}
