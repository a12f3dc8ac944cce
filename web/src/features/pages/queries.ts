import { infiniteQueryOptions, queryOptions, useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { queryClient } from "@/api/queryClient";
import type { PageKind } from "@/api/schema";

export const PAGES = ["pages"];
const GALLERY = [...PAGES, "gallery"];

export const KINDS: Record<PageKind, string> = {
  page: "Page",
  doc: "Doc",
  slides: "Slides",
  dashboard: "Dashboard",
  design: "Design",
  "design-system": "Design system",
};

export function galleryQuery(kind?: PageKind) {
  return infiniteQueryOptions({
    queryKey: [...GALLERY, kind],
    queryFn: ({ pageParam: cursor }) => body(api.GET("/api/pages", { params: { query: { kind, cursor, limit: 24 } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    staleTime: 0,
  });
}

/** The page as it is now, or as it was at a revision. */
export function pageQuery(id: string, number?: number) {
  return queryOptions({
    queryKey: [...PAGES, id, number ?? "now"],
    queryFn: () =>
      number
        ? body(api.GET("/api/pages/{id}/revisions/{number}", { params: { path: { id, number } } }))
        : body(api.GET("/api/pages/{id}", { params: { path: { id } } })),
    staleTime: 0,
  });
}

export function revisionsQuery(id: string) {
  return queryOptions({
    queryKey: [...PAGES, id, "revisions"],
    queryFn: async () => (await body(api.GET("/api/pages/{id}/revisions", { params: { path: { id } } }))).items,
    staleTime: 0,
  });
}

export function sharingQuery(id: string) {
  return queryOptions({
    queryKey: [...PAGES, id, "sharing"],
    queryFn: () => body(api.GET("/api/pages/{id}/sharing", { params: { path: { id } } })),
    staleTime: 0,
  });
}

/** Ticks are sent one after another, so that the last answer is the page with all of them. */
export function useTick(id: string) {
  return useMutation({
    scope: { id },
    mutationFn: (tick: { item: string; checked: boolean }) =>
      body(api.POST("/api/pages/{id}/ticks", { params: { path: { id } }, body: tick })),
    onSuccess: (page) => queryClient.setQueryData(pageQuery(id).queryKey, page),
  });
}
