import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { cx } from "@/lib/cx";
import { IconButton } from "./Button";

type Props = {
  label: string;
  value: string;
  /** It has many lines, which scroll. */
  long?: boolean;
};

export function Copyable({ label, value, long }: Props) {
  const text = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard: leave the text selected, ready for the keyboard.
      if (text.current) getSelection()?.selectAllChildren(text.current);
    }
  }

  return (
    <div
      className={cx(
        "flex gap-2 rounded-md border bg-muted ps-3 text-foreground",
        long ? "items-start" : "items-center",
      )}
    >
      <code
        ref={text}
        tabIndex={long ? 0 : undefined}
        className={cx("min-w-0 grow py-2 text-[0.8125rem] break-all", long && "max-h-40 overflow-auto whitespace-pre")}
      >
        {value}
      </code>
      <IconButton
        icon={copied ? Check : Copy}
        label={copied ? "Copied" : `Copy ${label}`}
        onClick={copy}
        onBlur={() => setCopied(false)}
      />
    </div>
  );
}
