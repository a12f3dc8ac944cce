import { useNavigate, useSearch } from "@tanstack/react-router";
import { Download } from "lucide-react";
import { Page } from "@/app/Page";
import { buttonClass } from "@/components/Button";
import { Segmented } from "@/components/Segmented";
import { Facts } from "./facts/Facts";
import { History } from "./history/History";
import { Profile } from "./Profile";
import { Passes } from "./passes/Passes";

const VIEWS = { facts: Facts, profile: Profile, history: History, upkeep: Passes };
const TABS = [
  ["facts", "Facts"],
  ["profile", "Profile"],
  ["history", "History"],
  ["upkeep", "Upkeep"],
] as const;

export function MemoryPage() {
  const { view } = useSearch({ from: "/shell/settings/memory" });
  const navigate = useNavigate({ from: "/settings/memory" });
  const shown = TABS.find(([name]) => name === view)?.[0] ?? "facts";
  const View = VIEWS[shown];
  const exporting = (
    <a href="/api/memories/export" download className={buttonClass()}>
      <Download /> Export
    </a>
  );
  return (
    <Page title="Memory" about="What your bots know about you." action={exporting}>
      <Segmented label="Show" value={shown} options={TABS} onChange={(view) => navigate({ search: { view } })} />
      <View />
    </Page>
  );
}
