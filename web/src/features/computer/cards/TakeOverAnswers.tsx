import { useState } from "react";
import { Button } from "@/components/Button";
import { Modal } from "@/components/Modal";
import { ErrorNotice } from "@/components/Notice";
import { AnswerRow } from "@/features/approvals/card/AnswerRow";
import type { AnswersProps } from "@/features/approvals/card/useCard";
import { showComputer } from "@/features/beside/shown";
import { LoginForm } from "../logins/LoginForm";
import { useControl } from "../useControl";

/** For a request for help or for a sign-in, which the person sees to in the bot's browser. */
export function TakeOverAnswers({ approval, respond, sending }: AnswersProps) {
  const { driving, change } = useControl(approval.botId);
  const [saving, setSaving] = useState(false);
  const site = approval.kind === "sign_in" && approval.action.page && new URL(approval.action.page.url).origin;
  const done = () => respond({ decision: "handled" });
  const refuse: typeof respond = (response) => {
    if (driving) change.mutate(false);
    respond(response);
  };
  function takeTheWheel() {
    change.mutate(true);
    showComputer(approval);
  }
  return (
    <>
      <ErrorNotice error={change.error} />
      <AnswerRow respond={refuse} sending={sending} terms="The bot waits, and cannot see a password that you type.">
        <Button variant={driving ? "outline" : "primary"} onClick={takeTheWheel}>
          {driving ? "Show the page" : "Take the wheel"}
        </Button>
        {site && <Button onClick={() => setSaving(true)}>Save a login</Button>}
        <Button variant={driving ? "primary" : "outline"} busy={sending === "handled"} onClick={done}>
          I have done it
        </Button>
      </AnswerRow>
      {site && saving && (
        <Modal
          label="Save a login"
          onClose={() => setSaving(false)}
          className="panel m-auto w-sm max-w-[calc(100%-2rem)] shadow-xl"
        >
          <div className="space-y-3 p-5">
            <h2 className="text-base font-semibold">Save a login</h2>
            <p className="text-muted-foreground">
              Your bots can then fill it in on <strong className="font-medium text-foreground">{site}</strong>, and
              nowhere else. They never see the password.
            </p>
            <LoginForm site={site} onSaved={done} onCancel={() => setSaving(false)} />
          </div>
        </Modal>
      )}
    </>
  );
}
