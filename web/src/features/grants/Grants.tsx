import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { SelectField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { botsQuery } from "@/features/bots/queries";
import { useSession } from "@/features/session/session";
import { GrantGroup } from "./GrantGroup";
import { grantsQuery } from "./queries";

const MEMBERS_BOTS = "@members";

export function Grants() {
  const { mainBotId } = useSession();
  const [id, setId] = useState(useSearch({ from: "/shell/admin/plugins" }).bot ?? mainBotId);
  const bots = useQuery(botsQuery).data ?? [];
  const grants = useQuery(grantsQuery(id));
  return (
    <>
      <div className="max-w-xs">
        <SelectField
          label="Tools of"
          value={id}
          hint={id === MEMBERS_BOTS && "Members choose among these for the bots that they make."}
          onChange={({ target }) => setId(target.value)}
        >
          {bots.map((bot) => (
            <option key={bot.id} value={bot.id}>
              {bot.name}
            </option>
          ))}
          <option value={MEMBERS_BOTS}>Bots that members make</option>
        </SelectField>
      </div>
      <Loaded query={grants}>
        {({ items }) =>
          [...new Set(items.map(({ server }) => server))].map((server) => (
            <GrantGroup
              key={`${id}/${server}`}
              botId={id}
              server={server}
              grants={items.filter((grant) => grant.server === server)}
            />
          ))
        }
      </Loaded>
    </>
  );
}
