import type { ComponentProps } from "react";

type Button = ComponentProps<"button">;

/** A busy control does nothing, but is not `disabled`, which would drop the focus. */
export function unlessBusy(busy: boolean | undefined, onClick: Button["onClick"]): Button {
  return busy ? { "aria-disabled": true, onClick: (event) => event.preventDefault() } : { onClick };
}
