import { useMutation } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { KindDraft } from "@/api/schema";
import { Button } from "@/components/Button";
import { TextField } from "@/components/Field";
import { ErrorNotice } from "@/components/Notice";
import { TrialResult } from "./TrialResult";

type Remote = Extract<KindDraft, { endpoint: string }>;

/** Where an agent is. An address that is pasted is tried at once; a half-typed one may be someone else's. */
export function EndpointFields({ kind, onChange }: { kind: Remote; onChange: (kind: KindDraft) => void }) {
  const trial = useMutation({
    mutationFn: (kind: Remote) => body(api.POST("/api/remote-agents/test", { body: kind })),
  });
  function change(changed: Remote, event?: Event) {
    onChange(changed);
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPasted && URL.canParse(changed.endpoint)) trial.mutate(changed);
    else trial.reset();
  }
  const isMastra = kind.type === "remote-mastra";
  return (
    <div className="space-y-3">
      <div className="flex items-start gap-2 *:first:grow">
        <TextField
          label="Endpoint"
          type="url"
          required
          value={kind.endpoint}
          placeholder={isMastra ? "https://mastra.example" : "https://agent.example/ag-ui"}
          hint="The agent sees every thread that it is in. If it needs a key, add that once the bot is made."
          onChange={({ target, nativeEvent }) => change({ ...kind, endpoint: target.value }, nativeEvent)}
        />
        <Button
          className="mt-6.5"
          disabled={!URL.canParse(kind.endpoint)}
          busy={trial.isPending}
          onClick={() => trial.mutate(kind)}
        >
          Test
        </Button>
      </div>
      {isMastra && (
        <TextField
          label="Agent id"
          value={kind.remoteAgentId ?? ""}
          hint="Leave it empty if the server has only one."
          onChange={({ target }) => change({ ...kind, remoteAgentId: target.value })}
        />
      )}
      <ErrorNotice error={trial.error} />
      {trial.data && <TrialResult trial={trial.data} />}
    </div>
  );
}
