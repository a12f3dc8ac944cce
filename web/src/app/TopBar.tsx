import { Menu, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/Button";
import { Modal } from "@/components/Modal";
import { useWaiting } from "@/features/inbox/queries";
import { useTitle } from "@/features/session/session";
import { cx } from "@/lib/cx";
import { Sidebar } from "./sidebar/Sidebar";

type Props = { title: string; className?: string; children?: ReactNode };

/** Names the screen, and on a phone opens the navigation. */
export function TopBar({ title, className, children }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const waiting = useWaiting().all > 0;
  useTitle(title);
  return (
    <div className={cx("flex h-13 shrink-0 items-center gap-2 border-b px-1.5 md:px-6", className)}>
      <div className="relative flex md:hidden">
        <IconButton
          icon={Menu}
          label={waiting ? "Menu, with something in your inbox" : "Menu"}
          onClick={() => setOpen(true)}
        />
        {waiting && <span className="pointer-events-none absolute end-2 top-2.5 size-2 rounded-full bg-sun" />}
      </div>
      {children}
      {open && (
        <Modal label="Menu" onClose={close} className="h-dvh max-h-none w-72 shadow-xl">
          <IconButton icon={X} label="Close the menu" className="absolute end-1 top-1" onClick={close} />
          <Sidebar onNavigate={close} />
        </Modal>
      )}
    </div>
  );
}
