import type { Action } from "@/api/schema";

/** The detail in which an agent's question carries the JSON Schema of its answer. */
export const SCHEMA_DETAIL = "Answer schema";
const MAX_FIELDS = 20;
const TYPES = ["string", "number", "integer", "boolean"] as const;

export type AnswerField = {
  name: string;
  label?: string;
  hint?: string;
  type: (typeof TYPES)[number];
  choices?: string[];
  required: boolean;
};
/** `isBare` when the answer is its one field's value, and not an object. */
export type AnswerForm = { fields: AnswerField[]; isBare: boolean };

/** Absent unless the question came with a schema that a flat form can fill. */
export function answerForm({ details }: Action): AnswerForm | undefined {
  const detail = details?.find(({ label }) => label === SCHEMA_DETAIL);
  const schema = asObject(parsed(detail?.value));
  const isBare = schema.properties === undefined;
  const required = Array.isArray(schema.required) ? schema.required : [];
  const fields = isBare
    ? [field("answer", schema, true)]
    : Object.entries(asObject(schema.properties)).map(([name, it]) => field(name, it, required.includes(name)));
  const fits = fields.length > 0 && fields.length <= MAX_FIELDS;
  return fits && fields.every((it) => it !== undefined) ? { fields, isBare } : undefined;
}

/** The card's note. Fields that were left empty are left out. */
export function answerNote({ fields, isBare }: AnswerForm, typed: (name: string) => string): string {
  if (isBare) return typed("answer");
  const given = fields.filter(({ name, type }) => type === "boolean" || typed(name) !== "");
  const value = ({ name, type }: AnswerField) =>
    type === "string" ? typed(name) : type === "boolean" ? typed(name) !== "" : Number(typed(name));
  return JSON.stringify(Object.fromEntries(given.map((it) => [it.name, value(it)])));
}

function field(name: string, schema: unknown, required: boolean): AnswerField | undefined {
  const { type: named, enum: listed, title, description } = asObject(schema);
  const choices = Array.isArray(listed) ? listed.map(String) : undefined;
  const type = TYPES.find((it) => it === (named ?? (choices && "string")));
  return type && { name, type, choices, required, label: asText(title), hint: asText(description) };
}

function parsed(json = "null"): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function asObject(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
