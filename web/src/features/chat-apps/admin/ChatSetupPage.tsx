import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { ChatApp, ChatAppStatus } from "@/api/schema";
import { Page } from "@/app/Page";
import { Badge } from "@/components/Badge";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Loaded } from "@/components/Loaded";
import { Notice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Segmented } from "@/components/Segmented";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { APP_NAMES, CHAT_APPS_KEY, statusesQuery } from "../queries";
import { SlackForm } from "./SlackForm";
import { TeamsForm } from "./TeamsForm";

const APPS = Object.entries(APP_NAMES) as [ChatApp, string][];

export function ChatSetupPage() {
  const statuses = useQuery(statusesQuery);
  const [app, setApp] = useState<ChatApp>("slack");
  return (
    <Page
      title="Set up chat apps"
      about="This server talks to Slack and Teams itself. Each person then links their own account."
    >
      <Loaded query={statuses}>
        {(all) => {
          const status = all.find((status) => status.app === app);
          return (
            status && (
              <div className="space-y-4">
                <Segmented label="Chat app" value={app} options={APPS} onChange={setApp} />
                <Standing status={status} />
                {app === "slack" ? <SlackForm status={status} /> : <TeamsForm status={status} />}
              </div>
            )
          );
        }}
      </Loaded>
    </Page>
  );
}

function Standing({ status: { app, saved, heardAt, trouble, troubleAt } }: { status: ChatAppStatus }) {
  const { timezone } = usePerson();
  if (!saved) return null;
  const when = (at: string) => formatTime(at, "dayAndTime", timezone);
  return (
    <>
      <Rows>
        <Row
          title={
            <>
              {saved.spaceName || APP_NAMES[app]} <Badge tone="success">Set up</Badge>
            </>
          }
          detail={heardAt ? `The last message came on ${when(heardAt)}.` : "No message has come yet. Write to the bot."}
        >
          <ConfirmButton
            label="Remove"
            question={`Remove ${APP_NAMES[app]}?`}
            consequence="Its credentials are erased, and everyone is unlinked."
            act={() => api.DELETE("/api/admin/chat-apps/{app}", { params: { path: { app } } })}
            refreshes={CHAT_APPS_KEY}
          />
        </Row>
      </Rows>
      {trouble && troubleAt && (
        <Notice tone="attention">
          Last failure, on {when(troubleAt)}: {trouble}
        </Notice>
      )}
    </>
  );
}
