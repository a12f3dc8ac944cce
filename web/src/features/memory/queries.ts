import { infiniteQueryOptions, keepPreviousData, queryOptions, useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { paths } from "@/api/schema";
import { afterTypingPauses } from "@/lib/form";

export const MEMORY_KEY = ["memory"] as const;
/** The passes and the embedding work in the background. */
const REFRESH_MS = 3_000;

export type Show = NonNullable<NonNullable<paths["/api/memories"]["get"]["parameters"]["query"]>["show"]>;

export const overviewQuery = queryOptions({
  queryKey: [...MEMORY_KEY, "overview"],
  queryFn: () => body(api.GET("/api/memory")),
  refetchInterval: REFRESH_MS,
});

export const memoriesQuery = (show: Show, search = "") =>
  infiniteQueryOptions({
    queryKey: [...MEMORY_KEY, "facts", show, search],
    async queryFn({ pageParam: cursor, signal }) {
      if (search) await afterTypingPauses();
      return body(api.GET("/api/memories", { params: { query: { show, search, cursor } }, signal }));
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const changesQuery = infiniteQueryOptions({
  queryKey: [...MEMORY_KEY, "changes"],
  queryFn: ({ pageParam: cursor }) => body(api.GET("/api/memory/changes", { params: { query: { cursor } } })),
  initialPageParam: undefined as string | undefined,
  getNextPageParam: ({ next }) => next,
  select: ({ pages }) => pages.flatMap(({ items }) => items),
  staleTime: 0,
});

/** Any write can change the list, the profile and the history. */
export function useMemoryWrite<Input = void>(write: (input: Input) => Promise<unknown>, onSuccess?: () => void) {
  return useMutation({ mutationFn: write, meta: { refreshes: [MEMORY_KEY] }, onSuccess });
}
