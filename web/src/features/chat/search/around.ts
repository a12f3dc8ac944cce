import type { StoredEntry } from "@/api/schema";

const ON_EACH_SIDE = 2;

export type Message = { seq: number; author: "person" | "app" | "bot"; text: string };

/** The message `seq` and its neighbours, without the steps between them. */
export function messagesAround(entries: StoredEntry[], seq: number): Message[] {
  const messages = entries.flatMap(({ seq, entry }): Message[] => {
    if (entry.type === "input")
      return [
        { seq, author: entry.initiator.kind === "person" && !entry.byModel ? "person" : "app", text: entry.text },
      ];
    return entry.type === "reply" && entry.text.trim() ? [{ seq, author: "bot", text: entry.text }] : [];
  });
  const at = messages.filter((message) => message.seq < seq).length;
  return messages.slice(Math.max(0, at - ON_EACH_SIDE), at + ON_EACH_SIDE + 1);
}
