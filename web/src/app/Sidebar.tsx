import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, type LinkProps } from "@tanstack/react-router";
import {
  Blocks,
  Bot,
  Brain,
  ChartColumn,
  CircleUser,
  Eye,
  Folder,
  Gauge,
  Hand,
  Hash,
  Inbox,
  KeyRound,
  ListChecks,
  ListTodo,
  LockKeyhole,
  type LucideIcon,
  MessageCircle,
  MessagesSquare,
  Monitor,
  Newspaper,
  Plug,
  Plus,
  Repeat,
  ScrollText,
  Search,
  Shapes,
  Shield,
  Sparkles,
  Sunrise,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/Badge";
import { Logo } from "@/components/Logo";
import { channelsQuery } from "@/features/bots/queries";
import { channelLink } from "@/features/channels/link";
import { conversationsQuery } from "@/features/chat/conversations";
import { useWaiting } from "@/features/inbox/queries";
import { useReadiness } from "@/features/onboarding/useReadiness";
import { usePerson, useSession } from "@/features/session/session";

const RECENT_CONVERSATIONS = 6;

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { productName } = useSession();
  const person = usePerson();
  const channels = useQuery(channelsQuery).data ?? [];
  const conversations = useInfiniteQuery(conversationsQuery).data?.slice(0, RECENT_CONVERSATIONS) ?? [];
  const waiting = useWaiting();
  const readiness = useReadiness().data;

  return (
    <nav
      aria-label="Main"
      onClickCapture={(event) => (event.target as Element).closest("a") && setTimeout(() => onNavigate?.())}
      className="flex h-full flex-col bg-sidebar text-sidebar-foreground"
    >
      <p className="flex h-13 shrink-0 items-center gap-2 px-4.5 font-serif text-xl font-medium">
        <Logo />
        <span className="truncate pt-1">{productName}</span>
      </p>
      <div className="grow space-y-5 overflow-y-auto px-2.5 py-2">
        <Group>
          {readiness && !readiness.ready && <Item to="/onboarding" icon={ListChecks} label="Finish setting up" />}
          <Item to="/" icon={Sunrise} label="Chat" />
          <Item to="/brief" icon={Newspaper} label="Brief" />
          <Item to="/inbox" icon={Inbox} label="Inbox">
            {waiting.all > 0 && <Badge tone="attention">{waiting.all}</Badge>}
          </Item>
          <Item to="/tasks" icon={ListTodo} label="Tasks">
            {waiting.tasks > 0 && <Badge>{waiting.tasks}</Badge>}
          </Item>
          <Item to="/make" icon={Shapes} label="Make" />
          <Item to="/settings/approvals" icon={Hand} label="Approvals">
            {waiting.cards > 0 && <Badge>{waiting.cards}</Badge>}
          </Item>
          <Item to="/routines" icon={Repeat} label="Routines" />
          <Item to="/settings/memory" icon={Brain} label="Memory" />
          <Item to="/bots" icon={Bot} label="Bots" />
          <Item to="/capabilities/skills" icon={Sparkles} label="Skills" />
          <Item to="/files" icon={Folder} label="Files" />
          <Item to="/connections" icon={Plug} label="Connections" />
          <Item to="/settings/chat-apps" icon={MessagesSquare} label="Chat apps" />
          <Item to="/settings/passwords" icon={LockKeyhole} label="Saved logins" />
          <Item to="/settings/usage" icon={ChartColumn} label="Usage" />
        </Group>
        <Group title="Conversations">
          {channels.map((channel) => (
            <Item
              key={channel.id}
              {...channelLink(channel)}
              icon={channel.kind === "group" ? Users : Hash}
              label={channel.name}
            />
          ))}
          {conversations.map(({ id, title }) => (
            <Item key={id} to="/channel/$id" params={{ id }} icon={MessageCircle} label={title || "Untitled"} />
          ))}
          <Item to="/start" icon={Plus} label="New conversation" />
          <Item to="/search" icon={Search} label="Search" />
        </Group>
        {person.role === "admin" && (
          <Group title="Admin">
            <Item to="/admin/dashboard" icon={Gauge} label="Dashboard" />
            <Item to="/admin/boundaries" icon={Shield} label="Policy" />
            <Item to="/admin/approvals" icon={Eye} label="Oversight" />
            <Item to="/admin/plugins" icon={Blocks} label="Plugins" />
            <Item to="/admin/skills" icon={Sparkles} label="Team skills" />
            <Item to="/admin/audit" icon={ScrollText} label="Audit" />
            <Item to="/admin/computers" icon={Monitor} label="Computers" />
            <Item to="/admin/people" icon={Users} label="People" />
            <Item to="/admin/credentials" icon={KeyRound} label="Model and mail" />
          </Group>
        )}
      </div>
      <ul className="border-t p-2.5">
        <Item to="/settings" icon={CircleUser} label={person.name || "You"}>
          <span className="text-xs">Account</span>
        </Item>
      </ul>
    </nav>
  );
}

function Group({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div>
      {title && <p className="eyebrow px-2.5 pb-1.5 text-muted-foreground">{title}</p>}
      <ul aria-label={title} className="space-y-px">
        {children}
      </ul>
    </div>
  );
}

type ItemProps = Pick<LinkProps, "to" | "params"> & { icon: LucideIcon; label: string; children?: ReactNode };

function Item({ icon: Icon, label, children, ...target }: ItemProps) {
  return (
    <li>
      <Link
        {...target}
        activeOptions={{ exact: true, includeSearch: false }}
        className="flex min-h-11 items-center gap-2.5 rounded-md px-2.5 text-muted-foreground -outline-offset-2 hover:bg-accent/60 hover:text-sidebar-foreground aria-[current=page]:bg-accent aria-[current=page]:font-medium aria-[current=page]:text-accent-foreground md:min-h-8"
      >
        <Icon />
        <span className="grow truncate">{label}</span>
        {children}
      </Link>
    </li>
  );
}
