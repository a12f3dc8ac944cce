import type { ReactNode } from "react";
import type { KindDraft } from "@/api/schema";
import { TextArea } from "@/components/Field";
import { EndpointFields } from "@/features/remote/EndpointFields";
import { CommandFields } from "./acp/CommandFields";

type Of<Type> = Extract<KindDraft, { type: Type }>;
export type KindProps<Draft> = { kind: Draft; onChange: (kind: KindDraft) => void };
type Kind<Type> = {
  label: string;
  blank: Of<Type>;
  adminsOnly?: boolean;
  Fields: (props: KindProps<Of<Type>>) => ReactNode;
};

/** What can be behind a bot, and the fields that each needs. */
export const KINDS: { [Type in KindDraft["type"]]: Kind<Type> } = {
  "built-in": { label: "Built in", blank: { type: "built-in", systemPrompt: "" }, Fields: Instructions },
  "remote-ag-ui": { label: "An AG-UI agent", blank: { type: "remote-ag-ui", endpoint: "" }, Fields: EndpointFields },
  "remote-mastra": { label: "A Mastra agent", blank: { type: "remote-mastra", endpoint: "" }, Fields: EndpointFields },
  acp: {
    label: "A coding agent",
    blank: { type: "acp", command: "", args: [], hosts: [] },
    adminsOnly: true,
    Fields: CommandFields,
  },
};

export function KindFields({ kind, onChange }: KindProps<KindDraft>) {
  // The compiler cannot tell that each kind meets its own fields.
  const { Fields } = KINDS[kind.type] as Kind<KindDraft["type"]>;
  return <Fields kind={kind} onChange={onChange} />;
}

function Instructions({ kind, onChange }: KindProps<Of<"built-in">>) {
  return (
    <TextArea
      label="Instructions"
      dir="auto"
      required
      value={kind.systemPrompt}
      placeholder="You plan trips. Compare at most three options, and never book without asking."
      hint="Write to the bot: its job, its manner, and when to ask."
      onChange={({ target }) => onChange({ ...kind, systemPrompt: target.value })}
    />
  );
}
