import { useQuery } from "@tanstack/react-query";
import { Wrench } from "lucide-react";
import { useState } from "react";
import type { PluginSummary, PluginToolView } from "@/api/schema";
import { Button } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { SelectField, TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { botsQuery } from "@/features/bots/queries";
import { grantsQuery } from "@/features/grants/queries";
import { useSession } from "@/features/session/session";
import { isPersonal } from "../PluginAccounts";
import { pluginToolsQuery } from "../queries";
import { ToolRow } from "./ToolRow";

const AT_A_TIME = 40;

export function Tools({ plugin }: { plugin: PluginSummary }) {
  return (
    <Section
      title="Tools"
      about="A model obeys a tool's description, so read it before you accept it. If it changes, the tool stops until you have read it again."
    >
      <Loaded query={useQuery(pluginToolsQuery(plugin.id))}>
        {(tools) =>
          tools.length > 0 ? (
            <ToolList pluginId={plugin.id} tools={tools} />
          ) : (
            <Empty icon={Wrench} title="No tools yet">
              {isPersonal(plugin)
                ? "It lists them once you have connected your own account."
                : "It has not listed any."}
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

function ToolList({ pluginId, tools }: { pluginId: string; tools: PluginToolView[] }) {
  const [botId, setBotId] = useState(useSession().mainBotId);
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const bots = useQuery(botsQuery).data ?? [];
  const grants = useQuery(grantsQuery(botId)).data?.items ?? [];
  const held = new Set(grants.filter(({ granted }) => granted).map(({ toolRef }) => toolRef));
  // Fixed as the page opens, so that a row does not jump away once it is accepted.
  const [changed] = useState(() => new Set(tools.filter(({ state }) => state === "changed").map(({ name }) => name)));
  const matching = tools
    .filter(({ name, description }) => `${name} ${description}`.toLowerCase().includes(search.trim().toLowerCase()))
    .toSorted((one, other) => Number(changed.has(other.name)) - Number(changed.has(one.name)));
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField label="Grant to" value={botId} onChange={({ target }) => setBotId(target.value)}>
          {bots.map((bot) => (
            <option key={bot.id} value={bot.id}>
              {bot.name}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Find a tool"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <Rows>
        {matching.length === 0 && <li className="px-4 py-3 text-muted-foreground">No tool matches.</li>}
        {matching.slice(0, most).map((tool) => (
          <ToolRow key={tool.digest} pluginId={pluginId} botId={botId} tool={tool} granted={held.has(tool.toolRef)} />
        ))}
      </Rows>
      {matching.length > most && <Button onClick={() => setMost(most + AT_A_TIME)}>Show more</Button>}
    </>
  );
}
