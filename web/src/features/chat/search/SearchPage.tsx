import { useInfiniteQuery } from "@tanstack/react-query";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { api, body } from "@/api/client";
import { Page } from "@/app/Page";
import { Button } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { onFields } from "@/lib/form";
import { Hit } from "./Hit";

const route = getRouteApi("/shell/search");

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
