import { useLayoutEffect, useRef } from "react";
import type { Approval } from "@/api/schema";
import { focusHeading } from "@/app/useFocusOnArrival";

/** When a card takes the focus with it out of a list, the card in its place gets it, and never one of its buttons. */
export function useFocusOnNextCard(cards: Approval[] | undefined): void {
  const before = useRef(cards);
  useLayoutEffect(() => {
    const staying = new Set(cards?.map(({ id }) => id));
    const gap = before.current?.findIndex(({ id }) => !staying.has(id)) ?? -1;
    before.current = cards;
    if (gap < 0 || document.activeElement !== document.body) return;
    const drawn = [...document.querySelectorAll<HTMLElement>("main [data-waiting-card]")];
    const next = drawn[gap] ?? drawn.at(-1);
    if (!next) return focusHeading();
    next.focus({ preventScroll: true });
    // Under a pointer the list stays where it is.
    if (next.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
  }, [cards]);
}
