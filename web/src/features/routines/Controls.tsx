import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/api/client";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { ErrorNotice, Notice } from "@/components/Notice";
import { ALL, at, type Kind, REFRESH } from "./queries";

/** Without `onEdit` it is the tenant package's, and cannot be deleted either. */
type Props = { kind: Kind; id: string; onEdit?: () => void; error: Error | null; children: ReactNode };

/** What can be done with a routine or a responsibility. */
export function Controls({ kind, id, onEdit, error, children }: Props) {
  const navigate = useNavigate();
  const run = useMutation({ mutationFn: () => api.POST(`/api/${kind}/{id}/runs`, at(id)), meta: REFRESH });
  async function remove() {
    await api.DELETE(`/api/${kind}/{id}`, at(id));
    await navigate({ to: "/routines" });
  }
  return (
    <div className="space-y-3 border-t px-5 py-3.5">
      <ErrorNotice error={run.error ?? error} />
      <div className="flex flex-wrap items-center gap-2">
        <Button variant="primary" busy={run.isPending} onClick={() => run.mutate()}>
          <Play /> Run now
        </Button>
        {onEdit && <Button onClick={onEdit}>Edit</Button>}
        {children}
        <span className="grow max-sm:hidden" />
        {onEdit && (
          <ConfirmButton
            label="Delete"
            question={`Delete this ${kind === "routines" ? "routine" : "responsibility"}?`}
            consequence="It will not run again, and its history goes with it. To keep that, pause it instead."
            act={remove}
            refreshes={ALL}
          />
        )}
      </div>
    </div>
  );
}

export function PackageNotice() {
  return <Notice>Your admin set this up. You can pause it, but not change it.</Notice>;
}
