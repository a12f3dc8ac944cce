import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useRouterState } from "@tanstack/react-router";
import { ChevronRight, CircleUser, Hash, ListChecks, MessageCircle, Plus, Search, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { reachable } from "@/api/reach";
import { Badge } from "@/components/Badge";
import { Keys } from "@/components/Keys";
import { Logo } from "@/components/Logo";
import { channelsQuery } from "@/features/bots/queries";
import { channelLink } from "@/features/channels/link";
import { conversationsQuery } from "@/features/chat/conversations";
import { useWaiting } from "@/features/inbox/queries";
import { useReadiness } from "@/features/onboarding/useReadiness";
import { usePerson, useSession } from "@/features/session/session";
import { showPalette } from "../keyboard/Keyboard";
import { ADMIN, DAILY, MORE, type Place } from "../places";
import { Item } from "./Item";

const RECENT_CONVERSATIONS = 6;

type Fold = "Conversations" | "More" | "Admin";

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { productName } = useSession();
  const person = usePerson();
  const channels = useQuery(channelsQuery);
  const conversations = useInfiniteQuery(conversationsQuery);
  const waiting = useWaiting();
  const isReachable = reachable.use();
  const readiness = useReadiness();
  // What these add would push down a link that is about to be pressed, so the lower lists wait for them.
  const isSettled = [channels, conversations, readiness].every(({ data, error }) => data || error) || !isReachable;
  const path = useRouterState({ select: ({ location }) => location.pathname });
  // One list is open at a time, so that all of it fits: the screen's own, until another is chosen there.
  const [chosen, setChosen] = useState<{ path: string; open?: Fold }>();
  if (chosen && chosen.path !== path) setChosen(undefined);
  const open = chosen ? chosen.open : foldOf(path);

  const list = (places: Place[]) =>
    places
      .filter(({ unlisted }) => !unlisted)
      .map(({ to, icon, label, badge }) => (
        <Item key={to} to={to} icon={icon} label={label}>
          {badge && waiting[badge] > 0 && (
            <Badge tone={badge === "all" ? "attention" : "neutral"}>{waiting[badge]}</Badge>
          )}
        </Item>
      ));

  const fold = (title: Fold, items: ReactNode) => (
    <div>
      <button
        type="button"
        aria-expanded={open === title}
        onClick={() => setChosen({ path, open: open === title ? undefined : title })}
        className="eyebrow group flex min-h-11 w-full items-center justify-between rounded-md px-2.5 text-muted-foreground -outline-offset-2 hover:text-sidebar-foreground md:min-h-8"
      >
        {title}
        <ChevronRight className="size-3.5 group-aria-expanded:rotate-90" />
      </button>
      <ul aria-label={title} hidden={open !== title} className="mb-3 space-y-px">
        {items}
      </ul>
    </div>
  );

  return (
    <nav
      aria-label="Main"
      onClickCapture={(event) => (event.target as Element).closest("a") && setTimeout(() => onNavigate?.())}
      className="flex h-full flex-col bg-sidebar text-sidebar-foreground **:border-sidebar-border **:outline-sidebar-ring"
    >
      <p className="flex h-13 shrink-0 items-center gap-2 ps-4.5 pe-12 md:pe-4 font-serif text-xl font-medium">
        <Logo />
        <span className="truncate pt-1">{productName}</span>
      </p>
      <button
        type="button"
        onClick={() => {
          onNavigate?.();
          showPalette();
        }}
        className="mx-2.5 flex min-h-11 shrink-0 items-center gap-2.5 rounded-md border bg-background ps-2.5 pe-1.5 text-muted-foreground hover:text-sidebar-foreground md:min-h-8"
      >
        <Search />
        <span className="grow text-start">Jump to…</span>
        <span aria-hidden className="flex max-md:hidden">
          <Keys keys="mod+k" />
        </span>
      </button>
      <div className="grow overflow-y-auto px-2.5 py-2">
        <ul className="mb-3 space-y-px">
          {list(DAILY)}
          {isSettled && readiness.data?.ready === false && (
            <Item to="/onboarding" icon={ListChecks} label="Finish setting up" />
          )}
        </ul>
        {isSettled &&
          fold(
            "Conversations",
            <>
              {channels.data?.map((channel) => (
                <Item
                  key={channel.id}
                  {...channelLink(channel)}
                  icon={channel.kind === "group" ? Users : Hash}
                  label={channel.name}
                />
              ))}
              {conversations.data?.slice(0, RECENT_CONVERSATIONS).map(({ id, title }) => (
                <Item key={id} to="/channel/$id" params={{ id }} icon={MessageCircle} label={title} />
              ))}
              <Item to="/start" icon={Plus} label="New conversation" />
              <Item to="/search" icon={Search} label="Search" />
            </>,
          )}
        {isSettled && fold("More", list(MORE))}
        {isSettled && person.role === "admin" && fold("Admin", list(ADMIN))}
      </div>
      <ul className="border-t p-2.5">
        <Item to="/settings" icon={CircleUser} label={person.name || "You"}>
          <span className="text-xs">Account</span>
        </Item>
      </ul>
    </nav>
  );
}

function foldOf(path: string): Fold {
  if (path.startsWith("/admin")) return "Admin";
  return /^\/(settings\/(?!approvals)|capabilities|connections|files)/.test(path) ? "More" : "Conversations";
}
