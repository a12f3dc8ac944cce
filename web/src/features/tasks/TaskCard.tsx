import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ListTodo } from "lucide-react";
import { buttonClass } from "@/components/Button";
import { Loaded } from "@/components/Loaded";
import { useBotName } from "@/features/bots/queries";
import { Markdown } from "@/features/chat/markdown/Markdown";
import { taskQuery } from "./queries";
import { Source } from "./Source";
import { StatusBadge } from "./StatusBadge";

/** A task in chat: its status as it is now, and the report that it made at this point. */
export function TaskCard({ id, report }: { id: string; report?: string | null }) {
  const botName = useBotName();
  return (
    <Loaded query={useQuery(taskQuery(id))}>
      {(task) => (
        <article aria-label={`${report ? "Report" : "Task"}: ${task.title}`} className="panel space-y-3 p-4">
          <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2">
            <div className="min-w-0 grow basis-48 space-y-1">
              <p className="eyebrow flex items-center gap-1.5 text-muted-foreground">
                <ListTodo />{" "}
                {task.origin === "handoff"
                  ? `${report ? "From" : "Handed to"} ${botName(task.botId)}`
                  : report
                    ? "Task report"
                    : "Task"}
              </p>
              <p dir="auto" className="text-[0.9375rem] font-semibold">
                {task.title}
              </p>
              {!report && (
                <p dir="auto" className="text-[0.8125rem] text-muted-foreground">
                  {task.why} <Source of={task} />
                </p>
              )}
            </div>
            <div className="flex items-center gap-2">
              <StatusBadge status={task.status} />
              <Link to="/tasks/$id" params={{ id }} className={buttonClass()}>
                Open
              </Link>
            </div>
          </div>
          {report && (
            <div className="border-t pt-3">
              <Markdown text={report} />
            </div>
          )}
        </article>
      )}
    </Loaded>
  );
}
