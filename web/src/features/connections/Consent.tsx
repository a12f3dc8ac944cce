import { useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { OAuthProvider } from "@/api/schema";
import { Button } from "@/components/Button";
import { ErrorNotice, Notice } from "@/components/Notice";
import { remember } from "@/lib/storage";

/** A provider always sends people back to /connections. This notes that they left from the checklist. */
export const FROM_ONBOARDING = "connecting-from-onboarding";

const FAILURES = new Map([
  ["denied", "Permission was not given, so nothing was connected. Connect again and accept."],
  ["expired", "That attempt took too long, or began in another session. Connect again."],
  ["scopes", "Some permissions were left unticked. Connect again and tick all of them."],
  ["no_refresh_token", "No lasting access was given. Remove this app in that account's settings, then connect again."],
  ["client", "This server's OAuth client was rejected. An admin should check its ID and secret."],
]);

export function ConsentFailure({ code }: { code: string | undefined }) {
  if (!code) return null;
  return <Notice tone="danger">{FAILURES.get(code) ?? "The account was not connected. Try again in a moment."}</Notice>;
}

/** Leaves for the provider's consent screen. */
export function useConsent(files = false) {
  return useMutation({
    mutationFn: (provider: OAuthProvider) =>
      body(api.POST(`/api/connections/${provider}`, { params: { query: { files } } })),
    onSuccess: ({ url }) => {
      remember(FROM_ONBOARDING, location.pathname === "/onboarding" ? "yes" : "");
      location.assign(url);
    },
  });
}

type Props = { provider: OAuthProvider; label: string; files?: boolean; variant?: "primary" | "outline" };

export function ConsentButton({ provider, label, files, variant = "primary" }: Props) {
  const consent = useConsent(files);
  return (
    <div className="space-y-3">
      <Button variant={variant} busy={consent.isPending} onClick={() => consent.mutate(provider)}>
        {label}
      </Button>
      <ErrorNotice error={consent.error} />
    </div>
  );
}
