import { act, screen, within } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Approval, ToolResult } from "@/api/schema";
import { draw } from "@/testing/draw";
import { mailApproval } from "@/testing/entries";
import { ApprovalCard } from "./ApprovalCard";
import { ARMING_MS } from "./card/useArmed";

// jsdom lays nothing out, so the test says when the buttons come into sight.
let setInSight: (isIntersecting: boolean) => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "IntersectionObserver",
    class {
      constructor(notify: (changes: { isIntersecting: boolean }[]) => void) {
        setInSight = (isIntersecting) => notify([{ isIntersecting }]);
      }
      observe() {}
      disconnect() {}
    },
  );
});
afterEach(() => vi.useRealTimers());

const card = (approval: Approval, result?: ToolResult) =>
  draw(<ApprovalCard approval={approval} result={result} timeZone="UTC" />).container;
const answers = () => within(screen.getByRole("group")).getAllByRole("button");
const usable = () => answers().filter((button) => !button.matches(":disabled")).length;
const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms));

test("it cannot be answered until its buttons have been in sight for a moment", () => {
  card(mailApproval("a"));
  wait(ARMING_MS * 2);
  setInSight(true);
  wait(ARMING_MS - 1);
  expect(usable()).toBe(0);
  wait(1);
  expect(usable()).toBe(3);
});

test("only the recipient who is new is marked", () => {
  card(mailApproval("a"));
  expect(screen.getByText("New to this conversation").parentElement?.textContent).toContain("stranger@example.net");
});

test("hidden and direction-changing characters are spelled out, and line ends are not", () => {
  const { textContent } = card(mailApproval("a", "Pay \u202e001\u200b\u{e0041}\r\nThanks"));
  expect(textContent).toContain("Pay U+202E001U+200BU+E0041\r\nThanks");
});

const held = { kind: "key", field: "body", start: 0, end: 8, held: true };

test.each<[Partial<Approval>, string[]]>([
  [{ alwaysCovers: undefined }, ["Allow once", "Refuse"]],
  [{ taskHost: "shop.example" }, ["Allow once", "Allow for this task", "Always allow", "Refuse"]],
  [{ findings: [held] }, ["Refuse"]],
  [{ kind: "hand_off" }, ["I have done it", "Refuse"]],
  [{ kind: "question" }, ["Answer", "Refuse"]],
])("with %j it offers only what the server takes", (change, offered) => {
  card({ ...mailApproval("a"), ...change });
  expect(answers().map(({ textContent }) => textContent)).toEqual(offered);
});

test("a message's attachments and details are on the card, with their findings", () => {
  const approval = mailApproval("a");
  const attachments = [{ name: "keys.txt", bytes: 2048, digest: "" }];
  const action = { ...approval.action, attachments, details: [{ label: "Where", value: "Room 4, door code" }] };
  const findings = [
    { ...held, field: "attachment:keys.txt" },
    { ...held, field: "detail:Where", start: 8, end: 17 },
  ];
  const shown = card({ ...approval, action, findings });
  expect(shown.textContent).toContain("keys.txt 2 kB");
  expect(shown.querySelector("mark")?.textContent).toBe("door code");
  expect(screen.getByRole("alert").textContent).toContain("A key in “keys.txt”.");
});

test("a draft that was saved is not called sent", () => {
  const approval = mailApproval("a");
  const action = { ...approval.action, effect: "write" } as const;
  card({ ...approval, action, status: "completed" }, { status: "done", text: "Saved.", summary: "Save" });
  expect(screen.getByText("Done")).toBeTruthy();
});

test("a long command is whole, and comes before the answers, as does what they cover", () => {
  const command = `${"echo ok; ".repeat(555)}rm -r photos`;
  const action = { tool: "run", summary: "Run", intent: "run_command", effect: "delete", command } as const;
  const { textContent } = card({ ...mailApproval("a"), action, editable: [] });
  expect(textContent).toContain(`${command}Always allow covers: Mail to these two peopleAllow once`);
  // jsdom lays nothing out, so the classes that would hide its end are looked for instead.
  const block = document.querySelector("pre");
  expect(block?.textContent).toBe(command);
  expect(block?.closest('.truncate, [class*="line-clamp"], [class*="max-h-"]')).toBeNull();
});

test.each([
  ["approved", undefined, "Allowed"],
  ["completed", "done", "Sent"],
  ["failed", "failed", "Failed"],
  ["failed", undefined, "Failed"],
  ["failed", "refused", "Not done"],
  ["denied", "refused", "Refused"],
  ["expired", "refused", "Expired"],
  ["cancelled", "refused", "Cancelled"],
  ["consumed", undefined, "Allowed"],
  ["voided", "refused", "Voided"],
] as const)("%s with the result %s reads %s and has no buttons", (status, outcome, label) => {
  card({ ...mailApproval("a"), status }, outcome && { status: outcome, text: "Why.", summary: "Send" });
  expect(screen.getByText(label)).toBeTruthy();
  expect(screen.queryByRole("button")).toBeNull();
});
