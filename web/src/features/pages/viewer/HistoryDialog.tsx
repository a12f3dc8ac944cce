import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Badge } from "@/components/Badge";
import { Loaded } from "@/components/Loaded";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { revisionsQuery } from "../queries";
import { CHOICE, Dialog, type DialogProps } from "./Dialog";

export function HistoryDialog({ page: { id }, onClose }: DialogProps) {
  const { timezone } = usePerson();
  return (
    <Dialog title="History" onClose={onClose}>
      <Loaded query={useQuery(revisionsQuery(id))}>
        {(revisions) => (
          <div className="-mx-3">
            {revisions.map(({ number, botId, createdAt }, at) => (
              <Link
                key={number}
                to="/make/$id"
                params={{ id }}
                search={at > 0 ? { revision: `${number}` } : {}}
                className={CHOICE}
                onClick={onClose}
              >
                <span className="font-medium">
                  Revision {number} {at === 0 && <Badge>Current</Badge>}
                </span>
                <span className="text-end text-muted-foreground">
                  {!botId && "Restored, "}
                  {formatTime(createdAt, "dayAndTime", timezone)}
                </span>
              </Link>
            ))}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
