import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { MessagesSquare, Settings2 } from "lucide-react";
import { api, body } from "@/api/client";
import type { ChatLink } from "@/api/schema";
import { Page } from "@/app/Page";
import { Badge } from "@/components/Badge";
import { buttonClass } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Switch } from "@/components/Switch";
import { Verbatim } from "@/components/Verbatim";
import { usePerson, useSession } from "@/features/session/session";
import { LinkCode } from "./LinkCode";
import { APP_NAMES, CHAT_APPS_KEY, linksQuery } from "./queries";

export function ChatAppsPage() {
  const { link: token, error } = useSearch({ from: "/shell/settings/chat-apps" });
  const isAdmin = usePerson().role === "admin";
  const links = useQuery(linksQuery);
  return (
    <Page
      title="Chat apps"
      about="Talk to your bot, read your brief and answer cards in Slack or Teams."
      action={
        isAdmin && (
          <Link to="/admin/chat-apps" className={buttonClass()}>
            <Settings2 /> Set up
          </Link>
        )
      }
    >
      {token && <LinkCode key={token} token={token} />}
      {error && (
        <Notice tone="danger">
          Slack's consent was not taken. It was declined, came too late, or was given as someone else.
        </Notice>
      )}
      <Loaded query={links}>
        {(apps) =>
          apps.length > 0 ? (
            apps.map((link) => <AppLink key={link.app} link={link} />)
          ) : (
            <Empty icon={MessagesSquare} title="No chat app is set up">
              {isAdmin ? "Set one up once, and then everyone can link their own account." : "An admin can set one up."}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function AppLink({ link: { app, linkedAs, canWatch, watched } }: { link: ChatLink }) {
  const { productName } = useSession();
  const name = APP_NAMES[app];
  const watch = useMutation({
    mutationFn: async (on: boolean) => {
      if (on) location.assign((await body(api.POST("/api/chat-apps/slack/consent"))).url);
      else await api.DELETE("/api/chat-apps/slack/consent");
    },
    meta: { refreshes: [CHAT_APPS_KEY] },
  });
  const watchLabel = "Mentions and direct messages join my brief";
  return (
    <Section title={name}>
      <Rows>
        {typeof linkedAs === "string" ? (
          <Row
            wordy
            title={
              <>
                <Verbatim text={linkedAs} /> <Badge tone="success">Linked</Badge>
              </>
            }
            detail="It speaks for you and can answer your cards."
          >
            <ConfirmButton
              label="Unlink"
              question={`Unlink ${name}?`}
              consequence="The bot stops answering you there. What it has already sent stays."
              act={() => api.DELETE("/api/chat-apps/{app}/link", { params: { path: { app } } })}
              refreshes={CHAT_APPS_KEY}
            />
          </Row>
        ) : (
          <Row title="Not linked" detail={`Write anything to ${productName} in ${name}. It answers with a link.`} />
        )}
        {typeof linkedAs === "string" && (canWatch || watched) && (
          <Row title={watchLabel} detail="They are sorted as your mail is. Slack asks you first.">
            <Switch label={watchLabel} on={watched} busy={watch.isPending} onChange={watch.mutate} />
          </Row>
        )}
      </Rows>
      <ErrorNotice error={watch.error} />
    </Section>
  );
}
