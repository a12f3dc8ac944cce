import { useNavigate, useSearch } from "@tanstack/react-router";
import { Page } from "@/app/Page";
import { Segmented } from "@/components/Segmented";
import { Grants } from "@/features/grants/Grants";
import { PluginList } from "./PluginList";
import { WebSearch } from "./WebSearch";

const VIEWS = { plugins: PluginList, search: WebSearch, grants: Grants };
const LABELS = [
  ["plugins", "Plugins"],
  ["search", "Web search"],
  ["grants", "Grants"],
] as const;

export function PluginsPage() {
  const { view, bot } = useSearch({ from: "/shell/admin/plugins" });
  const navigate = useNavigate({ from: "/admin/plugins" });
  const shown = LABELS.find(([name]) => name === view)?.[0] ?? (bot ? "grants" : "plugins");
  const View = VIEWS[shown];
  return (
    <Page title="Plugins" about="Where tools come from, and which bots hold them. The policy still decides every call.">
      <Segmented label="Show" value={shown} options={LABELS} onChange={(view) => navigate({ search: { view } })} />
      <View />
    </Page>
  );
}
