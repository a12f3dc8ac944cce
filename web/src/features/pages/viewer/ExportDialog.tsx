import { useMutation } from "@tanstack/react-query";
import { api } from "@/api/client";
import { unlessBusy } from "@/components/busy";
import { ErrorNotice } from "@/components/Notice";
import { Spinner } from "@/components/Spinner";
import { CHOICE, Dialog, type DialogProps } from "./Dialog";

const FORMATS = [
  ["pdf", "PDF"],
  ["docx", "Word"],
  ["pptx", "PowerPoint"],
  ["xlsx", "Excel"],
  ["md", "Markdown"],
  ["html", "Web page"],
] as const;

const TIME_TO_SAVE_MS = 60_000;

export function ExportDialog({ page, earlier, onClose }: DialogProps & { earlier?: number }) {
  // Fetched rather than linked to, so that a refusal is shown here and not saved as the file.
  const save = useMutation({
    async mutationFn(format: (typeof FORMATS)[number][0]) {
      const params = { path: { id: page.id }, query: { format, revision: earlier } };
      const { response } = await api.GET("/api/pages/{id}/export", { params, parseAs: "stream" });
      const name = response.headers.get("content-disposition")?.split("''")[1] ?? `page.${format}`;
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
    },
    onSuccess: onClose,
  });
  return (
    <Dialog title="Export" onClose={onClose}>
      <div className="-mx-3">
        {FORMATS.map(([format, name]) => (
          <button
            key={format}
            type="button"
            className={CHOICE}
            {...unlessBusy(save.isPending, () => save.mutate(format))}
          >
            <span className="font-medium">{name}</span>
            <span className="text-muted-foreground">
              {save.isPending && save.variables === format ? <Spinner /> : `.${format}`}
            </span>
          </button>
        ))}
      </div>
      <ErrorNotice error={save.error} />
    </Dialog>
  );
}
