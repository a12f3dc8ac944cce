import type { CitedSource } from "@/api/schema";

/** The pages that were read, each once. Only where none was do the search results stand in. */
export function sourcesToShow(all: CitedSource[]): CitedSource[] {
  const opened = all.filter((source) => source.opened);
  return [...new Map((opened.length > 0 ? opened : all).map((source) => [source.url, source])).values()];
}
