import { linkOptions } from "@tanstack/react-router";

export const MAIN_THREAD = "main";
const CHANNEL_PREFIX = "channel:";
const GROUP_PREFIX = "group:";
const TASK_PREFIX = "task-";
const RUN_PREFIX = "run:";
const RESEARCH_PREFIX = "research-";

export function channelThread(channelId: string): string {
  return CHANNEL_PREFIX + channelId;
}

/** Each bot of a group has a thread of its own. */
export function groupThread(groupId: string, botId: string): string {
  return `${GROUP_PREFIX}${groupId}:${botId}`;
}

/** Whether the thread is a task's or background research's, which are not listed as conversations. */
export function isBackground(id: string): boolean {
  return id.startsWith(TASK_PREFIX) || id.startsWith(RESEARCH_PREFIX);
}

/** What kind of place a thread is, to follow "in". */
export function threadPlace(id: string): string {
  if (id === MAIN_THREAD) return "the main chat";
  if (id.startsWith(RUN_PREFIX)) return "a routine's run";
  if (id.startsWith(TASK_PREFIX)) return "a task";
  if (id.startsWith(GROUP_PREFIX)) return "a group";
  return id.startsWith(CHANNEL_PREFIX) ? "a channel" : "a conversation";
}

/** The screen that shows a thread. */
export function threadLink(id: string) {
  if (id === MAIN_THREAD) return linkOptions({ to: "/" });
  if (id.startsWith(TASK_PREFIX))
    return linkOptions({ to: "/tasks/$id", params: { id: id.slice(TASK_PREFIX.length) } });
  if (id.startsWith(GROUP_PREFIX)) return linkOptions({ to: "/group/$id", params: { id: id.split(":")[1] ?? "" } });
  if (!id.startsWith(CHANNEL_PREFIX)) return linkOptions({ to: "/channel/$id", params: { id } });
  return linkOptions({ to: "/channels/$id", params: { id: id.slice(CHANNEL_PREFIX.length) } });
}
