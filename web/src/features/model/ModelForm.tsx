import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body } from "@/api/client";
import type { ModelChoice, ModelStatus } from "@/api/schema";
import { Button } from "@/components/Button";
import { TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { SaveRow } from "@/components/SaveRow";
import { Segmented } from "@/components/Segmented";
import { type Fields, fieldsOf, onFields } from "@/lib/form";
import { hasModelQuery } from "./queries";

const statusQuery = queryOptions({
  queryKey: [...hasModelQuery.queryKey, "status"],
  queryFn: () => body(api.GET("/api/admin/model")),
});

const PROVIDERS = [
  ["openai", "OpenAI or compatible"],
  ["anthropic", "Anthropic"],
] as const;

export function ModelForm() {
  const status = useQuery(statusQuery);
  return (
    <Loaded query={status}>
      {(current) =>
        current.source === "environment" ? (
          <Notice>
            The model <strong className="font-medium">{current.model}</strong> is set in the server's environment. To
            choose one here, remove its API key and base URL there.
          </Notice>
        ) : (
          <Choice current={current} />
        )
      }
    </Loaded>
  );
}

function Choice({ current }: { current: ModelStatus }) {
  const [provider, setProvider] = useState(current.provider);
  const known = provider === current.provider ? current : undefined;
  const choice = (field: Fields): ModelChoice => ({
    provider,
    model: field("model"),
    baseUrl: field("baseUrl"),
    apiKey: field("apiKey"),
    fallbackModel: field("fallbackModel"),
    triageModel: field("triageModel"),
    contextTokens: Number(field("contextTokens")) || undefined,
  });
  const test = useMutation({
    mutationFn: (field: Fields) => api.POST("/api/admin/model/test", { body: choice(field) }),
  });
  const save = useMutation({
    mutationFn: (field: Fields) => api.PUT("/api/admin/model", { body: choice(field) }),
    meta: { refreshes: [hasModelQuery.queryKey] },
  });
  function forgetOutcomes() {
    test.reset();
    save.reset();
  }

  return (
    <form onSubmit={onFields(save.mutate)} onChange={forgetOutcomes} className="space-y-4">
      <Segmented label="Provider" value={provider} options={PROVIDERS} onChange={setProvider} />
      <div key={provider} className="grid gap-4 sm:grid-cols-2">
        <div className="col-span-full">
          <TextField
            label="API key"
            name="apiKey"
            type="password"
            autoComplete="off"
            placeholder={known?.hasKey ? "Saved. Leave empty to keep it" : undefined}
            hint="Stored encrypted, and never shown again."
          />
        </div>
        <TextField
          label="Model"
          name="model"
          autoComplete="off"
          defaultValue={known?.model}
          hint="Leave empty for the provider's default."
        />
        <TextField
          label="Base URL"
          name="baseUrl"
          type="url"
          defaultValue={known?.baseUrl ?? ""}
          hint="Only for another server, such as http://localhost:11434/v1."
        />
        <details
          className="col-span-full"
          open={Boolean(known?.fallbackModel || known?.triageModel || known?.contextTokens)}
        >
          <summary className="w-fit rounded-sm py-1 text-muted-foreground hover:text-foreground">More choices</summary>
          <div className="mt-3 grid gap-4 sm:grid-cols-3">
            <TextField
              label="Fallback"
              name="fallbackModel"
              autoComplete="off"
              defaultValue={known?.fallbackModel ?? ""}
              hint="A model that answers when the first is down."
            />
            <TextField
              label="For sorting mail"
              name="triageModel"
              autoComplete="off"
              defaultValue={known?.triageModel ?? ""}
              hint="A cheaper model of the same provider."
            />
            <TextField
              label="Context window"
              name="contextTokens"
              type="number"
              min={8000}
              max={2_000_000}
              placeholder="128000"
              defaultValue={known?.contextTokens ?? ""}
              hint="In tokens. Match it to a local server's."
            />
          </div>
        </details>
      </div>
      <ErrorNotice error={test.error} />
      {test.isSuccess && <Notice tone="success">The model answered.</Notice>}
      <SaveRow save={save} label="Save model">
        <Button busy={test.isPending} onClick={({ currentTarget: { form } }) => form && test.mutate(fieldsOf(form))}>
          Test
        </Button>
      </SaveRow>
    </form>
  );
}
