import { humanize } from "@/lib/words";

const TITLES: Record<string, string> = {
  "@research": "The web",
  builtin: "Built in",
  "google-workspace": "Google Workspace",
  imap: "IMAP and CalDAV",
};

export function serverTitle(server: string): string {
  return TITLES[server] ?? humanize(server);
}
