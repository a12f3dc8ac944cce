import { type ReactNode, useState } from "react";
import { Button } from "./Button";
import { Rows } from "./Rows";

const SHOWN_AT_FIRST = 100;

/** A list that grows with the team. The rest of it is drawn when it is asked for. */
export function FirstRows<T>({ items, children }: { items: T[]; children: (item: T) => ReactNode }) {
  const [isWhole, setIsWhole] = useState(false);
  const shown = isWhole ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <Rows>{shown.map((item) => children(item))}</Rows>
      {shown.length < items.length && (
        <Button onClick={() => setIsWhole(true)}>Show all {items.length.toLocaleString()}</Button>
      )}
    </>
  );
}
