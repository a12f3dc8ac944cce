import { useMutation } from "@tanstack/react-query";
import { api } from "@/api/client";
import type { PluginSummary } from "@/api/schema";
import { ConfirmButton } from "@/components/ConfirmButton";
import { TextField } from "@/components/Field";
import { Row, Rows } from "@/components/Rows";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { Verbatim } from "@/components/Verbatim";
import { type Fields, onFields } from "@/lib/form";
import { ClientFields, KeyField } from "../add/CredentialFields";
import { credentialsIn } from "../add/useAddPlugin";
import { PLUGINS, pluginsQuery } from "../queries";

export function PluginSettings({ plugin, redirectUri }: { plugin: PluginSummary; redirectUri: string }) {
  const { id, title, auth, server, timeoutSeconds } = plugin;
  const params = { path: { id } };
  const save = useMutation({
    mutationFn: (field: Fields) => {
      const change = { title: field("title"), timeoutSeconds: Number(field("timeout")), ...credentialsIn(field) };
      return api.PATCH("/api/admin/plugins/{id}", { params, body: change });
    },
    meta: { refreshes: [PLUGINS] },
  });
  const address =
    server.type === "http"
      ? server.url
      : server.type === "stdio"
        ? [server.command, ...(server.args ?? [])].join(" ")
        : server.toolkit;
  return (
    <Section title="Settings">
      <form onSubmit={onFields(save.mutate)} autoComplete="off" className="panel space-y-4 p-5">
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Name" name="title" required defaultValue={title} />
          <TextField
            label="Seconds for one call"
            name="timeout"
            type="number"
            min={1}
            max={600}
            required
            defaultValue={timeoutSeconds}
          />
        </div>
        {auth === "shared_key" && <KeyField hint="Leave it empty to keep the saved one." />}
        {auth === "oauth" && server.type === "http" && <ClientFields redirectUri={redirectUri} />}
        <SaveRow save={save} />
      </form>
      <Rows>
        <Row
          wordy
          title={
            <code className="text-[0.8125rem] wrap-anywhere">
              <Verbatim text={address} />
            </code>
          }
          detail="This never changes, so that no key goes elsewhere. To move it, remove it and add it again."
        >
          <ConfirmButton
            label="Remove"
            question={`Remove ${title}?`}
            consequence="Its keys, reviews and grants go too, and so do everyone's connections to it."
            act={() => api.DELETE("/api/admin/plugins/{id}", { params })}
            refreshes={pluginsQuery.queryKey}
          />
        </Row>
      </Rows>
    </Section>
  );
}
