import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { SelectField } from "@/components/Field";
import { botsQuery, channelsQuery, useBotName } from "@/features/bots/queries";
import { useSession } from "@/features/session/session";

export type Destination = { botId: string; channelId?: string | null };

/** The fields `botId` and `channelId`. The bot of something that exists cannot change. */
export function DestinationFields({ saved }: { saved?: Destination }) {
  const { mainBotId } = useSession();
  const [botId, setBotId] = useState(saved?.botId ?? mainBotId);
  const bots = useQuery(botsQuery).data?.filter(({ usable }) => usable);
  const channels = useQuery(channelsQuery).data?.filter(
    ({ kind, permittedAgents }) => kind !== "group" && permittedAgents.includes(botId),
  );
  if (!bots || !channels) return null;
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <SelectField
        label="Bot"
        name="botId"
        value={botId}
        disabled={Boolean(saved)}
        onChange={({ target }) => setBotId(target.value)}
      >
        {bots.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField label="Reports in" name="channelId" defaultValue={saved?.channelId ?? ""}>
        <option value="">The main chat</option>
        {channels.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );
}

export function DestinationWords({ botId, channelId }: Destination) {
  const channel = useQuery(channelsQuery).data?.find(({ id }) => id === channelId);
  return `${useBotName()(botId)} reports in ${channel?.name ?? "the main chat"}.`;
}
