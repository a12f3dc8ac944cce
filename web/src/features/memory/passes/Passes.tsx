import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { PassSettings, PassView } from "@/api/schema";
import { Button } from "@/components/Button";
import { Checkbox } from "@/components/Checkbox";
import { TextArea, TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { onFields } from "@/lib/form";
import { overviewQuery, useMemoryWrite } from "../queries";
import { PassStatus } from "./PassStatus";
import { PASSES } from "./wording";

export function Passes() {
  return (
    <Loaded query={useQuery(overviewQuery)}>
      {({ passes }) => passes.map((view) => <Pass key={view.pass} view={view} />)}
    </Loaded>
  );
}

function Pass({ view }: { view: PassView }) {
  const { pass, settings, schedule, own } = view;
  const params = { path: { pass } };
  const [draft, setDraft] = useState<PassSettings>();
  const shown = draft ?? settings;
  const change = (part: Partial<PassSettings>) => setDraft({ ...shown, ...part });
  const dropDraft = () => setDraft(undefined);
  const save = useMemoryWrite(() => api.PUT("/api/memory/passes/{pass}", { params, body: shown }), dropDraft);
  const reset = useMemoryWrite(() => api.DELETE("/api/memory/passes/{pass}", { params }), dropDraft);
  return (
    <Section {...PASSES[pass]}>
      <form className="panel space-y-4 p-4" onSubmit={onFields(() => save.mutate())}>
        <Checkbox checked={shown.enabled} onChange={(enabled) => change({ enabled })}>
          Turned on
        </Checkbox>
        <TextField
          label="Schedule, as cron"
          hint={shown.cron === settings.cron ? schedule : "Minute, hour, day of month, month and day of week."}
          required
          value={shown.cron}
          onChange={({ target }) => change({ cron: target.value })}
        />
        <TextArea
          label="Prompt"
          required
          value={shown.prompt}
          onChange={({ target }) => change({ prompt: target.value })}
        />
        <ErrorNotice error={reset.error} />
        <SaveRow save={save}>
          {own && (
            <Button busy={reset.isPending} onClick={() => reset.mutate()}>
              Use the default
            </Button>
          )}
        </SaveRow>
      </form>
      <PassStatus view={view} />
    </Section>
  );
}
