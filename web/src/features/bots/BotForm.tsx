import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body } from "@/api/client";
import type { BotDetails, BotDraft, KindDraft } from "@/api/schema";
import { SelectField, TextField } from "@/components/Field";
import { SaveRow } from "@/components/SaveRow";
import { Segmented } from "@/components/Segmented";
import { usePerson } from "@/features/session/session";
import { type Fields, onFields } from "@/lib/form";
import { listed } from "@/lib/words";
import { Choices, Labelled, ToolChoices } from "./Choices";
import { KINDS, KindFields } from "./kinds";
import { REFRESH_BOTS, skillsQuery } from "./queries";

const EVERYONE = "all";
const SHARING = [
  ["nobody", "Nobody"],
  ["some", "Some people"],
  [EVERYONE, "Everyone"],
] as const;

type Props = { id?: string; saved?: BotDraft; isOwn?: boolean; onSaved?: (bot: BotDetails) => void };

export function BotForm({ id, saved, isOwn = true, onSaved }: Props) {
  const isAdmin = usePerson().role === "admin";
  const sharedWith = saved?.sharedWith ?? [];
  const [kind, setKind] = useState<KindDraft>(saved?.kind ?? KINDS["built-in"].blank);
  const [skills, setSkills] = useState(saved?.skills ?? []);
  const [tools, setTools] = useState(saved?.tools ?? []);
  const [sharing, setSharing] = useState(
    sharedWith.includes(EVERYONE) ? EVERYONE : sharedWith.length > 0 ? "some" : "nobody",
  );
  const known = useQuery(skillsQuery).data?.filter(({ scope }) => isOwn || scope !== "personal") ?? [];
  const save = useMutation({
    mutationFn(field: Fields) {
      const draft = {
        name: field("name"),
        title: field("title"),
        roleDescription: field("roleDescription"),
        maxSteps: Number(field("maxSteps")) || undefined,
        sharedWith: sharing === EVERYONE ? [EVERYONE] : listed(field("sharedWith")),
        kind,
        skills,
        tools,
      };
      return id
        ? body(api.PUT("/api/bots/{id}", { params: { path: { id } }, body: draft }))
        : body(api.POST("/api/bots", { body: draft }));
    },
    meta: REFRESH_BOTS,
    onSuccess: onSaved,
  });
  return (
    <form onSubmit={onFields(save.mutate)} onChange={save.reset} className="panel space-y-5 p-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Name" name="name" dir="auto" required defaultValue={saved?.name} placeholder="Scout" />
        <TextField label="Title" name="title" dir="auto" defaultValue={saved?.title} placeholder="Travel planner" />
      </div>
      <TextField
        label="What is it for?"
        name="roleDescription"
        dir="auto"
        required
        defaultValue={saved?.roleDescription}
        hint="People and other bots go by this."
      />
      {!saved && (
        <SelectField
          label="Kind"
          value={kind.type}
          onChange={({ target }) => setKind(KINDS[target.value as KindDraft["type"]].blank)}
        >
          {Object.entries(KINDS)
            .filter(([, { adminsOnly }]) => isAdmin || !adminsOnly)
            .map(([type, { label }]) => (
              <option key={type} value={type}>
                {label}
              </option>
            ))}
        </SelectField>
      )}
      <KindFields kind={kind} onChange={setKind} />
      {kind.type === "built-in" && known.length > 0 && (
        <Labelled label="Skills that it always follows">
          <Choices
            options={known.map(({ slug, title }) => ({ value: slug, label: title }))}
            chosen={skills}
            onChange={setSkills}
          />
        </Labelled>
      )}
      {kind.type !== "acp" && (
        <Labelled
          label="Tools"
          hint={isAdmin && isOwn ? undefined : "A member's bot holds only those that an admin has opened to members."}
        >
          <ToolChoices offers={({ granted }) => granted} chosen={tools} onChange={setTools} />
        </Labelled>
      )}
      <Labelled label="Shared with" hint="It acts as whoever talks to it, with their accounts and never its maker's.">
        <Segmented label="Shared with" value={sharing} options={SHARING} onChange={setSharing} />
      </Labelled>
      {sharing === "some" && (
        <TextField
          label="Addresses and groups"
          name="sharedWith"
          required
          defaultValue={sharedWith.filter((who) => who !== EVERYONE).join(", ")}
          placeholder="kim@example.org, finance"
        />
      )}
      <div className="max-w-48">
        <TextField
          label="Steps in one run"
          name="maxSteps"
          type="number"
          min={1}
          max={2000}
          defaultValue={saved?.maxSteps ?? undefined}
          placeholder="The default"
        />
      </div>
      <SaveRow save={save} label={saved ? "Save" : "Create bot"} />
    </form>
  );
}
