import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Brain, SearchX } from "lucide-react";
import { useState } from "react";
import type { MemoryOverview } from "@/api/schema";
import { Button } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { SelectField, TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { Notice } from "@/components/Notice";
import { count } from "@/lib/words";
import { memoriesQuery, overviewQuery, type Show } from "../queries";
import { AddFact } from "./FactDialog";
import { FactRows } from "./FactRows";

export function Facts() {
  const [search, setSearch] = useState("");
  const [show, setShow] = useState<Show>("all");
  const words = search.trim();
  const list = useInfiniteQuery(memoriesQuery(show, words));
  const overview = useQuery(overviewQuery).data;
  return (
    <div className="space-y-4">
      <div className="grid grid-cols-[1fr_auto] items-end gap-3 sm:grid-cols-[1fr_11rem_auto]">
        <div className="col-span-2 sm:col-span-1">
          <TextField
            label="Search"
            type="search"
            maxLength={1000}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
        <SelectField
          label="List"
          disabled={words !== ""}
          value={words ? "all" : show}
          onChange={({ target }) => setShow(target.value as Show)}
        >
          <option value="all">All facts</option>
          <option value="untrusted">Unconfirmed</option>
          <option value="off">Turned off</option>
        </SelectField>
        <AddFact />
      </div>
      {overview?.embeddingError && (
        <Notice tone="attention">For now, new facts are found by their words alone. {overview.embeddingError}</Notice>
      )}
      <Loaded query={list}>
        {(memories) =>
          memories.length > 0 ? (
            <FactRows memories={memories} />
          ) : words || show !== "all" ? (
            <Empty icon={SearchX} title="Nothing found" />
          ) : (
            <Empty icon={Brain} title="Nothing remembered yet">
              Tell a bot “Remember that…”, or add a fact here.
            </Empty>
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show older facts
        </Button>
      )}
      {overview && overview.counts.all > 0 && <p className="text-xs text-muted-foreground">{inWords(overview)}</p>}
    </div>
  );
}

function inWords({ counts, embeddingModel }: MemoryOverview): string {
  const sentences = [`${count(counts.all, "fact")}, found by ${embeddingModel ? "words and meaning" : "their words"}.`];
  if (counts.unembedded > 0) sentences.push(`${counts.unembedded.toLocaleString()} still to be indexed.`);
  if (counts.untrusted > 0) {
    sentences.push("An unconfirmed fact may come from mail or a page, so it stays out of your profile.");
  }
  return sentences.join(" ");
}
