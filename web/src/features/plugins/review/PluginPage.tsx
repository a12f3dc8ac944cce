import { useMutation, useQuery } from "@tanstack/react-query";
import { Navigate, useParams } from "@tanstack/react-router";
import { RefreshCw } from "lucide-react";
import { api } from "@/api/client";
import type { PluginSummary } from "@/api/schema";
import { Page } from "@/app/Page";
import { Button } from "@/components/Button";
import { Loaded } from "@/components/Loaded";
import { Notice } from "@/components/Notice";
import { Rows } from "@/components/Rows";
import { AccountRow, isPersonal } from "../PluginAccounts";
import { PLUGINS_AND_GRANTS, pluginAccountsQuery, pluginsQuery } from "../queries";
import { AUTHS, whereItIs } from "../wording";
import { PluginSettings } from "./PluginSettings";
import { Tools } from "./Tools";

export function PluginPage() {
  const { id } = useParams({ from: "/shell/admin/plugins/$id" });
  return (
    <Loaded query={useQuery(pluginsQuery)}>
      {({ items, redirectUri }) => {
        const plugin = items.find((item) => item.id === id);
        return plugin ? (
          <Details plugin={plugin} redirectUri={redirectUri} />
        ) : (
          <Navigate to="/admin/plugins" replace />
        );
      }}
    </Loaded>
  );
}

function Details({ plugin, redirectUri }: { plugin: PluginSummary; redirectUri: string }) {
  const { id, title, server, auth } = plugin;
  const account = useQuery(pluginAccountsQuery).data?.find((account) => account.id === id);
  const refresh = useMutation({
    mutationFn: () => api.POST("/api/admin/plugins/{id}/refresh", { params: { path: { id } } }),
    meta: PLUGINS_AND_GRANTS,
  });
  const problem = refresh.error?.message ?? plugin.problem;
  return (
    <Page
      title={title}
      about={`${whereItIs(server)} · ${AUTHS[auth]}`}
      action={
        <Button busy={refresh.isPending} onClick={() => refresh.mutate()}>
          {!refresh.isPending && <RefreshCw />} Check for changes
        </Button>
      }
    >
      {problem && <Notice tone="danger">{problem}</Notice>}
      {account && isPersonal(account) && (
        <Rows>
          <AccountRow account={account} label="Your own account" />
        </Rows>
      )}
      <Tools plugin={plugin} />
      <PluginSettings plugin={plugin} redirectUri={redirectUri} />
    </Page>
  );
}
