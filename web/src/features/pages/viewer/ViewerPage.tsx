import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { ArrowLeft, Download, History, MessageCircle, Play, Users } from "lucide-react";
import { useState } from "react";
import { api } from "@/api/client";
import type { MadePage } from "@/api/schema";
import { TopBar } from "@/app/TopBar";
import { Button, buttonClass } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { KINDS, PAGES, pageQuery, useTick } from "../queries";
import { Sheets } from "../sheet/Sheets";
import { AskDialog } from "./AskDialog";
import { ExportDialog } from "./ExportDialog";
import { HistoryDialog } from "./HistoryDialog";
import { Presenter } from "./Presenter";
import { ShareDialog } from "./ShareDialog";

const FROM = "/shell/make/$id";

export function ViewerPage() {
  const { id } = useParams({ from: FROM });
  const earlier = Number(useSearch({ from: FROM }).revision) || undefined;
  const query = useQuery(pageQuery(id, earlier));
  const title = query.data?.title ?? "Make";
  const Name = query.data?.blocks ? "p" : "h1";
  return (
    <>
      <TopBar title={title}>
        <Link to="/make" aria-label="All pages" className={buttonClass("ghost")}>
          <ArrowLeft />
        </Link>
        <Name dir="auto" className="truncate pe-2 font-serif text-lg font-medium">
          {title}
        </Name>
      </TopBar>
      <div className="relative grow overflow-y-auto">
        <div className="mx-auto max-w-5xl space-y-4 px-4 pt-4 pb-16 md:px-8 md:pt-6">
          <Loaded query={query}>{(page) => <Viewer key={`${id} ${earlier}`} page={page} earlier={earlier} />}</Loaded>
        </div>
      </div>
    </>
  );
}

function Viewer({ page, earlier }: { page: MadePage; earlier?: number }) {
  const [open, setOpen] = useState<"ask" | "export" | "history" | "present" | "share">();
  const [{ timezone }, tick, navigate] = [usePerson(), useTick(page.id), useNavigate()];
  const dialog = { page, onClose: () => setOpen(undefined) };
  const isEditable = page.isOwn && !earlier;
  const onTick = isEditable ? (item: string, checked: boolean) => tick.mutateAsync({ item, checked }) : undefined;
  const remove = async () => {
    await api.DELETE("/api/pages/{id}", { params: { path: { id: page.id } } });
    await navigate({ to: "/make" });
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 max-sm:gap-x-1.5 max-sm:[&_svg]:hidden max-sm:[&>button]:grow max-sm:[&>button]:px-2">
        <p className="grow basis-56 text-[0.8125rem] text-muted-foreground max-md:basis-full">
          {KINDS[page.kind]} · {page.isOwn ? `Revision ${page.revision}` : <bdi>Shared by {page.ownerName}</bdi>}
          {!earlier && ` · ${formatTime(page.updatedAt, "dayAndTime", timezone)}`}
        </p>
        {!earlier && (
          <Button onClick={() => setOpen("ask")}>
            <MessageCircle /> Ask
          </Button>
        )}
        {page.isOwn && (
          <Button onClick={() => setOpen("history")}>
            <History /> History
          </Button>
        )}
        {isEditable && (
          <Button onClick={() => setOpen("share")}>
            <Users /> {page.isShared ? "Shared" : "Share"}
          </Button>
        )}
        <Button variant={page.slides ? "outline" : "primary"} onClick={() => setOpen("export")}>
          <Download /> Export
        </Button>
        {page.slides && (
          <Button variant="primary" onClick={() => setOpen("present")}>
            <Play /> Present
          </Button>
        )}
      </div>
      {earlier && <Earlier id={page.id} number={earlier} />}
      <div className="sticky top-2 z-10 rounded-lg bg-background empty:hidden">
        <ErrorNotice error={tick.error} />
      </div>
      <Sheets page={page} onTick={onTick} />
      {isEditable && (
        <div className="flex justify-end pt-2">
          <ConfirmButton
            label="Delete"
            question="Delete this page?"
            consequence="All its revisions go too, and nobody that you shared it with can open it."
            act={remove}
            refreshes={PAGES}
          />
        </div>
      )}
      {open === "ask" && <AskDialog {...dialog} />}
      {open === "export" && <ExportDialog {...dialog} earlier={earlier} />}
      {open === "history" && <HistoryDialog {...dialog} />}
      {open === "present" && <Presenter {...dialog} />}
      {open === "share" && <ShareDialog {...dialog} />}
    </>
  );
}

function Earlier({ id, number }: { id: string; number: number }) {
  const navigate = useNavigate();
  const restore = useMutation({
    mutationFn: () => api.POST("/api/pages/{id}/revisions/{number}/restore", { params: { path: { id, number } } }),
    meta: { refreshes: [PAGES] },
    onSuccess: () => navigate({ to: "/make/$id", params: { id } }),
  });
  const action = (
    <Button busy={restore.isPending} onClick={() => restore.mutate()}>
      Restore it
    </Button>
  );
  return (
    <>
      <Notice tone="attention" action={action}>
        This is the page as it was at revision {number}.
      </Notice>
      <ErrorNotice error={restore.error} />
    </>
  );
}
