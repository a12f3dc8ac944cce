import { type ReactNode, useState } from "react";
import { Button } from "./Button";

type Props<T> = {
  items: T[];
  /** How many are drawn at first, and added at each press. */
  step: number;
  /** What they are, in the plural. */
  noun: string;
  children: (shown: T[]) => ReactNode;
};

/** The start of a list that has others below it, which a long one would push out of reach. */
export function FirstFew<T>({ items, step, noun, children }: Props<T>) {
  const [drawn, setDrawn] = useState(step);
  const left = items.length - drawn;
  return (
    <>
      {children(items.slice(0, drawn))}
      {left > 0 && (
        <Button className="[overflow-anchor:none]" onClick={() => setDrawn(drawn + step)}>
          Show more {noun} ({left.toLocaleString()} left)
        </Button>
      )}
    </>
  );
}
