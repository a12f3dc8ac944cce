import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import type { Bot } from "@/api/schema";
import { Page } from "@/app/Page";
import { Badge } from "@/components/Badge";
import { buttonClass } from "@/components/Button";
import { FirstRows } from "@/components/FirstRows";
import { Loaded } from "@/components/Loaded";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { conversationsQuery } from "@/features/chat/conversations";
import { usePerson } from "@/features/session/session";
import { useCommands } from "@/lib/commands";
import { Avatar } from "./Avatar";
import { botsQuery } from "./queries";
import { TalkButton } from "./TalkButton";

export function BotsPage() {
  const { email } = usePerson();
  const bots = useQuery(botsQuery);
  const navigate = useNavigate();
  useCommands("Bots", [{ label: "New bot", keys: "n", keyOnly: true, run: () => navigate({ to: "/bots/new" }) }]);
  const action = (
    <Link to="/bots/new" className={buttonClass("primary")}>
      <Plus /> New bot
    </Link>
  );
  return (
    <Page title="Bots" about="Each has a job and tools of its own. You can ask for one in chat, too." action={action}>
      <Loaded query={bots}>
        {(all) => (
          <>
            <Some title="Yours" bots={all.filter(({ madeBy }) => madeBy === email)} />
            <Some title="The team's" bots={all.filter(({ madeBy, usable }) => madeBy !== email && usable)} />
            <Some title="Not shared with you" bots={all.filter(({ usable }) => !usable)} />
            <Retired bots={all} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Some({ title, bots }: { title: string; bots: Bot[] }) {
  const { email } = usePerson();
  if (bots.length === 0) return null;
  return (
    <Section title={title}>
      <FirstRows items={bots} noun="bots">
        {(bot) => (
          <Row
            key={bot.id}
            wordy
            title={
              <Link
                to="/bots/$id"
                params={{ id: bot.id }}
                aria-label={`Open ${bot.name}`}
                className="row-link flex w-fit max-w-full items-center gap-2.5"
              >
                <Avatar id={bot.id} name={bot.name} />
                <bdi className="min-w-0">{bot.name}</bdi>
              </Link>
            }
            detail={
              <p className="ps-9.5">
                <bdi>{bot.roleDescription}</bdi> {bot.madeBy && bot.madeBy !== email && `Made by ${bot.madeBy}.`}
              </p>
            }
          >
            {bot.paused && <Badge tone="attention">Paused</Badge>}
            {bot.remote && <Badge>Runs elsewhere</Badge>}
            {bot.shared && bot.madeBy === email && <Badge>Shared</Badge>}
            <TalkButton bot={bot} />
          </Row>
        )}
      </FirstRows>
    </Section>
  );
}

function Retired({ bots }: { bots: Bot[] }) {
  const conversations = useInfiniteQuery(conversationsQuery).data ?? [];
  const left = conversations.filter(({ botId }) => bots.every(({ id }) => id !== botId));
  if (left.length === 0) return null;
  return (
    <Section title="Retired" about="Conversations with bots that were removed, or are no longer shared with you.">
      <Rows>
        {left.map(({ id, title, botId }) => (
          <Row key={id} title={title} detail={botId}>
            <Link to="/channel/$id" params={{ id }} className={buttonClass()}>
              Read
            </Link>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
