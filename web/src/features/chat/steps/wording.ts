import { humanize } from "@/lib/words";

const ON_THE_COMPUTER: Record<string, string> = {
  computer_navigate: "Open a page",
  computer_read: "Read the page",
  computer_snapshot: "Look at the page",
  computer_screenshot: "Take a screenshot",
  computer_run_command: "Run a command",
};

/** A step that has no result yet, and so only its tool's name to go by. */
export function stepName(tool: string): string {
  const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? /^(gmail|outlook|calendar|imap)_(.+)$/.exec(tool) ?? [];
  if (server && name) return `${humanize(name)} in ${server === "imap" ? "your account" : humanize(server)}`;
  return ON_THE_COMPUTER[tool] ?? (tool.startsWith("computer_") ? "Use the computer" : humanize(tool));
}
