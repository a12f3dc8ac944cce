import { expect, test } from "vitest";
import type { Entry } from "@/api/schema";
import { ended, input, mailApproval, reply, result, stored } from "@/testing/entries";
import { replyChips, timeline } from "./timeline";

const of = (...entries: Entry[]) => timeline(stored(...entries));
const failure = ended(1, { type: "error", message: "The model is away." });

test("calls across replies fold into one run of steps, each with its own result", () => {
  const items = of(reply("r1", "", "open", "read"), result("r1", 1, "Read"), reply("r2", " ", "click"));
  expect(items).toHaveLength(1);
  expect(items[0]).toMatchObject({ steps: [{ tool: "open" }, { result: { summary: "Read" } }, { tool: "click" }] });
  expect(items[0]).not.toHaveProperty("steps.0.result");
});

test("an answer settles its own card only", () => {
  const items = of(
    reply("r1", "", "send", "send"),
    { type: "asked", reply: "r1", call: 0, approval: mailApproval("a") },
    { type: "asked", reply: "r1", call: 1, approval: mailApproval("b") },
    { type: "answered", approval: "b", status: "denied" },
  );
  expect(items).toMatchObject([
    { approval: { id: "a", status: "pending" } },
    { approval: { id: "b", status: "denied" } },
  ]);
});

test("an edit replaces what its card shows", () => {
  const asked: Entry = { type: "asked", reply: "r1", call: 0, approval: mailApproval("a") };
  const approval = { ...mailApproval("a", "Friday works."), version: 2 };
  expect(of(asked, { type: "edited", approval })).toMatchObject([{ approval }]);
});

test("a result whose call is older than the loaded entries is still shown", () => {
  expect(of(result("r0", 0, "Opened"))).toMatchObject([{ steps: [{ result: { summary: "Opened" } }] }]);
});

test("trying again repeats the request only if no tool has run for it", () => {
  expect(of(input("Pay it"), failure).at(-1)).toMatchObject({ retry: { text: "Pay it", replaces: 1 } });
  const afterActing = of(input("Pay it"), reply("r1", "", "click"), result("r1", 0, "Paid"), failure);
  expect(afterActing.at(-1)).toHaveProperty("retry", { text: "Please carry on from where you stopped." });
});

test("chips last until the next message, and trying again never makes one the person's own word", () => {
  const card = { type: "replies" as const, replies: ["Yes", "shop.example"] };
  const chips: Entry = {
    type: "result",
    reply: "r1",
    call: 0,
    result: { status: "done", summary: "", text: "", card },
  };
  const tapped = { ...input("shop.example"), byModel: true } as Entry;
  expect([replyChips(stored(chips)), of(chips)]).toEqual([card.replies, []]);
  expect(replyChips(stored(chips, tapped))).toEqual([]);
  expect(of(tapped, failure).at(-1)).toMatchObject({ retry: { suggested: true } });
});

test("a queued message waits at the end, and then stands where the bot read it", () => {
  const queued = { ...input("Next"), sent: { queued: true } } as Entry;
  const first = [input("First"), queued, { ...reply("r1", "One"), read: 1 } as Entry, ended(1)];
  expect(of(...first.slice(0, 3))).toMatchObject([{ text: "First" }, { text: "One" }, { text: "Next", waiting: true }]);
  expect(of(...first).at(-1)).toMatchObject({ text: "Next", waiting: false });
  const fellBack: Entry = { type: "fell_back", model: "small", why: "Busy" };
  expect(of(...first, fellBack, { ...reply("r2", "Two"), read: 4 } as Entry).slice(2)).toMatchObject([
    { text: "Next", waiting: false },
    { kind: "fell_back" },
    { text: "Two" },
  ]);
});

test("a reworded message takes back the talk since, and leaves what was done", () => {
  const reworded = { ...input("Pay half"), sent: { replaces: 1 } } as Entry;
  const items = of(
    input("Pay it"),
    { ...reply("r1", "Paying", "click"), read: 1 } as Entry,
    result("r1", 0, "Paid"),
    failure,
    reworded,
  );
  expect(items).toMatchObject([{ kind: "steps" }, { text: "Pay half" }]);
});

test("an answer is followed by the pages that were read for it, even across a card", () => {
  const cites = (call: number, opened: boolean, ...urls: string[]): Entry => {
    const card = { type: "sources", sources: urls.map((url) => ({ title: url, url, opened })) } as const;
    return { type: "result", reply: "r1", call, result: { status: "done", summary: "", text: "", card } };
  };
  const searched = [reply("r1", "", "search", "fetch", "fetch"), cites(0, false, "a", "b")];
  const read = [...searched, ended(1, { type: "paused" }), cites(1, true, "b"), cites(2, true, "b")];
  const items = of(...read, reply("r2", "Noon."), ended(1), reply("r3", "Bye."), ended(2));
  expect(items[1]).toMatchObject({ text: "Noon.", sources: [{ url: "b" }] });
  expect(items[2]).not.toHaveProperty("sources");
  expect(of(...searched, reply("r2", "Noon."), ended(1))[1]).toMatchObject({ sources: [{ url: "a" }, { url: "b" }] });
});
