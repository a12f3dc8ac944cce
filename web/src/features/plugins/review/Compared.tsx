import { Verbatim } from "@/components/Verbatim";

const AFTER_SENTENCE_OR_LINE = /(?<=[.!?] |[。\n])/u;

/** Text in which each sentence or line that `other` lacks is marked. */
export function Compared({ text, other = text }: { text: string; other?: string }) {
  if (text === other) return <Verbatim text={text} />;
  const left = new Map<string, number>();
  for (const piece of other.split(AFTER_SENTENCE_OR_LINE)) left.set(piece.trim(), (left.get(piece.trim()) ?? 0) + 1);
  return text.split(AFTER_SENTENCE_OR_LINE).map((piece, at) => {
    const count = left.get(piece.trim()) ?? 0;
    left.set(piece.trim(), count - 1);
    return count > 0 ? (
      <Verbatim key={at} text={piece} />
    ) : (
      <mark key={at} className="rounded-sm bg-sun/30 text-foreground">
        <Verbatim text={piece} />
      </mark>
    );
  });
}
