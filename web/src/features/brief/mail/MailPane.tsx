import { Link } from "@tanstack/react-router";
import { AlarmClock, Check, ListTodo, Reply } from "lucide-react";
import { useState } from "react";
import type { BriefMail, MailAside } from "@/api/schema";
import { Button, buttonClass } from "@/components/Button";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Verbatim } from "@/components/Verbatim";
import { Pane, PaneBody } from "@/features/beside/Pane";
import { showReading, WIDE } from "@/features/beside/shown";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { RuleForm } from "../rules/RuleForm";
import { useAskInChat } from "../useAskInChat";
import { subjectOf } from "../wording";
import { rowOf } from "./MailRow";
import { MailText } from "./MailText";
import { snoozes } from "./snooze";
import { TaskForm } from "./TaskForm";
import { isAside, keyOf, useAside, useAsides } from "./useAside";
import { useMailWording } from "./useMailWording";

type Step = "read" | "task" | "snooze" | "correct" | "corrected";

export type Opened = { mail: BriefMail; list: "needsYou" | "canWait" | "followUps"; step?: Step };

const CHOICES = "grid grid-cols-2 gap-2 sm:flex sm:flex-wrap";

const CORRECTIONS = {
  needsYou: { label: "This could have waited", effect: "can_wait" },
  canWait: { label: "This needed me", effect: "needs_you" },
  followUps: undefined,
} as const;

/** One of the brief's messages, and all that can be done with it. */
export function MailPane({ opened }: { opened: Opened }) {
  return (
    <Pane label={subjectOf(opened.mail)} title="Mail" home={`${rowOf(opened.mail)} button`}>
      <Mail key={keyOf(opened.mail)} opened={opened} />
    </Pane>
  );
}

function Mail({ opened }: { opened: Opened }) {
  const { mail, list } = opened;
  const { timezone } = usePerson();
  const wording = useMailWording();
  const reference = wording.reference(mail);
  // A key can open the same mail again at another step.
  const [chosen, choose] = useState<{ step: Step; since: Opened }>();
  const step = chosen?.since === opened ? chosen.step : (opened.step ?? "read");
  const setStep = (step: Step) => choose({ step, since: opened });
  const back = () => setStep("read");
  const aside = useAside();
  const standing = useAsides().get(keyOf(mail));
  const putAside = (change: MailAside) => aside.mutate({ mail, ...change }, { onSuccess: back });
  const ask = useAskInChat();
  const correction = CORRECTIONS[list];
  const isFollowUp = list === "followUps";

  function reply() {
    // Where there is room, the mail stays beside its draft.
    ask.mutate(wording.reply(opened), { onSuccess: () => matchMedia(WIDE).matches || showReading() });
  }

  function actions() {
    const snoozedUntil = standing?.snoozedUntil;
    if (isAside(standing) && step !== "correct") {
      return (
        <Notice
          tone="success"
          action={
            <Button autoFocus onClick={() => putAside({ done: false })}>
              Undo
            </Button>
          }
        >
          {snoozedUntil ? `Snoozed until ${formatTime(snoozedUntil, "dayAndTime", timezone)}.` : "Marked as done."} Your
          mailbox has not changed.
        </Notice>
      );
    }
    switch (step) {
      case "task":
        return <TaskForm reference={reference} onCancel={back} />;
      case "snooze":
        return (
          <div className={CHOICES}>
            {snoozes(Date.now(), timezone).map(({ label, until }, place) => (
              <Button
                key={label}
                autoFocus={place === 0}
                data-first-stop
                title={formatTime(until, "dayAndTime", timezone)}
                onClick={() => putAside({ snoozedUntil: until, done: false })}
              >
                {label}
              </Button>
            ))}
            <Button variant="ghost" onClick={back}>
              Cancel
            </Button>
          </div>
        );
      case "correct":
        return (
          correction && (
            <RuleForm
              initial={{ when: { from: mail.fromAddress }, effect: correction.effect, locked: false }}
              onSaved={() => setStep("corrected")}
              onCancel={back}
            />
          )
        );
      case "corrected":
        return (
          <Notice
            tone="success"
            action={
              <Link to="/brief/rules" className={buttonClass()}>
                See your rules
              </Link>
            }
          >
            The rule is saved. It also holds for mail that is already sorted.
          </Notice>
        );
      case "read":
        return (
          <div className={CHOICES}>
            {!mail.private && (
              <>
                <Button variant="primary" busy={ask.isPending} onClick={reply}>
                  <Reply /> {isFollowUp ? "Draft a reminder" : "Draft a reply"}
                </Button>
                <Button onClick={() => setStep("task")}>
                  <ListTodo /> Start a task
                </Button>
              </>
            )}
            <Button onClick={() => setStep("snooze")}>
              <AlarmClock /> Snooze
            </Button>
            <Button busy={aside.isPending} onClick={() => putAside({ done: true })}>
              <Check /> Done
            </Button>
          </div>
        );
    }
  }

  return (
    <>
      <PaneBody label="The message">
        <div className="space-y-1">
          <h3 dir="auto" className="font-serif text-2xl/7 font-medium">
            <Verbatim text={subjectOf(mail)} />
          </h3>
          <p className="text-muted-foreground">
            <bdi>{mail.reason}</bdi>{" "}
            {correction && step === "read" && mail.decidedBy !== "rule:locked" && (
              <button type="button" className="link" onClick={() => setStep("correct")}>
                {correction.label}
              </button>
            )}
          </p>
        </div>
        <hr />
        <MailText mail={mail} />
      </PaneBody>
      <div className="max-h-[75%] shrink-0 space-y-3 overflow-y-auto border-t bg-card px-5 pt-4 pb-[max(1rem,env(safe-area-inset-bottom))]">
        <ErrorNotice error={aside.error ?? ask.error} />
        {actions()}
      </div>
    </>
  );
}
