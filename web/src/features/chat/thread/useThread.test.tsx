import { QueryClientProvider } from "@tanstack/react-query";
import { act, renderHook, waitFor } from "@testing-library/react";
import type { PropsWithChildren } from "react";
import { expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { queryClient } from "@/api/queryClient";
import { useThread } from "./useThread";

const entry = (seq: number) => ({ seq, entry: { type: "ended", read: seq } });

const waiting = vi.hoisted((): (() => void)[] => []);

vi.mock("react", async (original) => ({
  ...(await original()),
  startTransition: (add: () => void) => waiting.push(add),
}));
vi.mock("./follow", () => ({ follow: async () => {} }));
vi.mock("./firstLog", () => ({ firstLog: () => ({ entries: [entry(50)], loaded: true }) }));

test("earlier entries are pending until they are in the log, and no longer", async () => {
  vi.spyOn(api, "GET").mockResolvedValue({ data: { items: [entry(49)] }, response: new Response() });
  const wrapper = ({ children }: PropsWithChildren) => (
    <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
  );
  const { result } = renderHook(() => useThread("long"), { wrapper });

  act(() => result.current.earlier?.load());
  await waitFor(() => expect([waiting.length, queryClient.isMutating()]).toEqual([1, 0]));
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  expect(result.current.earlier).toMatchObject({ from: 50, isPending: true });
  act(() => waiting[0]?.());
  expect(result.current.earlier).toMatchObject({ from: 49, isPending: false });
});
