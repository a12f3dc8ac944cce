import type { ChatAppStatus } from "@/api/schema";
import { Copyable } from "@/components/Copyable";
import { TextField } from "@/components/Field";
import { Notice } from "@/components/Notice";
import { SecretField, SetupForm } from "./SetupForm";

export function TeamsForm({ status: { saved, manifest, eventsUrl } }: { status: ChatAppStatus }) {
  const steps = (
    <>
      <li>
        <p>In Azure, create a single-tenant Azure Bot, add its Teams channel, and give it this messaging endpoint:</p>
        <Copyable label="the messaging endpoint" value={eventsUrl} />
        {!eventsUrl.startsWith("https:") && (
          <Notice tone="attention">
            Teams can reach only a public https address. Name one in the server's OPENBOT_PUBLIC_URL first.
          </Notice>
        )}
      </li>
      <li>Add a client secret to its app registration, and paste the values here.</li>
      <li>
        <p>
          In the Teams Developer Portal, make an app with{" "}
          {manifest ? "this manifest" : "the manifest that then appears"}, and publish it to your organisation.
        </p>
        {manifest && <Copyable long label="the manifest" value={manifest} />}
      </li>
    </>
  );
  return (
    <SetupForm
      app="teams"
      steps={steps}
      read={(field) => ({ clientId: field("clientId"), tenantId: field("tenantId"), clientSecret: field("secret") })}
    >
      <TextField label="App ID" name="clientId" required autoComplete="off" defaultValue={saved?.clientId} />
      <TextField label="Tenant ID" name="tenantId" required autoComplete="off" defaultValue={saved?.space} />
      <SecretField label="Client secret" name="secret" isSaved={Boolean(saved)} />
    </SetupForm>
  );
}
