import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { api, body } from "@/api/client";
import type { NewPlugin } from "@/api/schema";
import type { Fields } from "@/lib/form";
import { PLUGINS_AND_GRANTS } from "../queries";

/** Adds the plugin that a form describes, and opens it. */
export function useAddPlugin(describe: (field: Fields) => NewPlugin) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (field: Fields) =>
      body(api.POST("/api/admin/plugins", { body: { ...describe(field), ...credentialsIn(field) } })),
    meta: PLUGINS_AND_GRANTS,
    onSuccess: ({ id }) => navigate({ to: "/admin/plugins/$id", params: { id } }),
  });
}

export function credentialsIn(field: Fields) {
  const given = (name: string) => field(name).trim() || undefined;
  return { key: given("key"), clientId: given("clientId"), clientSecret: given("clientSecret") };
}
