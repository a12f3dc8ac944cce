import { expect, test } from "vitest";
import { stepName } from "./wording";

test.each([
  ["mcp__team-notes__add_note", "Add note in Team notes"],
  ["gmail_read_message", "Read message in Gmail"],
  ["computer_navigate", "Open a page"],
  ["computer_key", "Use the computer"],
  ["start_task", "Start task"],
])("a running %s reads as words", (tool, words) => expect(stepName(tool)).toBe(words));
