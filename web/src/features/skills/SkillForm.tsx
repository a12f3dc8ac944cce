import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { SkillDetails } from "@/api/schema";
import { Button } from "@/components/Button";
import { TextArea, TextField } from "@/components/Field";
import { SaveRow } from "@/components/SaveRow";
import { Labelled, ToolChoices } from "@/features/bots/Choices";
import { skillsQuery } from "@/features/bots/queries";
import { type Fields, onFields } from "@/lib/form";

export function SkillForm({ team, saved, onClose }: { team: boolean; saved?: SkillDetails; onClose: () => void }) {
  const [tools, setTools] = useState(saved?.tools ?? []);
  const save = useMutation({
    mutationFn(field: Fields) {
      const words = { title: field("title"), summary: field("summary"), instructions: field("instructions") };
      const query = { team, replace: Boolean(saved) };
      return api.POST("/api/skills", { params: { query }, body: { ...words, slug: field("slug"), tools } });
    },
    meta: { refreshes: [skillsQuery.queryKey] },
    onSuccess: onClose,
  });
  return (
    <form onSubmit={onFields(save.mutate)} onChange={save.reset} className="space-y-5 p-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Title"
          name="title"
          dir="auto"
          required
          defaultValue={saved?.title}
          placeholder="Weekly report"
        />
        <TextField
          label="Command"
          name="slug"
          required
          readOnly={Boolean(saved)}
          autoCapitalize="none"
          defaultValue={saved && `/${saved.slug}`}
          placeholder="/weekly-report"
        />
      </div>
      <TextField
        label="When to use it"
        name="summary"
        dir="auto"
        required
        defaultValue={saved?.summary}
        hint="A bot goes by this when it picks a skill by itself."
      />
      <TextArea
        label="Instructions"
        name="instructions"
        dir="auto"
        required
        defaultValue={saved?.instructions}
        hint={saved?.files.length ? `It can also read ${saved.files.join(", ")}.` : undefined}
      />
      <Labelled
        label="Tools that are particular to it"
        hint="A bot with many tools is told of these only once the skill is in use. Choosing one grants nothing."
      >
        <ToolChoices offers={() => true} chosen={tools} onChange={setTools} />
      </Labelled>
      <SaveRow save={save} label={saved ? "Save" : "Create skill"}>
        <Button onClick={onClose}>Cancel</Button>
      </SaveRow>
    </form>
  );
}
