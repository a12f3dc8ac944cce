import { useId, useState } from "react";
import type { Answer } from "@/api/schema";
import { Button } from "@/components/Button";
import { Checkbox } from "@/components/Checkbox";
import { Verbatim } from "@/components/Verbatim";
import { AnswerRow } from "./AnswerRow";
import { canBeAllowed } from "./findings";
import type { AnswersProps } from "./useCard";

export function AllowAnswers({ approval, respond, sending }: AnswersProps) {
  const { alwaysCovers, taskHost, findings, action } = approval;
  const [shareFindings, setShareFindings] = useState(false);
  const id = useId();
  if (!canBeAllowed(approval)) return <AnswerRow respond={respond} sending={sending} />;
  const button = (decision: Answer) => ({
    busy: sending === decision,
    onClick: () => respond({ decision, shareFindings }),
  });
  const terms = (
    <>
      {taskHost && (
        <p id={`${id}-task`}>
          Allow for this task trusts <Verbatim text={taskHost} /> until the task ends.
        </p>
      )}
      {alwaysCovers && (
        <p id={`${id}-always`}>
          Always allow covers:{" "}
          <Verbatim
            text={action.command && alwaysCovers.endsWith(action.command) ? "Exactly the command above" : alwaysCovers}
          />
        </p>
      )}
    </>
  );
  return (
    <>
      {findings.length > 0 && (
        <Checkbox checked={shareFindings} onChange={setShareFindings}>
          Fine to share: stop asking about {findings.length === 1 ? "this value" : "these values"}
        </Checkbox>
      )}
      <AnswerRow respond={respond} sending={sending} terms={terms}>
        <Button variant="primary" {...button("allow_once")}>
          Allow once
        </Button>
        {taskHost && (
          <Button aria-describedby={`${id}-task`} {...button("allow_task")}>
            Allow for this task
          </Button>
        )}
        {alwaysCovers && (
          <Button aria-describedby={`${id}-always`} {...button("allow_always")}>
            Always allow
          </Button>
        )}
      </AnswerRow>
    </>
  );
}
