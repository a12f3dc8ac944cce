import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { X } from "lucide-react";
import { api } from "@/api/client";
import type { Notice } from "@/api/schema";
import { IconButton } from "@/components/Button";
import { Row } from "@/components/Rows";
import { plainText } from "@/features/chat/markdown/plainText";
import { threadLink } from "@/features/chat/thread/address";
import { formatTime } from "@/lib/time";
import { inboxQuery } from "./queries";

export function NoticeRow({ notice, timeZone }: { notice: Notice; timeZone: string }) {
  const { id, title, body, threadId, createdAt } = notice;
  const dismiss = useMutation({
    mutationFn: () => api.DELETE("/api/notices/{id}", { params: { path: { id } } }),
    meta: { refreshes: [inboxQuery.queryKey] },
  });
  const heading = threadId ? (
    <Link {...threadLink(threadId)} dir="auto" className="hover:underline">
      {title}
    </Link>
  ) : (
    <bdi>{title}</bdi>
  );
  const detail = (
    <>
      {/* Only what opens a thread is a model's report, and can be read whole there. */}
      <p dir="auto" className={threadId ? "line-clamp-4" : undefined}>
        {dismiss.error?.message ?? (threadId ? plainText(body) : body)}
      </p>
      <time dateTime={createdAt} className="text-xs">
        {formatTime(createdAt, "dayAndTime", timeZone)}
      </time>
    </>
  );
  return (
    <Row title={heading} detail={detail}>
      <IconButton icon={X} label={`Dismiss ${title}`} busy={dismiss.isPending} onClick={() => dismiss.mutate()} />
    </Row>
  );
}
