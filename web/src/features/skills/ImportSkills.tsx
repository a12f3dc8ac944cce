import { useMutation } from "@tanstack/react-query";
import { FileUp, FolderUp } from "lucide-react";
import { type ChangeEvent, useRef } from "react";
import { api, body, hasStatus } from "@/api/client";
import type { ImportedSkill } from "@/api/schema";
import { Button } from "@/components/Button";
import { Notice } from "@/components/Notice";
import { skillsQuery } from "@/features/bots/queries";
import { count, formatBytes } from "@/lib/words";

/** In base64 this still fits in a request. */
const MAX_BYTES = 3_000_000;
/** A cloned repository's own files would fill the request, and the server passes over them anyway. */
const CLUTTER = /(^|\/)(\.git|node_modules)\//;

export function ImportSkills({ team }: { team: boolean }) {
  const folder = useRef<HTMLInputElement>(null);
  const file = useRef<HTMLInputElement>(null);
  const send = useMutation({
    async mutationFn({ chosen, replace }: { chosen: File[]; replace: boolean }) {
      if (chosen.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
        throw new Error(`That is over ${formatBytes(MAX_BYTES)}. Import one skill, without its pictures and fonts.`);
      }
      const files = await Promise.all(chosen.map(encoded));
      return body(api.POST("/api/skill-imports", { params: { query: { team, replace } }, body: { files } }));
    },
    meta: { refreshes: [skillsQuery.queryKey] },
  });
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])].filter(({ webkitRelativePath }) => !CLUTTER.test(webkitRelativePath));
    target.value = "";
    send.mutate({ chosen, replace: false });
  }
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-2">
        <Button busy={send.isPending} onClick={() => folder.current?.click()}>
          <FolderUp /> Import a folder
        </Button>
        <Button busy={send.isPending} onClick={() => file.current?.click()}>
          <FileUp /> Import SKILL.md or a zip
        </Button>
        <input ref={folder} type="file" hidden {...{ webkitdirectory: "" }} onChange={onChange} />
        <input ref={file} type="file" hidden accept=".md,.txt,.zip,.skill" onChange={onChange} />
      </div>
      {send.isError && (
        <Notice
          tone="danger"
          action={
            hasStatus(send.error, 409) && (
              <Button onClick={() => send.mutate({ ...send.variables, replace: true })}>Replace</Button>
            )
          }
        >
          {send.error.message}
        </Notice>
      )}
      {send.data && (
        <Notice tone="success">
          {send.data.items.map(outcome).join("\n")}
          {"\n"}Bots will follow it as your own words, so read it through.
        </Notice>
      )}
    </div>
  );
}

async function encoded(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { path: file.webkitRelativePath || file.name, base64 };
}

function outcome({ slug, files, leftOut }: ImportedSkill): string {
  const beside = files.length > 0 ? `, with ${count(files.length, "file")}` : "";
  const without = leftOut.length > 0 ? ` Left out, as not text or too long: ${leftOut.join(", ")}.` : "";
  return `Imported /${slug}${beside}.${without}`;
}
