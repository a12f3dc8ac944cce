import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import type { BotDetails } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Segmented } from "@/components/Segmented";
import { usePerson } from "@/features/session/session";
import { botsQuery, REFRESH_BOTS } from "./queries";

const TOOL = "builtin/message_bot";
const LEVELS = [
  ["no", "No"],
  ["you", "For you"],
  ["everyone", "For everyone"],
] as const;

type Level = (typeof LEVELS)[number][0];

/** The bots to which this one may hand work. */
export function Reach({ bot }: { bot: BotDetails }) {
  const isAdmin = usePerson().role === "admin";
  const others = useQuery(botsQuery).data?.filter(({ id }) => id !== bot.id) ?? [];
  const set = useMutation({
    async mutationFn({ to, level }: { to: string; level: Level }) {
      for (const everyone of isAdmin ? [true, false] : [false]) {
        const granted = level === (everyone ? "everyone" : "you");
        await api.PUT("/api/bots/{id}/reach", { params: { path: { id: bot.id } }, body: { to, granted, everyone } });
      }
    },
    meta: REFRESH_BOTS,
  });
  const levelOf = (id: string): Level =>
    bot.reachesForEveryone.includes(id) ? "everyone" : bot.reachesForYou.includes(id) ? "you" : "no";
  if (others.length === 0) return null;
  return (
    <Section title="May hand work to" about="One way only. The other bot can then do only what both of them may.">
      <ErrorNotice error={set.error} />
      {others.some(({ id }) => levelOf(id) !== "no") && !bot.holds.includes(TOOL) && (
        <Notice tone="attention">It also needs the tool message_bot, which it does not hold.</Notice>
      )}
      <Rows>
        {others.map(({ id, name, title }) => (
          <Row key={id} title={name} detail={title}>
            {levelOf(id) === "everyone" && !isAdmin ? (
              <Badge>For everyone</Badge>
            ) : (
              <Segmented
                label={`Hand work to ${name}`}
                value={levelOf(id)}
                options={isAdmin ? LEVELS : LEVELS.slice(0, 2)}
                onChange={(level) => set.mutate({ to: id, level })}
              />
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
