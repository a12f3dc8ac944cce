import { expect, test } from "vitest";
import { localPath } from "./localPath";

test("signing in returns to the screen that was asked for", () => {
  expect(localPath("/admin/audit")).toBe("/admin/audit");
  expect(localPath("/settings/chat-apps?link=a_B-1")).toBe("/settings/chat-apps?link=a_B-1");
});

test.each([undefined, "//example.net", "/\\example.net", "/\t/example.net", "https://example.net", "javascript:1"])(
  "signing in never leads to %j",
  (next) => expect(localPath(next)).toBe("/"),
);
