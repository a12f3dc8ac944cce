import { queryOptions } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { ChatApp } from "@/api/schema";

export const APP_NAMES: Record<ChatApp, string> = { slack: "Slack", teams: "Microsoft Teams" };

/** Both queries are under it. */
export const CHAT_APPS_KEY = ["chat-apps"];

export const linksQuery = queryOptions({
  queryKey: [...CHAT_APPS_KEY, "links"],
  queryFn: async () => (await body(api.GET("/api/chat-apps"))).items,
});

export const statusesQuery = queryOptions({
  queryKey: [...CHAT_APPS_KEY, "statuses"],
  queryFn: async () => (await body(api.GET("/api/admin/chat-apps"))).items,
});
