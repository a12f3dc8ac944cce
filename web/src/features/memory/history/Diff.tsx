import type { MemoryDiff } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { Verbatim } from "@/components/Verbatim";

const MARKS = {
  same: ["span", ""],
  removed: ["del", "me-0.5 rounded-sm bg-destructive/10 text-destructive"],
  added: ["ins", "rounded-sm bg-success/10 text-success no-underline"],
} as const;

export function Diff({ diff: { spans, notes } }: { diff: MemoryDiff }) {
  return (
    <div className="space-y-1.5 border-s-2 ps-3">
      <p dir="auto" className="whitespace-pre-line leading-relaxed wrap-anywhere">
        {spans.map(({ kind, text }, index) => {
          const [Mark, className] = MARKS[kind];
          return (
            <Mark key={index} className={className}>
              <Verbatim text={text} />
            </Mark>
          );
        })}
      </p>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {notes.map((note) => (
          <Badge key={note}>{note}</Badge>
        ))}
      </div>
    </div>
  );
}
