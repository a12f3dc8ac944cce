import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body } from "@/api/client";
import type { SearchProvider, SearchSettings } from "@/api/schema";
import { Checkbox } from "@/components/Checkbox";
import { SelectField, TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { type Fields, onFields } from "@/lib/form";
import { KeyField } from "./add/CredentialFields";

const WEB_SEARCH = ["web-search"];
const PROVIDERS: Record<SearchProvider, string> = {
  parallel: "Parallel",
  exa: "Exa",
  firecrawl: "Firecrawl",
  searxng: "SearXNG",
};

export function WebSearch() {
  const settings = useQuery({ queryKey: WEB_SEARCH, queryFn: () => body(api.GET("/api/admin/web-search")) });
  return (
    <Section
      title="Web search"
      about="Bots can read a public page with no key. To search they need a provider, which then sees what they look for."
    >
      <Loaded query={settings}>{(saved) => <ProviderForm saved={saved} />}</Loaded>
    </Section>
  );
}

function ProviderForm({ saved }: { saved: SearchSettings }) {
  const [provider, setProvider] = useState(saved.provider ?? undefined);
  const [fetches, setFetches] = useState(saved.fetches);
  const save = useMutation({
    mutationFn: (field: Fields) => {
      const [key, baseUrl] = ["key", "baseUrl"].map((name) => field(name).trim() || undefined);
      return api.PUT("/api/admin/web-search", { body: { provider, key, baseUrl, fetches } });
    },
    meta: { refreshes: [WEB_SEARCH, ["grants"]] },
  });
  const [isSaved, isOwn] = [provider === saved.provider, provider === "searxng"];
  return (
    <form onSubmit={onFields(save.mutate)} autoComplete="off" className="panel space-y-4 p-5">
      <SelectField
        label="Provider"
        value={provider ?? ""}
        onChange={({ target }) => {
          setProvider((target.value as SearchProvider) || undefined);
          save.reset();
        }}
      >
        <option value="">None</option>
        {Object.entries(PROVIDERS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {provider && (
        <div key={provider} className="space-y-4">
          {!isOwn && <KeyField hint={isSaved ? "Leave it empty to keep the saved one." : undefined} />}
          <TextField
            label="Address"
            name="baseUrl"
            type="url"
            required={isOwn}
            defaultValue={(isSaved && saved.baseUrl) || ""}
            hint={
              isOwn ? "Its settings must list json under search.formats." : "Only for an instance or proxy of your own."
            }
          />
          {!isOwn && (
            <Checkbox checked={fetches} onChange={setFetches}>
              Have {PROVIDERS[provider]} read public pages too
            </Checkbox>
          )}
        </div>
      )}
      <SaveRow save={save} label={provider ? "Test and save" : "Save"} />
    </form>
  );
}
