import { expect, test } from "vitest";
import type { Action } from "@/api/schema";
import { answerForm, answerNote, SCHEMA_DETAIL } from "./answerForm";

const asking = (schema: unknown) => ({ details: [{ label: SCHEMA_DETAIL, value: JSON.stringify(schema) }] }) as Action;

function note(schema: unknown, typed: Record<string, string>) {
  const form = answerForm(asking(schema));
  return form && answerNote(form, (name) => typed[name] ?? "");
}

test("a form's answer has the schema's types, and leaves out what was not filled in", () => {
  const properties = {
    room: { enum: ["12"] },
    seats: { type: "integer" },
    tea: { type: "boolean" },
    why: { type: "string" },
  };
  expect(note({ properties }, { room: "12", seats: "4" })).toBe('{"room":"12","seats":4,"tea":false}');
  expect(note({ type: "string", enum: ["A", "B"] }, { answer: "B" })).toBe("B");
});

test("a schema that no flat form can fill gets none", () => {
  for (const schema of [
    null,
    7,
    {},
    { properties: {} },
    { properties: { a: null } },
    { properties: { a: { type: "array" } } },
  ]) {
    expect(answerForm(asking(schema))).toBeUndefined();
  }
});
