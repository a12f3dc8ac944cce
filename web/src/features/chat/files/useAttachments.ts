import { useEffect, useEffectEvent, useState } from "react";
import type { AttachedFile } from "@/api/schema";
import { newId } from "@/lib/newId";
import { recall, remember } from "@/lib/storage";

const MAX_FILES = 5;

/** It has no `uploaded` while it is on its way. */
export type Attachment = { key: string; name: string; uploaded?: AttachedFile };

/** The files of the message being written. One dropped anywhere on the page joins them, and those that have arrived survive a reload. */
export function useAttachments(draftKey: string, upload: (file: File) => Promise<AttachedFile>) {
  const [list, setList] = useState<Attachment[]>(() => JSON.parse(recall(`files:${draftKey}`) || "[]"));
  useEffect(() => {
    const arrived = list.filter(({ uploaded }) => uploaded);
    remember(`files:${draftKey}`, arrived.length > 0 ? JSON.stringify(arrived) : "");
  }, [draftKey, list]);
  const [error, setError] = useState<Error | null>(null);
  const [dragging, setDragging] = useState(false);
  const remove = (gone: (attachment: Attachment) => boolean) => setList((now) => now.filter((it) => !gone(it)));

  function add(files: File[]) {
    const room = MAX_FILES - list.length;
    setError(leftOutError(files.slice(room)));
    for (const file of files.slice(0, room)) {
      const key = newId();
      setList((now) => [...now, { key, name: file.name }]);
      upload(file).then(
        (uploaded) => setList((now) => now.map((it) => (it.key === key ? { ...it, uploaded } : it))),
        (failure: Error) => {
          remove((it) => it.key === key);
          setError(failure);
        },
      );
    }
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") add([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return { list, error, dragging, add, remove, forgetError: () => setError(null) };
}

function leftOutError([first, ...more]: File[]): Error | null {
  if (!first) return null;
  const names = more.length > 0 ? `${first.name} and ${more.length} more` : first.name;
  return new Error(`A message may have at most ${MAX_FILES} files. Left out: ${names}`);
}
