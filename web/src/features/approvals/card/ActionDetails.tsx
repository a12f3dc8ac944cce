// biome-ignore-all lint/suspicious/noArrayIndexKey: an action's lists never change order, and their values may repeat
import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import type { Approval, OutgoingMessage, Recipient } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { Verbatim } from "@/components/Verbatim";
import { Screenshot } from "@/features/chat/steps/Screenshot";
import { answerForm, SCHEMA_DETAIL } from "@/features/remote/answerForm";
import { cx } from "@/lib/cx";
import { formatBytes } from "@/lib/words";
import { cautionAbout } from "./addresses";
import { percentDecoded } from "./findings";
import { Marked } from "./Marked";
import { titleDetail } from "./title";

const LIST = "grid grid-cols-[fit-content(35%)_minmax(0,1fr)] gap-x-5 gap-y-1.5 empty:hidden";
const BLOCK = "rounded-lg bg-muted whitespace-pre-wrap";

/** Everything that an approval is bound to, in full. `children` go in its top corner. */
export function ActionDetails({ approval, children }: { approval: Approval; children?: ReactNode }) {
  const { action, findings, picture } = approval;
  const { message, page, element, form, connector, typed, command, attachments = [], details = [] } = action;
  const marked = (field: string, text: string) => text && <Marked text={text} field={field} findings={findings} />;
  const url = page && (findings.some(({ field }) => field === "url") ? percentDecoded(page.url) : page.url);
  // A form stands for its schema, and the heading for a short question.
  const hasForm = answerForm(action);
  const shownDetails = details.filter(
    (detail) => detail !== titleDetail(approval) && !(hasForm && detail.label === SCHEMA_DETAIL),
  );
  const isPlain = !message && !action.need;
  const facts = {
    Control: element && `${element.role} “${element.name}”`,
    "Leads to": element?.href,
    Key: action.key,
    File: action.file?.path,
    Tool: isPlain && connector && `${connector.server}/${connector.tool}`,
    "Sends to": form && `${form.method} ${form.action}`,
  };
  return (
    <div className="relative space-y-3 not-has-[dd,pre,img]:hidden">
      {children}
      <dl className={cx(LIST, Boolean(children) && "[&>dd:first-of-type]:pe-16")}>
        {message?.from && (
          <>
            <Fact name="From">{plain(message.from)}</Fact>
            <Recipients name="To" people={message.to} message={message} />
            {message.cc.length > 0 && <Recipients name="Cc" people={message.cc} message={message} />}
            <Fact name="Subject">{marked("subject", message.subject)}</Fact>
          </>
        )}
        {page && url && (
          <>
            <Fact name="Site">
              <span className="font-medium">{plain(page.host)}</span>
            </Fact>
            <Fact name="Page">{marked("url", url)}</Fact>
          </>
        )}
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <Fact key={name} name={name}>
                {plain(value)}
              </Fact>
            ),
        )}
        {typeof typed === "string" && <Fact name={page ? "Types" : "Text"}>{marked("text", typed)}</Fact>}
        {shownDetails.map(({ label, value }, index) => (
          <Fact key={index} name={label}>
            {marked(`detail:${label}`, value)}
          </Fact>
        ))}
        {attachments.length > 0 && (
          <Fact name="Attached">
            {attachments.map(({ name, bytes }, index) => (
              <div key={index} className="flex gap-1.5">
                <Paperclip className="mt-0.5 text-muted-foreground" />
                <span className="min-w-0">
                  {plain(name)} <span className="text-muted-foreground">{formatBytes(bytes)}</span>
                </span>
              </div>
            ))}
          </Fact>
        )}
      </dl>
      {message?.body && (
        <p
          dir="auto"
          className={`${BLOCK} p-4 text-[0.9375rem] leading-relaxed *:[unicode-bidi:normal] [unicode-bidi:plaintext]`}
        >
          {marked("body", message.body)}
        </p>
      )}
      {command && <pre className={`${BLOCK} p-3.5 text-[0.8125rem]/5 wrap-anywhere`}>{plain(command)}</pre>}
      {form && form.fields.length > 0 && (
        <div className={`${BLOCK} space-y-2 p-3.5`}>
          <p className="eyebrow text-muted-foreground">Form values</p>
          <dl className={LIST}>
            {form.fields.map(({ label, name, value }, index) => (
              <Fact key={index} name={label || name}>
                {plain(value)}
              </Fact>
            ))}
          </dl>
        </div>
      )}
      {picture && <Screenshot id={picture} alt="The page when the bot asked" />}
    </div>
  );
}

const plain = (text: string) => text && <Verbatim text={text} />;

function Recipients({ name, people, message }: { name: string; people: Recipient[]; message: OutgoingMessage }) {
  return (
    <Fact name={name}>
      {people.map((person, index) => {
        const caution = cautionAbout(person.address, message);
        return (
          <div key={index} className="flex flex-wrap items-center gap-x-2 gap-y-0.5 *:max-w-full">
            <span className={cx("font-medium", caution?.isDeceptive && "font-mono text-destructive")}>
              {plain(person.address)}
            </span>
            {person.name && <span className="text-muted-foreground">{plain(person.name)}</span>}
            {caution && <Badge tone={caution.isDeceptive ? "danger" : "attention"}>{plain(caution.text)}</Badge>}
            {person.isNew && <Badge tone="attention">New to this conversation</Badge>}
          </div>
        );
      })}
    </Fact>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <>
      <dt className="text-muted-foreground">{plain(name)}</dt>
      <dd className="whitespace-pre-wrap">{children || <span className="text-muted-foreground italic">empty</span>}</dd>
    </>
  );
}
