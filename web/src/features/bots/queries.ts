import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { everyPage } from "@/api/everyPage";

export const botsQuery = queryOptions({
  queryKey: ["bots"],
  queryFn: () => everyPage((page) => api.GET("/api/bots", { params: { query: { ...page, limit: 1000 } } })),
});

export const botQuery = (id: string) =>
  queryOptions({
    queryKey: ["bots", id],
    queryFn: () => body(api.GET("/api/bots/{id}", { params: { path: { id } } })),
  });

export const channelsQuery = queryOptions({
  queryKey: ["channels"],
  queryFn: async () => (await body(api.GET("/api/channels"))).items,
});

export const skillsQuery = queryOptions({
  queryKey: ["skills"],
  queryFn: async () => (await body(api.GET("/api/skills"))).items,
});

/** Every tool. `granted` says whether a bot that this person makes may hold it. */
export const toolsQuery = queryOptions({
  queryKey: ["tools"],
  queryFn: async () => (await body(api.GET("/api/tools"))).items,
});

/** For a mutation that changes a bot. */
export const REFRESH_BOTS = { refreshes: [botsQuery.queryKey] };

export function useBotName(): (id: string) => string {
  const bots = useQuery(botsQuery).data;
  return (id) => bots?.find((bot) => bot.id === id)?.name ?? id;
}
