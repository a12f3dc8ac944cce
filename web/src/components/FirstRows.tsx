import type { ReactNode } from "react";
import { FirstFew } from "./FirstFew";
import { Rows } from "./Rows";

const ROWS_AT_A_TIME = 100;

type Props<T> = { items: T[]; noun: string; children: (item: T) => ReactNode };

/** The start of a list of rows that grows with the team. */
export function FirstRows<T>({ items, noun, children }: Props<T>) {
  return (
    <FirstFew items={items} step={ROWS_AT_A_TIME} noun={noun}>
      {(shown) => <Rows>{shown.map((item) => children(item))}</Rows>}
    </FirstFew>
  );
}
