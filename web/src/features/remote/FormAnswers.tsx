import { useState } from "react";
import { Button } from "@/components/Button";
import { Checkbox } from "@/components/Checkbox";
import { SelectField, TextField } from "@/components/Field";
import { AnswerRow } from "@/features/approvals/card/AnswerRow";
import type { AnswersProps } from "@/features/approvals/card/useCard";
import { onFields } from "@/lib/form";
import { humanize } from "@/lib/words";
import { type AnswerField, type AnswerForm, answerNote } from "./answerForm";

/** The answer to an agent's question, in the fields that its schema asks for. */
export function FormAnswers({ form, respond, sending }: AnswersProps & { form: AnswerForm }) {
  const [typed, setTyped] = useState(new Map<string, string>());
  const read = (name: string) => typed.get(name) ?? "";
  return (
    <form
      className="space-y-4"
      onSubmit={onFields(() => respond({ decision: "handled", note: answerNote(form, read) }))}
    >
      {form.fields.map((field) => (
        <Control
          key={field.name}
          field={field}
          value={read(field.name)}
          onChange={(value) => setTyped(new Map(typed).set(field.name, value))}
        />
      ))}
      <AnswerRow respond={respond} sending={sending}>
        <Button type="submit" variant="primary" busy={sending === "handled"}>
          Answer
        </Button>
      </AnswerRow>
    </form>
  );
}

type Props = { field: AnswerField; value: string; onChange: (value: string) => void };

function Control({ field: { name, type, choices, required, hint, ...field }, value, onChange }: Props) {
  const label = field.label ?? humanize(name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`));
  if (type === "boolean") {
    return (
      <Checkbox checked={value !== ""} onChange={(checked) => onChange(checked ? "yes" : "")}>
        {label}
      </Checkbox>
    );
  }
  const shared = { label, hint, required, value };
  if (choices) {
    return (
      <SelectField {...shared} onChange={({ target }) => onChange(target.value)}>
        {["", ...choices].map((choice, index) => (
          <option key={index}>{choice}</option>
        ))}
      </SelectField>
    );
  }
  return (
    <TextField
      {...shared}
      dir="auto"
      type={type === "string" ? "text" : "number"}
      step={type === "number" ? "any" : undefined}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
