import { useMutation } from "@tanstack/react-query";
import { Clock, Mail, Pencil } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "@/components/Button";
import { TextArea } from "@/components/Field";
import { ErrorNotice } from "@/components/Notice";
import { Verbatim } from "@/components/Verbatim";
import { formatTime } from "@/lib/time";
import { SentFiles } from "./files/FileChips";
import { type InputItem, MAIL_ID, type Outgoing, resending } from "./thread/timeline";

type Props = { item: InputItem; timeZone: string; onSend?: (message: Outgoing) => Promise<unknown> };

/** What the person sent, which they can change and send again. */
export function OwnMessage({ item, timeZone, onSend }: Props) {
  const [draft, setDraft] = useState<string>();
  const resend = useMutation({ mutationFn: async (text: string) => onSend?.({ ...resending(item), text }) });

  if (draft !== undefined) {
    return (
      <div className="panel ms-auto mt-3 w-full max-w-xl space-y-3 p-3">
        <TextArea
          label="Your new wording"
          hint="The bot forgets what was said from here on. What it has done stays done."
          dir="auto"
          autoFocus
          onFocus={({ target }) => target.setSelectionRange(draft.length, draft.length)}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => event.key === "Escape" && setDraft(undefined)}
        />
        <ErrorNotice error={resend.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={() => setDraft(undefined)}>Cancel</Button>
          <Button variant="primary" busy={resend.isPending} onClick={() => resend.mutate(draft)}>
            Resend
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div className="group/message mt-3 flex flex-col items-end gap-1.5">
      {item.files.length > 0 && <SentFiles files={item.files} />}
      {item.mail && (
        <p className="flex max-w-[85%] items-center gap-1.5 text-[0.8125rem] text-muted-foreground">
          <Mail />
          <span className="truncate">
            <Verbatim text={item.mail.from} /> · <Verbatim text={item.mail.subject} />
          </span>
        </p>
      )}
      <div className="flex w-full items-end justify-end gap-1">
        {onSend && (
          <IconButton
            icon={Pencil}
            label="Reword"
            className="group-hover/message:opacity-100 focus-visible:opacity-100 [@media(hover:hover)]:opacity-0"
            onClick={() => setDraft(item.text)}
          />
        )}
        {item.text.trim() && (
          // With dir="auto" the hidden "You" would make every message run left to right.
          <p
            title={formatTime(item.at, "dayAndTime", timeZone)}
            className="max-w-[85%] min-w-0 rounded-xl rounded-ee-sm bg-secondary px-4 py-2.5 text-[0.9375rem] whitespace-pre-wrap text-secondary-foreground [unicode-bidi:plaintext]"
          >
            <span className="sr-only">You: </span>
            {item.mail ? item.text.replace(MAIL_ID, "") : item.text}
          </p>
        )}
      </div>
      {item.waiting && (
        <p className="flex items-center gap-1.5 text-xs text-muted-foreground">
          <Clock className="size-3.5" /> Queued
        </p>
      )}
    </div>
  );
}
