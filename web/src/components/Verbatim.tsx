const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
const LAYOUT = /[\n\t]|\r\n/;
const PART_OF_EMOJI =
  /(?<=\p{Extended_Pictographic})\ufe0f|(?<=[\p{Extended_Pictographic}\p{EMod}]\ufe0f?)\u200d\p{Extended_Pictographic}/u;
/** A character that draws nothing or reorders its neighbours, and has no everyday reason to be there. */
const HIDDEN = new RegExp(`((?!${LAYOUT.source}|${PART_OF_EMOJI.source})${INVISIBLE.source})`, "u");
/** Most text is, and compiling the pattern above would hold up the first screen. */
const PLAIN = /^[ -~\xae-\u024f]*$/;

/** Text that someone else wrote, with every hidden character shown by its code point. */
export function Verbatim({ text }: { text: string }) {
  return (
    <bdi>
      {(PLAIN.test(text) ? [text] : text.split(HIDDEN)).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <mark
            key={index}
            title="A hidden character"
            className="mx-px rounded-sm bg-destructive/10 px-1 font-mono text-[0.75em] text-destructive"
          >
            U+{part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}
          </mark>
        ),
      )}
    </bdi>
  );
}
