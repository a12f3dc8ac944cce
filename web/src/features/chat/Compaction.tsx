import { FoldVertical } from "lucide-react";

/** Says that the bot now reads notes in place of the thread's start, and shows them. */
export function Compaction({ summary }: { summary: string }) {
  return (
    <details className="text-[0.8125rem] text-muted-foreground">
      <summary className="flex list-none items-center gap-2 rounded-sm py-1 before:h-px before:grow before:bg-border after:h-px after:grow after:bg-border hover:text-foreground">
        <FoldVertical />
        Earlier messages were summarised
      </summary>
      <div className="panel mt-2 space-y-2 p-4">
        <p className="text-muted-foreground">
          To fit the model, the bot now reads these notes in their place. You and it can still search every message.
        </p>
        <p dir="auto" className="whitespace-pre-wrap text-foreground">
          {summary}
        </p>
      </div>
    </details>
  );
}
