import type { Effect, PluginAuth, PluginServer } from "@/api/schema";

export const AUTHS: Record<PluginAuth, string> = {
  oauth: "Each person signs in",
  own_key: "Each person stores a key",
  shared_key: "One key for everyone",
  none: "No sign-in",
};

export const EFFECTS: Record<Effect, string> = {
  read: "Only reads",
  write: "Changes things",
  send: "Sends (asks first)",
  pay: "Pays (asks first)",
  sign: "Signs (asks first)",
  delete: "Deletes (asks first)",
};

export function whereItIs(server: PluginServer): string {
  if (server.type === "http") return new URL(server.url).host;
  return server.type === "stdio" ? `${server.command}, in each bot's computer` : "Through Composio";
}

/** A plugin's id, as a first guess from its name. */
export function idOf(title: string): string {
  const words =
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, 32);
}
