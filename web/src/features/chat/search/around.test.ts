import { expect, test } from "vitest";
import { ended, input, reply, result, stored } from "@/testing/entries";
import { messagesAround } from "./around";

const log = stored(
  input("One"),
  reply("a", "Two"),
  ended(1),
  input("Three"),
  reply("b", "", "look"),
  result("b", 0, "Looked"),
  reply("c", "Four"),
  input("Five"),
  reply("d", "Six"),
);

test.each([
  [1, "One Two Three"],
  [4, "One Two Three Four Five"],
  [7, "Two Three Four Five Six"],
  [9, "Four Five Six"],
])("entry %i has two messages on each side, as far as the thread goes", (seq, expected) => {
  expect(messagesAround(log, seq).map(({ text }) => text)).toEqual(expected.split(" "));
});
