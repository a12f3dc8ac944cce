import type { Account, Brief, BriefMail } from "@/api/schema";
import { count } from "@/lib/words";

export function greeting(hour: number, name: string | null): string {
  const part = hour < 12 ? "morning" : hour < 18 ? "afternoon" : "evening";
  return name ? `Good ${part}, ${name}.` : `Good ${part}.`;
}

/** Never says that all is clear when something went unchecked. */
export function headline({ needsYou, chat = [], couldNotCheck }: Brief): string {
  const open = needsYou.length + chat.filter((message) => message.needsYou).length;
  if (open > 0) return `${count(open, "message needs", "messages need")} you.`;
  return couldNotCheck.length > 0 ? "Not everything could be checked." : "Nothing needs you.";
}

export function subjectOf({ subject }: { subject: string }): string {
  return subject || "(no subject)";
}

/**
 * How a request made in the person's name points to a mail: by id and account alone. What a person
 * types is trusted, and a sender's name or subject must not borrow that trust.
 */
export function mailReference(mail: BriefMail, accounts: Account[] = []): string {
  const account = accounts.length > 1 && accounts.find(({ id }) => id === mail.accountId);
  return `this mail (message ${mail.id})${account ? ` in my ${account.provider} account ${account.address}` : ""}`;
}

export function replyRequest(reference: string): string {
  return `Reply to ${reference}.`;
}

export function reminderRequest(reference: string): string {
  return `Reply to ${reference} with a short, friendly reminder. I sent it and have had no answer.`;
}
