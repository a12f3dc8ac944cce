import { useState } from "react";
import type { ChatAppStatus } from "@/api/schema";
import { Copyable } from "@/components/Copyable";
import { TextField } from "@/components/Field";
import { Segmented } from "@/components/Segmented";
import { SecretField, SetupForm } from "./SetupForm";

const MODES = [
  ["socket", "Socket Mode"],
  ["signed", "Signed requests"],
] as const;

export function SlackForm({ status: { saved, manifest, socketManifest, eventsUrl } }: { status: ChatAppStatus }) {
  const [mode, setMode] = useState<"socket" | "signed">(saved?.socketMode === false ? "signed" : "socket");
  const [socketMode, isSaved] = [mode === "socket", Boolean(saved)];
  const steps = (
    <>
      <li>
        <p>Choose how events arrive. Socket Mode needs no public address; signed requests need an https one.</p>
        <Segmented label="How events arrive" value={mode} options={MODES} onChange={setMode} />
      </li>
      <li>
        <p>
          <a href="https://api.slack.com/apps?new_app=1" target="_blank" rel="noreferrer" className="link">
            Create a Slack app
          </a>{" "}
          from this manifest, and install it in your workspace.
        </p>
        <Copyable long label="the manifest" value={(socketMode ? socketManifest : manifest) ?? ""} />
      </li>
      <li>
        Under Basic Information, make an app-level token with <code>connections:write</code> and{" "}
        <code>authorizations:read</code>.
      </li>
      <li>
        Paste the values here.
        {!socketMode && " After saving, have Slack check the request URL again under Event Subscriptions."}
      </li>
    </>
  );
  return (
    <SetupForm
      app="slack"
      steps={steps}
      read={(field) => ({
        socketMode,
        botToken: field("botToken"),
        appToken: field("appToken"),
        signingSecret: field("signingSecret"),
        clientId: field("clientId"),
        clientSecret: field("clientSecret"),
      })}
    >
      <SecretField label="Bot token" name="botToken" isSaved={isSaved} hint="Begins with xoxb-." />
      <SecretField label="App-level token" name="appToken" isSaved={isSaved} hint="Begins with xapp-." />
      {!socketMode && (
        <div className="col-span-full">
          <SecretField label="Signing secret" name="signingSecret" isSaved={isSaved} />
        </div>
      )}
      {eventsUrl.startsWith("https:") ? (
        <>
          <TextField
            label="Client ID"
            name="clientId"
            autoComplete="off"
            defaultValue={saved?.clientId}
            hint="Optional. With its secret, people can add their mentions and direct messages to their brief."
          />
          <SecretField label="Client secret" name="clientSecret" isSaved={isSaved} />
        </>
      ) : (
        <p className="col-span-full text-xs text-muted-foreground">
          Once this server has an https address, people can also add their mentions and direct messages to their brief.
        </p>
      )}
    </SetupForm>
  );
}
