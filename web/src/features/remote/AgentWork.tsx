import { useQuery } from "@tanstack/react-query";
import { Activity, Bot, Braces, ChevronRight, Footprints, type LucideIcon, Wrench, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, body } from "@/api/client";
import type { AgentActivity, AgentActivityKind } from "@/api/schema";
import { Loaded } from "@/components/Loaded";
import { Verbatim } from "@/components/Verbatim";
import { count } from "@/lib/words";

const ICONS: Record<AgentActivityKind, LucideIcon> = {
  tool: Wrench,
  step: Footprints,
  subagent: Bot,
  progress: Activity,
  event: Zap,
};

/** `stateIn` is the thread, where this run left a state that no later one has replaced. */
type Props = { items: AgentActivity[]; stateIn?: string };

/** What a remote agent says it did by itself. It gets no tick, since the server saw none of it. */
export function AgentWork({ items, stateIn }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="group/work text-[0.8125rem] text-muted-foreground"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex w-fit list-none items-center gap-2 rounded-sm py-1 hover:text-foreground">
        <ChevronRight className="group-open/work:rotate-90" />
        {items.length > 0 ? `The agent reports ${count(items.length, "step")} of its own` : "The agent's state changed"}
      </summary>
      <ul className="ms-2 space-y-2 border-s py-1 ps-4">
        {items.map(({ kind, title, detail }, index) => (
          <Line key={index} icon={ICONS[kind]} title={title}>
            {detail && <Detail text={detail} />}
          </Line>
        ))}
        {stateIn && open && (
          <Line icon={Braces} title="Its state now">
            <State threadId={stateIn} />
          </Line>
        )}
      </ul>
    </details>
  );
}

function Line({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <li className="flex gap-2">
      <Icon className="mt-0.5" />
      <div className="min-w-0 space-y-0.5">
        <p className="text-foreground">
          <Verbatim text={title} />
        </p>
        {children}
      </div>
    </li>
  );
}

function Detail({ text }: { text: string }) {
  return (
    <p className="font-mono text-xs whitespace-pre-wrap">
      <Verbatim text={text} />
    </p>
  );
}

function State({ threadId: id }: { threadId: string }) {
  const query = useQuery({
    queryKey: ["agent-state", id],
    queryFn: () => body(api.GET("/api/threads/{id}/agent-state", { params: { path: { id } } })),
    gcTime: 0,
  });
  return <Loaded query={query}>{({ state }) => <Detail text={JSON.stringify(state, null, 2)} />}</Loaded>;
}
