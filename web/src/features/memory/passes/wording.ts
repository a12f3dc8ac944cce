import type { MemoryPass } from "@/api/schema";

export const PASSES: Record<MemoryPass, { title: string; about: string }> = {
  consolidate: { title: "Tidying", about: "Merges facts that repeat or replace each other." },
  profile: { title: "Writing the summary", about: "Keeps the summary in your profile up to date." },
};
