import { Verbatim } from "@/components/Verbatim";

const AFTER_SENTENCE_OR_LINE = /(?<=[.!?] |[。\n])/u;

/** Text in which each sentence or line that `other` lacks is marked. */
export function Compared({ text, other = text }: { text: string; other?: string }) {
  if (text === other) return <Verbatim text={text} />;
  const pieces = text.split(AFTER_SENTENCE_OR_LINE);
  const isNew = unmatched(pieces, other.split(AFTER_SENTENCE_OR_LINE));
  return pieces.map((piece, at) =>
    isNew[at] ? (
      <mark key={at} className="rounded-sm bg-sun/30 text-foreground">
        <Verbatim text={piece} />
      </mark>
    ) : (
      <Verbatim key={at} text={piece} />
    ),
  );
}

/** The shared ending is set aside first, or a schema's repeated lines would be matched too early. */
function unmatched(pieces: string[], others: string[]): boolean[] {
  const [ours, theirs] = [pieces.map((it) => it.trim()), others.map((it) => it.trim())];
  while (ours.length > 0 && ours.at(-1) === theirs.at(-1)) {
    ours.pop();
    theirs.pop();
  }
  const left = new Map<string, number>();
  for (const piece of theirs) left.set(piece, (left.get(piece) ?? 0) + 1);
  return ours.map((piece) => {
    const count = left.get(piece) ?? 0;
    left.set(piece, count - 1);
    return count <= 0;
  });
}
