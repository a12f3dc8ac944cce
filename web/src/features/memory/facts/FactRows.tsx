import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { api } from "@/api/client";
import type { Memory, MemorySource } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { Button } from "@/components/Button";
import { ErrorNotice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Verbatim } from "@/components/Verbatim";
import { useBotName } from "@/features/bots/queries";
import { threadLink } from "@/features/chat/thread/address";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { useMemoryWrite } from "../queries";
import { FactDialog } from "./FactDialog";
import { Forget } from "./Forget";

const LINK = "underline underline-offset-2";

export function FactRows({ memories }: { memories: Memory[] }) {
  return (
    <Rows>
      {memories.map((memory) => (
        <FactRow key={memory.id} memory={memory} />
      ))}
    </Rows>
  );
}

function FactRow({ memory }: { memory: Memory }) {
  const { id, content, sources, enabled, standing, untrusted } = memory;
  const [editing, setEditing] = useState(false);
  const confirm = useMemoryWrite(() =>
    api.PATCH("/api/memories/{id}", { params: { path: { id } }, body: { untrusted: false } }),
  );
  const title = (
    <span className={`whitespace-pre-line font-normal wrap-anywhere ${enabled ? "" : "text-muted-foreground"}`}>
      <Verbatim text={content} />
    </span>
  );
  const detail = (
    <div className="space-y-1">
      {sources.map((source, index) => (
        <Source key={index} source={source} />
      ))}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {untrusted && <Badge tone="attention">Unconfirmed</Badge>}
        {standing && <Badge tone="success">Standing</Badge>}
        {!enabled && <Badge>Off</Badge>}
      </div>
      <ErrorNotice error={confirm.error} />
    </div>
  );
  return (
    <Row wordy title={title} detail={detail}>
      {untrusted && (
        <Button busy={confirm.isPending} onClick={() => confirm.mutate()}>
          Confirm
        </Button>
      )}
      <Button onClick={() => setEditing(true)}>Edit</Button>
      <Forget id={id} />
      {editing && <FactDialog initial={memory} onClose={() => setEditing(false)} />}
    </Row>
  );
}

function Source({ source: { at, botId, threadId, note, link } }: { source: MemorySource }) {
  const botName = useBotName();
  const { timezone } = usePerson();
  return (
    <p className="wrap-anywhere">
      {botId ? botName(botId) : "You"}
      {threadId && (
        <>
          , in{" "}
          <Link {...threadLink(threadId)} className={LINK}>
            a conversation
          </Link>
        </>
      )}
      {note && (
        <>
          {" · "}
          <Verbatim text={note} />
        </>
      )}
      {link && (
        <>
          {" · "}
          <a href={link} target="_blank" rel="noreferrer" title={link} className={LINK}>
            {new URL(link).host}
          </a>
        </>
      )}
      {" · "}
      <span className="whitespace-nowrap">{formatTime(at, "date", timezone)}</span>
    </p>
  );
}
