const STYLES = {
  time: { hour: "numeric", minute: "2-digit" },
  day: { weekday: "long", month: "long", day: "numeric" },
  date: { dateStyle: "medium" },
  dayAndTime: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  weekdayAndTime: { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  exact: { dateStyle: "medium", timeStyle: "medium" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof STYLES;

// Making a format costs far more than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

/** An instant in the browser's locale and the given zone. Text that is no time is returned as it is. */
export function formatTime(at: string, style: TimeStyle, timeZone: string): string {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return at;
  const key = `${style} ${timeZone}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(undefined, { ...STYLES[style], timeZone });
  formats.set(key, format);
  return format.format(date);
}

export function hourIn(at: string, timeZone: string): number {
  return Number(new Date(at).toLocaleString("en-GB", { hour: "numeric", hourCycle: "h23", timeZone }));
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
