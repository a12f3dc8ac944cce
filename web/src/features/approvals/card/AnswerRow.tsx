import { useIsMutating } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/Button";
import { ANSWER_KEY } from "../queries";
import { useArmed } from "./useArmed";
import type { AnswersProps } from "./useCard";

export const MAX_NOTE_CHARS = 4000;

type Props = Omit<AnswersProps, "approval"> & {
  /** The buttons that say yes. */
  children?: ReactNode;
  /** What they mean. It comes first, so that nobody reaches them without passing it. */
  terms?: ReactNode;
};

/** A card's buttons, with Refuse among them. None can be pressed until they have been in sight for a moment. */
export function AnswerRow({ respond, sending, terms, children }: Props) {
  // Answering any card folds it, which can move this one under the pointer.
  const { ref, armed } = useArmed(useIsMutating({ mutationKey: ANSWER_KEY }) > 0);
  const [reason, setReason] = useState<string>();
  const refuse = () => respond({ decision: "deny", note: reason });
  return (
    <div className="space-y-2.5">
      {terms && <div className="space-y-1 text-xs text-muted-foreground empty:hidden">{terms}</div>}
      {/* Tab skips disabled buttons, so it stops here instead, which brings them into sight. */}
      <div ref={ref} tabIndex={armed ? -1 : 0} className="scroll-mb-40 rounded-md">
        <fieldset disabled={!armed} className="flex flex-wrap gap-2 max-sm:*:grow">
          {children}
          <Button variant="danger" className="sm:ms-auto" busy={sending === "deny"} onClick={refuse}>
            Refuse
          </Button>
        </fieldset>
      </div>
      {reason !== undefined && (
        <input
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed
          autoFocus
          aria-label="Why you refuse"
          placeholder="Why you refuse. The bot reads this."
          maxLength={MAX_NOTE_CHARS}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && armed && refuse()}
          className="control"
        />
      )}
      {reason === undefined && (
        <button
          type="button"
          onClick={() => setReason("")}
          className="ms-auto -mb-2 block rounded-sm py-1 text-xs text-muted-foreground underline underline-offset-2 hover:text-foreground"
        >
          Give a reason
        </button>
      )}
    </div>
  );
}
