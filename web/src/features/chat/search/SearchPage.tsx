import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { getRouteApi, Link, useNavigate } from "@tanstack/react-router";
import { Search } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { api, body } from "@/api/client";
import type { SearchHit } from "@/api/schema";
import { Page } from "@/app/Page";
import { Button } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { usePerson } from "@/features/session/session";
import { onFields } from "@/lib/form";
import { formatTime } from "@/lib/time";
import { plainText } from "../markdown/plainText";
import { MAIN_THREAD, threadLink, threadPlace } from "../thread/address";

const route = getRouteApi("/shell/search");
const AUTHORS: Record<string, string> = { person: "You", bot: "The bot", app: "An instruction" };

export function SearchPage() {
  const { q } = route.useSearch();
  const navigate = useNavigate();
  const box = useRef<HTMLInputElement>(null);
  // It follows Back and Forward without being made again, which would drop the focus.
  useEffect(() => {
    if (box.current) box.current.value = q ?? "";
  }, [q]);
  return (
    <Page title="Search" about="Every message in your conversations, tasks and routines, however old.">
      <search>
        <form
          onSubmit={onFields((field) => navigate({ to: "/search", search: { q: field("q") } }))}
          className="flex gap-2"
        >
          <input
            // biome-ignore lint/a11y/noAutofocus: the words typed after "/" would otherwise run as shortcuts
            autoFocus={!q}
            ref={box}
            name="q"
            type="search"
            aria-label="Words"
            dir="auto"
            className="control"
          />
          <Button type="submit" variant="primary">
            <Search /> Search
          </Button>
        </form>
      </search>
      {q?.trim() && <Hits q={q.trim()} />}
    </Page>
  );
}

function Hits({ q }: { q: string }) {
  const hits = useInfiniteQuery({
    queryKey: ["messages", q],
    queryFn: ({ pageParam: cursor }) => body(api.GET("/api/messages", { params: { query: { q, cursor, limit: 20 } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  return (
    <Loaded query={hits}>
      {(found) =>
        found.length === 0 ? (
          <Empty icon={Search} title="Nothing matches">
            A message must hold every word. Try fewer, or part of one.
          </Empty>
        ) : (
          <div className="space-y-4">
            <ul aria-label="Matches" className="panel divide-y">
              {found.map((hit) => (
                <Hit key={`${hit.threadId}/${hit.seq}`} hit={hit} q={q} />
              ))}
            </ul>
            {hits.hasNextPage && (
              <Button busy={hits.isFetchingNextPage} onClick={() => hits.fetchNextPage()}>
                Show older
              </Button>
            )}
          </div>
        )
      }
    </Loaded>
  );
}

function Hit({ hit: { threadId, threadTitle, seq, at, author, excerpt }, q }: { hit: SearchHit; q: string }) {
  const { timezone } = usePerson();
  const [isOpen, setOpen] = useState(false);
  const params = { path: { id: threadId }, query: { before: seq + 1 } };
  const whole = useQuery({
    queryKey: ["messages", threadId, seq],
    queryFn: () => body(api.GET("/api/threads/{id}/entries", { params })),
    select: ({ items }) => items.at(-1)?.entry,
    enabled: isOpen,
  }).data;
  const text = whole && "text" in whole ? whole.text : undefined;
  return (
    <li className="space-y-1 px-4 py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <Link {...threadLink(threadId)} className="max-w-full truncate font-medium hover:underline">
          <bdi>{threadId === MAIN_THREAD ? "Chat" : threadTitle || `In ${threadPlace(threadId)}`}</bdi>
        </Link>
        <span className="text-xs text-muted-foreground">
          {AUTHORS[author]}, {formatTime(at, "dayAndTime", timezone)}
        </span>
      </div>
      <p dir="auto" className={text ? "whitespace-pre-wrap" : "text-muted-foreground"}>
        <Marked text={text ?? (author === "bot" ? plainText(excerpt) : excerpt)} q={q} />
      </p>
      {!text && /^…|…$/.test(excerpt) && (
        <button type="button" className="py-1 text-xs font-medium underline" onClick={() => setOpen(true)}>
          Show all of it
        </button>
      )}
    </li>
  );
}

function Marked({ text, q }: { text: string; q: string }) {
  const words = q.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.split(new RegExp(`(${words.join("|")})`, "iu")).map((piece, at) =>
    at % 2 ? (
      <mark key={at} className="rounded-xs bg-sun/30 text-foreground">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}
