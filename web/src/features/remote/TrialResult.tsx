import type { AgentTrial } from "@/api/schema";
import { Notice } from "@/components/Notice";
import { Verbatim } from "@/components/Verbatim";

export function TrialResult({ trial: { works, text, milliseconds } }: { trial: AgentTrial }) {
  if (!works) return <Notice tone="danger">{text}</Notice>;
  const seconds = Math.max(0.1, milliseconds / 1000).toFixed(1);
  return (
    <Notice tone="success">
      It works, and answered in {seconds} s{text ? ": " : ", with no words."}
      {text && (
        <q>
          <Verbatim text={text} />
        </q>
      )}
    </Notice>
  );
}
