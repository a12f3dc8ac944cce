import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Page } from "@/app/Page";
import { SelectField } from "@/components/Field";
import { botsQuery } from "@/features/bots/queries";
import { useSession } from "@/features/session/session";
import { FolderView } from "./FolderView";

export function FilesPage() {
  const { mainBotId } = useSession();
  const { bot = mainBotId, path = "" } = useSearch({ from: "/shell/files" });
  const bots = useQuery(botsQuery).data?.filter(({ usable }) => usable) ?? [];
  const navigate = useNavigate();
  const chooser = bots.length > 1 && (
    <SelectField
      label="Computer of"
      value={bot}
      onChange={({ target }) => navigate({ to: "/files", search: { bot: target.value } })}
    >
      {bots.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Page title="Files" about="What your bot has saved on its computer, and what you give it." action={chooser}>
      <FolderView key={`${bot}/${path}`} place={{ bot, path }} />
    </Page>
  );
}
