import { infiniteQueryOptions, queryOptions, useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { everyPage } from "@/api/everyPage";
import { queryClient, refresh } from "@/api/queryClient";
import type { Task } from "@/api/schema";
import { approvalsQuery, POLL_MS } from "@/features/approvals/queries";
import { WORKING_POLL_MS } from "@/features/inbox/queries";

/** All that starting, hiding or resolving something makes stale. */
export const REFRESHES_TASKS = { refreshes: [["tasks"], approvalsQuery.queryKey] };

export const tasksQuery = queryOptions({
  queryKey: ["tasks", "active"],
  queryFn: () => everyPage((query) => api.GET("/api/tasks", { params: { query } })),
  refetchInterval: ({ state }) => (state.data?.some(isWorking) ? WORKING_POLL_MS : POLL_MS),
  staleTime: 0,
});

export const resolvedTasksQuery = infiniteQueryOptions({
  queryKey: ["tasks", "resolved"],
  queryFn: ({ pageParam: cursor }) =>
    body(api.GET("/api/tasks", { params: { query: { resolved: true, cursor, limit: 10 } } })),
  initialPageParam: undefined as string | undefined,
  getNextPageParam: ({ next }) => next,
  select: ({ pages }) => pages.flatMap(({ items }) => items),
});

export function taskQuery(id: string) {
  const queryKey = ["tasks", "one", id];
  return queryOptions({
    queryKey,
    async queryFn() {
      const task = await body(api.GET("/api/tasks/{id}", { params: { path: { id } } }));
      const known = queryClient.getQueryData<Task>(queryKey);
      const isOpen = isWorking(task) || task.status === "needs_input";
      if (known ? known.status !== task.status : isOpen) void refresh(approvalsQuery.queryKey);
      return task;
    },
    refetchInterval: ({ state: { data } }) =>
      data && isWorking(data) ? WORKING_POLL_MS : data?.status === "needs_input" && POLL_MS,
    staleTime: 0,
  });
}

export const suggestionsQuery = queryOptions({
  queryKey: ["tasks", "suggestions"],
  queryFn: async () => (await body(api.GET("/api/suggestions"))).items,
  refetchInterval: POLL_MS,
  staleTime: 0,
});

export function suggestionQuery(id: string) {
  return queryOptions({
    queryKey: ["tasks", "suggestions", id],
    queryFn: () => body(api.GET("/api/suggestions/{id}", { params: { path: { id } } })),
  });
}

export function useResolve(id: string) {
  return useMutation({
    mutationFn: () => api.POST("/api/tasks/{id}/resolve", { params: { path: { id } } }),
    meta: REFRESHES_TASKS,
  });
}

export function hasEnded({ status }: Task): boolean {
  return status === "ready_for_review" || status === "failed";
}

function isWorking({ status }: Task): boolean {
  return status === "working";
}
