import { useState } from "react";
import { Button } from "@/components/Button";
import { TextArea } from "@/components/Field";
import { answerForm } from "@/features/remote/answerForm";
import { FormAnswers } from "@/features/remote/FormAnswers";
import { AnswerRow, MAX_NOTE_CHARS } from "./AnswerRow";
import type { AnswersProps } from "./useCard";

export function QuestionAnswers(props: AnswersProps) {
  const form = answerForm(props.approval.action);
  return form ? <FormAnswers {...props} form={form} /> : <WrittenAnswer {...props} />;
}

function WrittenAnswer({ respond, sending }: AnswersProps) {
  const [note, setNote] = useState("");
  return (
    <>
      <TextArea
        label="Your answer"
        dir="auto"
        maxLength={MAX_NOTE_CHARS}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <AnswerRow respond={respond} sending={sending}>
        <Button
          variant="primary"
          disabled={!note.trim()}
          busy={sending === "handled"}
          onClick={() => respond({ decision: "handled", note })}
        >
          Answer
        </Button>
      </AnswerRow>
    </>
  );
}
