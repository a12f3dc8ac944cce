import { Copyable } from "@/components/Copyable";
import { TextField } from "@/components/Field";

export function KeyField({ required, hint }: { required?: boolean; hint?: string }) {
  return (
    <TextField
      label="Key"
      name="key"
      type="password"
      autoComplete="off"
      required={required}
      hint={hint ?? "It is stored encrypted, and is never shown again."}
    />
  );
}

export function ClientFields({ redirectUri, required }: { redirectUri: string; required?: boolean }) {
  const fields = (
    <div className="space-y-4">
      <div className="space-y-1.5">
        <p className="font-medium">Redirect URI to enter at the service</p>
        <Copyable label="the redirect URI" value={redirectUri} />
      </div>
      <TextField label="Client ID" name="clientId" required={required} />
      <TextField label="Client secret" name="clientSecret" type="password" autoComplete="off" required={required} />
    </div>
  );
  if (required) return fields;
  return (
    <details>
      <summary className="w-fit cursor-pointer rounded-sm py-1 text-muted-foreground">
        Use an OAuth client of your own
      </summary>
      <div className="pt-3">{fields}</div>
    </details>
  );
}
