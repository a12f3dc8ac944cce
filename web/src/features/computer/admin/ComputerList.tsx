import { infiniteQueryOptions, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Monitor } from "lucide-react";
import { api, body } from "@/api/client";
import type { ComputerRow } from "@/api/schema";
import { Badge, type Tone } from "@/components/Badge";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { More } from "@/components/More";
import { ErrorNotice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { useBotName } from "@/features/bots/queries";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { humanize } from "@/lib/words";

const TONES: Record<string, Tone> = { running: "success", paused: "attention" };

const computersQuery = infiniteQueryOptions({
  queryKey: ["computers"],
  queryFn: ({ pageParam: cursor }) => body(api.GET("/api/admin/computers", { params: { query: { cursor } } })),
  initialPageParam: undefined as string | undefined,
  getNextPageParam: ({ next }) => next,
  select: ({ pages }) => pages.flatMap(({ items }) => items),
  refetchInterval: 5_000,
});

export function ComputerList() {
  const list = useInfiniteQuery(computersQuery);
  return (
    <Loaded query={list}>
      {(computers) =>
        computers.length === 0 ? (
          <Empty icon={Monitor} title="No computer has started yet">
            One starts when a bot first opens a page, a file or its shell.
          </Empty>
        ) : (
          <div className="space-y-3">
            <Rows>
              {computers.map((computer) => (
                <Computer key={`${computer.personId}/${computer.botId}`} {...computer} />
              ))}
            </Rows>
            <More query={list} byPress>
              Show more computers
            </More>
          </div>
        )
      }
    </Loaded>
  );
}

function Computer({ personId, personName, personEmail, botId, state, usedAt }: ComputerRow) {
  const bot = useBotName()(botId);
  const person = personName || personEmail;
  const used = formatTime(usedAt, "dayAndTime", usePerson().timezone);
  const params = { path: { person: personId, bot: botId } };
  const stop = useMutation({
    mutationFn: () => api.POST("/api/admin/computers/{person}/{bot}/stop", { params }),
    meta: { refreshes: [computersQuery.queryKey] },
  });
  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          {person} · {bot} <Badge tone={TONES[state]}>{humanize(state)}</Badge>
        </span>
      }
      detail={
        stop.error ? (
          <ErrorNotice error={stop.error} />
        ) : personName ? (
          `${personEmail} · last used ${used}`
        ) : (
          `Last used ${used}`
        )
      }
    >
      {state !== "stopped" && (
        <Button busy={stop.isPending} onClick={() => stop.mutate()}>
          Stop
        </Button>
      )}
      <ConfirmButton
        label="Reset"
        question={`Reset the computer that ${bot} uses for ${person}?`}
        consequence="Its files are deleted and its browser is signed out of every site. This cannot be undone."
        act={() => api.POST("/api/admin/computers/{person}/{bot}/reset", { params })}
        refreshes={computersQuery.queryKey}
      />
    </Row>
  );
}
