import type { ReactNode } from "react";
import type { OAuthProvider } from "@/api/schema";
import { Copyable } from "@/components/Copyable";

const GOOGLE = "https://console.cloud.google.com";
const APP_REGISTRATIONS = "https://go.microsoft.com/fwlink/?linkid=2083908";

type Props = { redirectUri: string };

/** How to make an OAuth client at the provider. */
export function ClientSteps({ provider, redirectUri }: Props & { provider: OAuthProvider }) {
  const Steps = provider === "google" ? AtGoogle : AtMicrosoft;
  return (
    <ol className="col-span-full list-decimal space-y-2 ps-5 marker:text-muted-foreground">
      <Steps redirectUri={redirectUri} />
    </ol>
  );
}

function AtGoogle({ redirectUri }: Props) {
  return (
    <>
      <li>
        In a Google Cloud project, turn on the{" "}
        <Outside href={`${GOOGLE}/apis/library/gmail.googleapis.com`}>Gmail API</Outside> and the{" "}
        <Outside href={`${GOOGLE}/apis/library/calendar-json.googleapis.com`}>Calendar API</Outside>; for files, also
        the <Outside href={`${GOOGLE}/apis/library/drive.googleapis.com`}>Drive API</Outside>.
      </li>
      <li>
        Set the <Outside href={`${GOOGLE}/auth/audience`}>audience</Outside>: Internal for a Workspace, otherwise
        External, and publish the app. While it is in Testing, Google ends access after seven days.
      </li>
      <li className="space-y-2">
        <p>
          <Outside href={`${GOOGLE}/auth/clients/create`}>Create a client</Outside> of type Web application, with this
          authorised redirect URI:
        </p>
        <Copyable label="the redirect URI" value={redirectUri} />
      </li>
      <li>Paste its ID and secret here.</li>
    </>
  );
}

function AtMicrosoft({ redirectUri }: Props) {
  return (
    <>
      <li className="space-y-2">
        <p>
          In Microsoft Entra, <Outside href={APP_REGISTRATIONS}>register an application</Outside> with this redirect
          URI, of the platform Web:
        </p>
        <Copyable label="the redirect URI" value={redirectUri} />
        {redirectUri.startsWith("http://127.") && (
          <p className="text-muted-foreground">
            Entra's form takes plain http only for localhost: name that in the server's OPENBOT_PUBLIC_URL first.
          </p>
        )}
      </li>
      <li>Under Certificates &amp; secrets, add a client secret, and copy its value rather than its ID.</li>
      <li>Paste that here, with the application's client ID.</li>
    </>
  );
}

function Outside({ href, children }: { href: string; children: ReactNode }) {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  );
}
