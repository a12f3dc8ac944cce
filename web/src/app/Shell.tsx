import { Outlet, useNavigate, useRouterState } from "@tanstack/react-router";
import { useEffect } from "react";
import { Toasts } from "@/components/toast";
import { CardWatch } from "@/features/approvals/CardWatch";
import { Beside } from "@/features/beside/Beside";
import { PersonContext, useSession } from "@/features/session/session";
import { useWide } from "@/lib/useWide";
import { AfterFirstFrame } from "./FirstFrame";
import { Keyboard } from "./keyboard/Keyboard";
import { Outage } from "./Outage";
import { Sidebar } from "./sidebar/Sidebar";
import { Tabs } from "./Tabs";
import { useFocusOnArrival } from "./useFocusOnArrival";

/** The frame of every screen that needs a person. */
export function Shell() {
  const isLeaving = useRouterState({ select: (state) => state.status === "pending" });
  const { person, demo } = useSession();
  const navigate = useNavigate();
  useEffect(() => {
    const next = location.pathname === "/" ? undefined : location.pathname + location.search;
    if (!person && location.pathname !== "/sign") void navigate({ to: "/sign", search: { next }, replace: true });
  }, [person, navigate]);
  const isWide = useWide();
  useFocusOnArrival();
  if (!person) return null;

  return (
    <PersonContext value={person}>
      {/* First, so that a screen's own keys win. */}
      <Keyboard />
      <div className="fixed inset-0 flex">
        <a href="#main" className="sr-only z-10 bg-card focus:not-sr-only focus:absolute focus:p-3">
          Skip to the content
        </a>
        {isWide && (
          <div className="w-60 shrink-0 border-e border-sidebar-border">
            <Sidebar />
          </div>
        )}
        <div className="flex min-w-0 grow flex-col">
          <main id="main" aria-busy={isLeaving} className="relative flex min-h-0 grow flex-col outline-none">
            <Outage />
            {demo && (
              <p className="bg-sun/15 px-4 py-1.5 text-center text-xs text-attention">
                <strong className="font-semibold">This is a demo.</strong> The model follows a script
                <span className="max-md:sr-only">. The mailbox is invented, and sends no real mail</span>.
              </p>
            )}
            <Outlet />
            <AfterFirstFrame>
              <Toasts />
              <CardWatch />
            </AfterFirstFrame>
          </main>
          {!isWide && <Tabs />}
        </div>
        <AfterFirstFrame>
          <Beside />
        </AfterFirstFrame>
      </div>
    </PersonContext>
  );
}
