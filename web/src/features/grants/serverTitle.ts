import { humanize } from "@/lib/words";

const TITLES: Record<string, string> = {
  builtin: "Built in",
  "google-workspace": "Google Workspace",
  imap: "IMAP and CalDAV",
};

export function serverTitle(server: string): string {
  return TITLES[server] ?? humanize(server);
}
