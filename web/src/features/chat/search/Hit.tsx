import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { api, body } from "@/api/client";
import type { SearchHit } from "@/api/schema";
import { Loaded } from "@/components/Loaded";
import { usePerson } from "@/features/session/session";
import { cx } from "@/lib/cx";
import { formatTime } from "@/lib/time";
import { Markdown } from "../markdown/Markdown";
import { plainText } from "../markdown/plainText";
import { MAIN_THREAD, threadLink, threadPlace } from "../thread/address";
import { type Message, messagesAround } from "./around";

const AUTHORS: Record<string, string> = { person: "You", bot: "The bot", app: "An instruction" };
/** Half of a page of entries. */
const ENTRIES_AFTER = 100;

type Props = { hit: SearchHit; q: string };

export function Hit({ hit, q }: Props) {
  const { threadId, threadTitle, at, author, excerpt } = hit;
  const { timezone } = usePerson();
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="space-y-1 px-4 py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <Link {...threadLink(threadId)} className="max-w-full truncate font-medium hover:underline">
          <bdi>{threadId === MAIN_THREAD ? "Chat" : threadTitle || `In ${threadPlace(threadId)}`}</bdi>
        </Link>
        <span className="text-xs text-muted-foreground">
          {AUTHORS[author]}, {formatTime(at, "dayAndTime", timezone)}
        </span>
      </div>
      <p dir="auto" className="text-muted-foreground">
        <Marked text={author === "bot" ? plainText(excerpt) : excerpt} q={q} />
      </p>
      <button
        type="button"
        aria-expanded={isOpen}
        className="py-1 text-xs font-medium underline"
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? "Hide" : "Show"} the messages around it
      </button>
      {isOpen && <Around hit={hit} q={q} />}
    </li>
  );
}

function Around({ hit: { threadId, seq }, q }: Props) {
  const params = { path: { id: threadId }, query: { before: seq + ENTRIES_AFTER } };
  const around = useQuery({
    queryKey: ["messages", threadId, seq],
    queryFn: () => body(api.GET("/api/threads/{id}/entries", { params })),
    select: ({ items }) => messagesAround(items, seq),
  });
  return (
    <Loaded query={around}>
      {(messages) => (
        <ol aria-label="Messages around it" className="space-y-3 py-1">
          {messages.map((message) => (
            <li
              key={message.seq}
              aria-current={message.seq === seq}
              className={cx("border-s-2 ps-3", message.seq === seq && "border-sun")}
            >
              <p className="text-xs text-muted-foreground">{AUTHORS[message.author]}</p>
              {message.seq === seq ? <Whole message={message} q={q} /> : <Start message={message} />}
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

function Whole({ message: { author, text }, q }: { message: Message; q: string }) {
  if (author === "bot") return <Markdown text={text} />;
  return (
    <p dir="auto" className="text-[0.9375rem] whitespace-pre-wrap">
      <Marked text={text} q={q} />
    </p>
  );
}

function Start({ message: { author, text } }: { message: Message }) {
  return (
    <p dir="auto" className="line-clamp-4 text-muted-foreground">
      {author === "bot" ? plainText(text) : text}
    </p>
  );
}

function Marked({ text, q }: { text: string; q: string }) {
  const words = q.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.split(new RegExp(`(${words.join("|")})`, "iu")).map((piece, at) =>
    at % 2 ? (
      <mark key={at} className="rounded-xs bg-sun/30 text-foreground">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}
