import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { MadePage } from "@/api/schema";
import { IconButton } from "@/components/Button";
import { Modal } from "@/components/Modal";

export type DialogProps = { page: MadePage; onClose: () => void };

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  return (
    <Modal label={title} onClose={onClose} className="panel m-auto w-md max-w-[calc(100%-2rem)] shadow-xl">
      <div className="space-y-4 p-5">
        <h2 className="text-base font-semibold">{title}</h2>
        {children}
      </div>
      <IconButton icon={X} label="Close" className="absolute end-2 top-2 md:top-3" onClick={onClose} />
    </Modal>
  );
}

/** For a row that is wholly a button or a link. */
export const CHOICE =
  "flex min-h-11 w-full items-center justify-between gap-4 rounded-md px-3 text-start hover:bg-muted aria-disabled:opacity-60";
