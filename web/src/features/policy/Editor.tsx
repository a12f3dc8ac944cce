import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, body } from "@/api/client";
import { refresh } from "@/api/queryClient";
import type { PolicyVersion } from "@/api/schema";
import { Button } from "@/components/Button";
import { ErrorNotice, Notice } from "@/components/Notice";
import { SaveRow } from "@/components/SaveRow";
import { Segmented } from "@/components/Segmented";
import { Unsaved } from "@/components/Unsaved";
import { useCommands } from "@/lib/commands";
import { onFields } from "@/lib/form";
import { newId } from "@/lib/newId";
import { Diff } from "./Diff";
import { type Draft, differences, LISTS, type List, merged, toDocument, toDraft } from "./draft";
import { Presets } from "./Presets";
import { savePolicy, versionsQuery } from "./queries";
import { Replay } from "./Replay";
import { RuleList } from "./RuleList";
import { Tester } from "./Tester";
import { useFaults } from "./useFaults";

const MODES = [
  ["enforce", "Enforce"],
  ["dry-run", "Dry run"],
] as const;

export function Editor({ newest, children }: { newest: PolicyVersion; children: ReactNode }) {
  const [base, setBase] = useState(newest);
  const [draft, setDraft] = useState(() => toDraft(newest.policy));
  const [focusId, setFocusId] = useState<string>();
  const policy = toDocument(draft);
  const faultOf = useFaults(policy);
  const replay = useMutation({ mutationFn: () => body(api.POST("/api/admin/policy/replay", { body: policy })) });
  const save = useMutation({
    mutationFn: () => savePolicy(policy, base.number),
    onSuccess: () => setBase({ number: base.number + 1, policy }),
    onError: () => setFocusId(draft.rules.find(faultOf)?.id),
    onSettled: () => refresh(versionsQuery.queryKey),
  });

  function change(part: Partial<Draft>) {
    if (!save.isPending) save.reset();
    replay.reset();
    setDraft({ ...draft, ...part });
  }

  function add(list: List, text = "") {
    const id = newId();
    setFocusId(id);
    change({ rules: [...draft.rules, { id, list, text }] });
  }

  const unsaved = differences(base.policy, policy).length > 0;
  const isBehind = newest.number > base.number && !save.isPending;
  // With nothing of one's own to lose, the editor follows a revert or someone else's save.
  if (isBehind && !unsaved) {
    setBase(newest);
    setDraft(toDraft(newest.policy));
  }
  const isExplained = isBehind || draft.rules.some(faultOf);

  useCommands("Policy", [
    ...LISTS.map((list) => ({ label: `Add a rule to ${list}`, run: () => add(list) })),
    { label: "Replay last week", run: () => replay.mutate() },
    { label: "Save the policy", keys: "mod+s", run: () => unsaved && !save.isPending && save.mutate() },
  ]);

  function merge() {
    change(merged(draft, base.policy, newest.policy));
    setBase(newest);
  }

  return (
    <div className="grid items-start gap-10 xl:grid-cols-[minmax(0,1fr)_21rem] xl:grid-rows-[auto_1fr]">
      <form onSubmit={onFields(() => save.mutate())} className="min-w-0 space-y-4">
        <Segmented label="Mode" value={draft.mode} options={MODES} onChange={(mode) => change({ mode })} />
        {draft.mode === "dry-run" && base.policy.mode !== "dry-run" && (
          <Notice tone="attention">In a dry run, a rule's verdict is recorded but the action goes ahead.</Notice>
        )}
        {LISTS.map((list) => (
          <RuleList
            key={list}
            list={list}
            rules={draft.rules}
            faultOf={faultOf}
            focusId={focusId}
            onAdd={() => add(list)}
            onChange={(rules) => change({ rules })}
          />
        ))}
        {isBehind && (
          <>
            <Notice tone="attention" action={<Button onClick={merge}>Merge into my draft</Button>}>
              While you were editing, {newest.authorEmail} saved version {newest.number}. Merge these changes before you
              save.
            </Notice>
            <Diff before={base.policy} after={newest.policy} />
          </>
        )}
        <SaveRow save={{ ...save, error: isExplained ? null : save.error }} label="Save policy">
          <Button busy={replay.isPending} onClick={() => replay.mutate()}>
            Replay last week
          </Button>
          {unsaved && <span className="px-1 text-attention">Not saved. The old policy is still in force.</span>}
        </SaveRow>
        <ErrorNotice error={replay.error} />
        {replay.data && <Replay replayed={replay.data} />}
      </form>
      <div className="min-w-0 space-y-8 xl:row-span-2">
        <Tester policy={policy} />
        <Presets onUse={add} />
      </div>
      {unsaved && <Unsaved consequence="Your changes to the rules are lost, and the old policy stays in force." />}
      <div className="min-w-0">{children}</div>
    </div>
  );
}
