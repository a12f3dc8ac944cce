import type { KindDraft } from "@/api/schema";
import { TextArea, TextField } from "@/components/Field";
import type { KindProps } from "../kinds";

const VERBATIM = { spellCheck: false, autoCapitalize: "none" };

export function CommandFields({ kind, onChange }: KindProps<Extract<KindDraft, { type: "acp" }>>) {
  return (
    <>
      <TextField
        {...VERBATIM}
        label="Program"
        required
        value={kind.command}
        placeholder="gemini"
        hint="It speaks the Agent Client Protocol, and must be in the computers' image. Add its keys once it is saved."
        onChange={({ target }) => onChange({ ...kind, command: target.value })}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextArea
          {...VERBATIM}
          label="Arguments"
          value={kind.args?.join("\n")}
          placeholder="--acp"
          hint="One a line."
          onChange={({ target }) => onChange({ ...kind, args: target.value.split("\n") })}
        />
        <TextArea
          {...VERBATIM}
          label="Hosts"
          value={kind.hosts?.join("\n")}
          placeholder="generativelanguage.googleapis.com"
          hint="One a line. It reaches these without asking, and can send them any file."
          onChange={({ target }) => onChange({ ...kind, hosts: target.value.split("\n") })}
        />
      </div>
    </>
  );
}
