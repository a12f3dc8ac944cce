import { useEffect } from "react";
import { refresh } from "@/api/queryClient";
import type { Brief } from "@/api/schema";
import { ErrorNotice } from "@/components/Notice";
import { Section } from "@/components/Section";
import { Gaps } from "@/features/brief/Gaps";
import { MailKeys } from "@/features/brief/mail/MailKeys";
import { MailList } from "@/features/brief/mail/MailList";
import { useAskInChat } from "@/features/brief/useAskInChat";
import { inboxQuery } from "./queries";

/** The part of the brief that waits on the person. */
export function InboxMail({ brief }: { brief: Brief }) {
  const { needsYou, followUps, couldNotCheck } = brief;
  const ask = useAskInChat();
  const total = needsYou.length + followUps.length;
  // The badge counts mail too.
  useEffect(() => void refresh(inboxQuery.queryKey), [total]);
  if (total + couldNotCheck.length === 0) return null;
  return (
    <Section title="Mail">
      <ErrorNotice error={ask.error} />
      {couldNotCheck.length > 0 && <Gaps gaps={couldNotCheck} />}
      {total > 0 && (
        <div className="panel @container space-y-3 px-5 py-3.5">
          {needsYou.length > 0 && <MailList list="needsYou" mails={needsYou} onAsk={ask.mutate} />}
          {followUps.length > 0 && (
            <>
              <h3 className="eyebrow text-muted-foreground">No answer yet</h3>
              <MailList list="followUps" mails={followUps} onAsk={ask.mutate} />
            </>
          )}
        </div>
      )}
      <MailKeys brief={brief} lists={["needsYou", "followUps"]} onAsk={ask.mutate} />
    </Section>
  );
}
