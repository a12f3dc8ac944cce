import { queryOptions } from "@tanstack/react-query";
import { api, body } from "@/api/client";

/** Whatever a change to a plugin can make stale. */
export const PLUGINS = ["plugins"];
export const PLUGINS_AND_GRANTS = { refreshes: [PLUGINS, ["grants"]] };

export const pluginsQuery = queryOptions({
  queryKey: [...PLUGINS, "all"],
  queryFn: () => body(api.GET("/api/admin/plugins")),
});

export const pluginAccountsQuery = queryOptions({
  queryKey: [...PLUGINS, "accounts"],
  queryFn: async () => (await body(api.GET("/api/plugins"))).items,
});

export const pluginToolsQuery = (id: string) =>
  queryOptions({
    queryKey: [...PLUGINS, "tools", id],
    queryFn: async () => (await body(api.GET("/api/admin/plugins/{id}/tools", { params: { path: { id } } }))).items,
  });
