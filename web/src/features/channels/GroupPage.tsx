import { useMutation, useQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { UsersRound } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { api } from "@/api/client";
import type { Bot, Channel } from "@/api/schema";
import { Page } from "@/app/Page";
import { TopBar } from "@/app/TopBar";
import { Empty } from "@/components/Empty";
import { Loaded, Skeleton } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Spinner } from "@/components/Spinner";
import { Avatar } from "@/features/bots/Avatar";
import { botsQuery, channelsQuery, skillsQuery, useBotName } from "@/features/bots/queries";
import { Announcer } from "@/features/chat/Announcer";
import { Composer, type Message } from "@/features/chat/composer/Composer";
import { Transcript, useTranscript } from "@/features/chat/scroll/Transcript";
import { TimelineItem } from "@/features/chat/TimelineItem";
import { groupThread } from "@/features/chat/thread/address";
import { EMPTY_LOG, isRunning } from "@/features/chat/thread/log";
import { type Item, replyItem } from "@/features/chat/thread/timeline";
import { useThread } from "@/features/chat/thread/useThread";
import { Welcome } from "@/features/chat/Welcome";
import { usePerson } from "@/features/session/session";
import { newId } from "@/lib/newId";
import { type Round, wholeRounds } from "./rounds";

const EVERY_BOT = { handle: "all", roleDescription: "Every bot in the group" };

export function GroupPage() {
  const { id } = useParams({ from: "/shell/group/$id" });
  const channels = useQuery(channelsQuery);
  const bots = useQuery(botsQuery).data ?? [];
  const group = channels.data?.find((channel) => channel.id === id && channel.kind === "group");
  if (!group) {
    return (
      <Page title="Group">
        <Loaded query={channels}>{() => <Empty icon={UsersRound} title="You have no group here" />}</Loaded>
      </Page>
    );
  }
  return <Group key={id} group={group} bots={bots.filter((bot) => group.permittedAgents.includes(bot.id))} />;
}

function Group({ group, bots }: { group: Channel; bots: Bot[] }) {
  const person = usePerson();
  const botName = useBotName();
  const skills = useQuery(skillsQuery).data ?? [];
  const [threads, setThreads] = useState<Record<string, Thread>>({});
  const onChange = useCallback(
    (botId: string, thread: Thread) => setThreads((all) => ({ ...all, [botId]: thread })),
    [],
  );

  const logOf = (botId: string) => threads[botId]?.log ?? EMPTY_LOG;
  const working = group.permittedAgents.filter((botId) => isRunning(logOf(botId)));
  const loaded = group.permittedAgents.every((botId) => logOf(botId).loaded);
  const error = group.permittedAgents.map((botId) => threads[botId]?.error).find(Boolean);
  const { whole: all, waitsOn } = useMemo(
    () => wholeRounds(group.permittedAgents.map((botId) => ({ botId, entries: threads[botId]?.log.entries ?? [] }))),
    [group, threads],
  );
  const newest = (botId: string) => all.findLast(({ answers }) => answers.some((answer) => answer.botId === botId));
  const view = useTranscript(loaded ? all : []);
  const earlier = loaded && waitsOn ? threads[waitsOn]?.earlier : undefined;

  async function send({ id, text }: Pick<Message, "id" | "text">) {
    await api.POST("/api/groups/{id}/messages", { params: { path: { id: group.id } }, body: { id, text } });
    view.toEnd();
  }
  const again = useMutation({ mutationFn: send });
  const stopOne = (botId: string) =>
    api.POST("/api/threads/{id}/stop", { params: { path: { id: groupThread(group.id, botId) } } });
  const stop = useMutation({ mutationFn: () => Promise.all(working.map(stopOne)) });

  const draw = (item: Item, botId = "", isLast = false) => (
    <TimelineItem
      key={item.key}
      item={item.kind === "reply" ? { ...item, retry: undefined } : item}
      isLast={isLast}
      isAnswer={isLast && !working.includes(botId)}
      running={working.includes(botId)}
      timeZone={person.timezone}
      onAsk={({ text }) => again.mutate({ id: newId(), text: `${text} @${botId}` })}
    />
  );

  const drawRound = (round: Round) => (
    <div className="flex flex-col gap-4">
      {round.message && draw(round.message)}
      {round.answers.map(({ botId, items }) => {
        const { streaming } = logOf(botId);
        const isNewest = round === newest(botId);
        const shown = isNewest && streaming ? [...items, replyItem(streaming.id, streaming.text)] : items;
        // Messages sent in a row get one answer, under the last.
        if (shown.length === 0 && !isNewest) return null;
        return (
          <article key={botId} aria-label={botName(botId)} className="space-y-2">
            <p className="flex items-center gap-2 font-medium">
              <Avatar id={botId} name={botName(botId)} />
              <bdi>{botName(botId)}</bdi>
              {isNewest && working.includes(botId) && <Spinner />}
            </p>
            <div className="flex flex-col gap-3 md:ps-9">
              {shown.map((item) => draw(item, botId, round === all.at(-1) && item === shown.at(-1)))}
            </div>
          </article>
        );
      })}
    </div>
  );

  return (
    <>
      <TopBar title={group.name}>
        <h1 dir="auto" className="truncate font-semibold">
          {group.name}
        </h1>
        <p className="grow basis-0 truncate text-muted-foreground">{group.permittedAgents.map(botName).join(", ")}</p>
      </TopBar>
      {group.permittedAgents.map((botId) => (
        <Follower key={botId} groupId={group.id} botId={botId} onChange={onChange} />
      ))}
      <Transcript
        view={view}
        latest={all.at(-1)}
        earlier={earlier && { ...earlier, from: `${waitsOn} ${earlier.from}` }}
        before={
          <>
            <ErrorNotice error={error} />
            {!loaded && !error && <Skeleton />}
            {loaded && !earlier && all.length === 0 && (
              <Welcome
                title={group.name}
                about="Write @ to choose who answers. Without it, whoever you last addressed does."
              />
            )}
          </>
        }
        draw={drawRound}
      >
        <ErrorNotice error={again.error ?? stop.error} />
        <Composer
          draftKey={`${person.id}:group:${group.id}`}
          to="the group"
          skills={skills}
          bots={[...bots, EVERY_BOT]}
          hint="or @ for one bot"
          onSend={send}
          onStop={working.length > 0 ? () => stop.mutate() : undefined}
        />
      </Transcript>
      {loaded && <Announcer last={all.at(-1)?.answers.at(-1)?.items.at(-1)} running={working.length > 0} />}
    </>
  );
}

type Thread = Omit<ReturnType<typeof useThread>, "reconnecting">;
type FollowerProps = { groupId: string; botId: string; onChange: (botId: string, thread: Thread) => void };

/** Follows one bot's thread. */
function Follower({ groupId, botId, onChange }: FollowerProps) {
  const { log, error, earlier } = useThread(groupThread(groupId, botId));
  useEffect(() => onChange(botId, { log, error, earlier }), [onChange, botId, log, error, earlier]);
  return null;
}
