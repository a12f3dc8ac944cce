import { Button } from "@/components/Button";
import { AnswerRow } from "./AnswerRow";
import type { AnswersProps } from "./useCard";

/** For what the person does themself. */
export function HandledAnswers({ respond, sending }: AnswersProps) {
  return (
    <AnswerRow respond={respond} sending={sending} terms="The bot does not do this. Say when you have, and it goes on.">
      <Button variant="primary" busy={sending === "handled"} onClick={() => respond({ decision: "handled" })}>
        I have done it
      </Button>
    </AnswerRow>
  );
}
