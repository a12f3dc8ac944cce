// The first date that a page formats loads the locale's data, for all of its threads. So this worker goes first.
const parts = { weekday: "long", month: "long", day: "numeric", hour: "numeric", minute: "2-digit" };
new Date().toLocaleString(undefined, { ...parts, timeZone: "Europe/London" });
(0).toLocaleString();
close();
