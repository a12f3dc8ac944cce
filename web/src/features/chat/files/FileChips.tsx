import { FileText, X } from "lucide-react";
import type { AttachedFile } from "@/api/schema";
import { Spinner } from "@/components/Spinner";
import { fileUrl } from "./upload";
import type { Attachment } from "./useAttachments";

const CHIP = "flex max-w-60 items-center gap-2 rounded-md border bg-card text-[0.8125rem] text-card-foreground";

/** In the composer, before they are sent. */
export function PendingFiles({ list, onRemove }: { list: Attachment[]; onRemove: (key: string) => void }) {
  return (
    <ul aria-label="Attached files" className="flex flex-wrap gap-1.5 p-1">
      {list.map(({ key, name, uploaded }) => (
        <li key={key} aria-busy={!uploaded} className={`${CHIP} ps-2`}>
          {uploaded?.isPicture ? (
            <img src={fileUrl(uploaded.id)} alt="" className="size-6 shrink-0 rounded-sm object-cover" />
          ) : uploaded ? (
            <FileText className="text-muted-foreground" />
          ) : (
            <Spinner />
          )}
          <bdi className="truncate">{name}</bdi>
          <button
            type="button"
            aria-label={`Remove ${name}`}
            onClick={() => onRemove(key)}
            className="grid size-9 shrink-0 place-items-center rounded-md text-muted-foreground hover:text-foreground"
          >
            <X />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function SentFiles({ files }: { files: AttachedFile[] }) {
  return (
    <ul aria-label="Files" className="flex flex-wrap items-end justify-end gap-1.5">
      {files.map(({ id, name, isPicture }) => (
        <li key={id}>
          <a href={fileUrl(id)} download className={isPicture ? "block rounded-lg" : `${CHIP} p-2.5 hover:bg-muted`}>
            {isPicture ? (
              <img src={fileUrl(id)} alt={name} loading="lazy" className="h-28 w-36 rounded-lg border object-cover" />
            ) : (
              <>
                <FileText className="text-muted-foreground" />
                <bdi className="truncate">{name}</bdi>
              </>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}
