import { Plus } from "lucide-react";
import { useState } from "react";
import { api } from "@/api/client";
import type { Memory } from "@/api/schema";
import { Button } from "@/components/Button";
import { Checkbox } from "@/components/Checkbox";
import { TextArea } from "@/components/Field";
import { Modal } from "@/components/Modal";
import { SaveRow } from "@/components/SaveRow";
import { onFields } from "@/lib/form";
import { useMemoryWrite } from "../queries";

export function AddFact({ standing = false }: { standing?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Plus /> {standing ? "Add an instruction" : "Add a fact"}
      </Button>
      {open && <FactDialog initial={{ standing }} onClose={() => setOpen(false)} />}
    </>
  );
}

export function FactDialog({ initial, onClose }: { initial: Partial<Memory>; onClose: () => void }) {
  const { id } = initial;
  const [standing, setStanding] = useState(initial.standing ?? false);
  const [enabled, setEnabled] = useState(initial.enabled ?? true);
  const save = useMemoryWrite(
    (content: string) =>
      id
        ? api.PATCH("/api/memories/{id}", { params: { path: { id } }, body: { content, standing, enabled } })
        : api.POST("/api/memories", { body: { content, standing } }),
    onClose,
  );
  const title = id ? "Edit the memory" : "New memory";
  return (
    <Modal label={title} onClose={onClose} className="panel m-auto w-xl max-w-[calc(100%-1rem)] shadow-xl">
      <form className="space-y-4 p-5" onSubmit={onFields((field) => save.mutate(field("content")))}>
        <h2 className="text-base font-semibold">{title}</h2>
        <TextArea label="What to remember" name="content" dir="auto" required defaultValue={initial.content} />
        <div className="md:space-y-2">
          <Checkbox checked={standing} onChange={setStanding}>
            Start every conversation with this
          </Checkbox>
          {id && (
            <Checkbox checked={enabled} onChange={setEnabled}>
              Let bots use it
            </Checkbox>
          )}
        </div>
        <SaveRow save={save}>
          <Button onClick={onClose}>Cancel</Button>
        </SaveRow>
      </form>
    </Modal>
  );
}
