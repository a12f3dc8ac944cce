import { MutationObserver, QueryObserver } from "@tanstack/react-query";
import { expect, test } from "vitest";
import { queryClient } from "./queryClient";

test("a change made during a screen's first read is shown", async () => {
  let stored = "before";
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, 20, stored));
  const screen = new QueryObserver(queryClient, { queryKey: ["files"], queryFn });
  const leave = screen.subscribe(() => {});
  const mutationFn = async () => {
    stored = "after";
  };
  await new MutationObserver(queryClient, { mutationFn, meta: { refreshes: [["files"]] } }).mutate();
  expect(screen.getCurrentResult().data).toBe("after");
  leave();
});
