import { Check, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { cx } from "@/lib/cx";

type Props = { place: number; title: string; about: string; done: boolean; current: boolean; children: ReactNode };

/** One line of the checklist. The current one is open; any other opens on request. */
export function Step({ place, title, about, done, current, children }: Props) {
  const [wasOpened, setOpened] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const wasCurrent = useRef(current);
  // The step before has just folded, with the focus in it.
  useEffect(() => {
    if (current && !wasCurrent.current) summary.current?.focus();
    wasCurrent.current = current;
  }, [current]);
  return (
    <li className={cx("panel", current && "shadow-card")}>
      <details open={current} onToggle={() => setOpened(true)} className="group">
        <summary ref={summary} className="flex list-none items-center gap-3.5 rounded-xl p-4 md:px-5">
          <span
            className={cx(
              "flex size-7 shrink-0 items-center justify-center rounded-full text-xs font-semibold",
              done ? "bg-primary text-primary-foreground" : current ? "bg-sun/20 text-attention" : "bg-muted",
            )}
          >
            {done ? <Check role="img" aria-label="Done:" /> : place}
          </span>
          <span className="min-w-0 grow">
            <span className="block text-[0.9375rem] font-semibold">{title}</span>
            <span className="text-muted-foreground">{about}</span>
          </span>
          <ChevronRight className="text-muted-foreground group-open:rotate-90" />
        </summary>
        <div className="border-t p-4 md:p-5">{(current || wasOpened) && children}</div>
      </details>
    </li>
  );
}
