import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import { MAX_RETRIES, waitAskedBy } from "./busy";
import { hasStatus } from "./client";

declare module "@tanstack/react-query" {
  interface Register {
    /** `refreshes` names the queries that a mutation makes stale. It stays pending until they have reloaded. */
    mutationMeta: { refreshes?: QueryKey[] };
  }
}

export const SESSION_KEY = ["session"] as const;

/** After a 401 the session is read again, which leads to the sign-in screen if it has ended. */
export function noticeSignOut(error: unknown): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}

/** Reads again, after a change, the queries whose keys start so. */
export async function refresh(queryKey: QueryKey): Promise<void> {
  // Invalidating would keep a first read that is under way, whose answer may be from before the change.
  await queryClient.cancelQueries({ queryKey, type: "active", predicate: ({ state }) => state.data === undefined });
  await queryClient.invalidateQueries({ queryKey });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    onSuccess: (_data, _variables, _result, { meta }) => Promise.all((meta?.refreshes ?? []).map(refresh)),
  }),
  // The server is often on this machine, so the browser being "offline" says nothing about it.
  defaultOptions: {
    queries: {
      networkMode: "always",
      staleTime: 5_000,
      retry: (failures, error) => failures < MAX_RETRIES && (hasStatus(error, 0) || waitAskedBy(error) !== undefined),
      retryDelay: (failures, error) => waitAskedBy(error) ?? 1_000 * 2 ** failures,
    },
    mutations: { networkMode: "always" },
  },
});
