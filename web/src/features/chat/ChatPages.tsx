import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { Hash } from "lucide-react";
import { Suspense } from "react";
import { Page } from "@/app/Page";
import { buttonClass } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Spinner } from "@/components/Spinner";
import { botsQuery, channelsQuery } from "@/features/bots/queries";
import { useMorningBrief } from "@/features/brief/useMorningBrief";
import { useSession } from "@/features/session/session";
import { useCommands } from "@/lib/commands";
import { lazy } from "@/lib/lazy";
import { Chat } from "./Chat";
import { conversationsQuery } from "./conversations";
import { channelThread, MAIN_THREAD } from "./thread/address";
import { Welcome } from "./Welcome";

const ConversationMenu = lazy(async () => ({ default: (await import("./ConversationMenu")).ConversationMenu }));

const DEMO_SUGGESTIONS = ["Reply to the first one", "Look at this page", "Start a task"];

export function MainChat() {
  const { mainBotId, productName, demo } = useSession();
  const bot = useQuery(botsQuery).data?.find(({ id }) => id === mainBotId);
  const brief = useMorningBrief();
  const navigate = useNavigate();
  // The card here is the morning's. Keys act on mail as it stands now.
  useCommands("Chat", [{ label: "Work through the brief", keys: "j", run: () => navigate({ to: "/brief" }) }]);
  const empty =
    brief.data?.status === "no_account" ? (
      <Welcome
        title="Your morning brief will be here"
        about="Each day: which mail needs you and why, what can wait, and what is on your calendar."
      >
        <Link to="/onboarding" className={buttonClass("primary")}>
          Set it up
        </Link>
      </Welcome>
    ) : (
      !brief.error && (
        <Welcome title="Preparing your brief" about="Reading your mail and calendar.">
          <Spinner />
        </Welcome>
      )
    );
  return (
    <Chat
      threadId={MAIN_THREAD}
      botId={mainBotId}
      title={bot?.name ?? productName}
      about={bot?.title}
      empty={empty}
      footer={!brief.data && <ErrorNotice error={brief.error} retry={brief.refetch} />}
      suggestions={demo ? DEMO_SUGGESTIONS : undefined}
    />
  );
}

export function ChannelChat() {
  const { id } = useParams({ from: "/shell/channels/$id" });
  const channels = useQuery(channelsQuery);
  const channel = channels.data?.find((channel) => channel.id === id);
  if (!channel) {
    return (
      <Page title="Channel">
        <Loaded query={channels}>{() => <Empty icon={Hash} title="You have no channel with this name" />}</Loaded>
      </Page>
    );
  }
  return (
    <Chat
      key={id}
      threadId={channelThread(id)}
      channelId={id}
      title={channel.name}
      about={channel.description}
      empty={<Welcome title={channel.name} about={channel.description} />}
    />
  );
}

export function ConversationChat() {
  const { id } = useParams({ from: "/shell/channel/$id" });
  const { bot: chosenBot } = useSearch({ from: "/shell/channel/$id" });
  const thread = useInfiniteQuery(conversationsQuery).data?.find((thread) => thread.id === id);
  const botId = thread?.botId ?? chosenBot;
  const bots = useQuery(botsQuery).data;
  const bot = bots?.find((bot) => bot.id === botId);
  const name = bot?.name ?? "the bot";
  return (
    <Chat
      key={id}
      threadId={id}
      botId={botId}
      title={thread?.title ?? bot?.name ?? "Conversation"}
      about={thread ? bot && `with ${name}` : bot?.title}
      to={name}
      actions={<Suspense>{thread && <ConversationMenu id={id} title={thread.title} />}</Suspense>}
      empty={<Welcome title={bot?.name ?? "Conversation"} about={bot?.roleDescription} />}
      footer={
        bots && botId && !bot?.usable && <Notice>This bot has been retired, or is no longer shared with you.</Notice>
      }
    />
  );
}
