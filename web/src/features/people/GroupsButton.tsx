import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { Person } from "@/api/schema";
import { Button } from "@/components/Button";
import { TextField } from "@/components/Field";
import { Modal } from "@/components/Modal";
import { SaveRow } from "@/components/SaveRow";
import { botsQuery, channelsQuery } from "@/features/bots/queries";
import { type Fields, onFields } from "@/lib/form";
import { listed } from "@/lib/words";
import { peopleQuery } from "./queries";

export function GroupsButton({ id, name, groups }: Pick<Person, "id" | "name" | "groups">) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const label = `Groups of ${name}`;
  const save = useMutation({
    mutationFn: (field: Fields) =>
      api.PUT("/api/admin/people/{id}/groups", { params: { path: { id } }, body: { groups: listed(field("groups")) } }),
    meta: { refreshes: [peopleQuery.queryKey, channelsQuery.queryKey, botsQuery.queryKey] },
    onSuccess: close,
  });
  return (
    <>
      <Button
        variant="ghost"
        aria-label={label}
        onClick={() => {
          save.reset();
          setOpen(true);
        }}
      >
        Groups
      </Button>
      {isOpen && (
        <Modal label={label} onClose={close} className="panel m-auto w-sm max-w-[calc(100%-2rem)] shadow-xl">
          <form onSubmit={onFields(save.mutate)} className="space-y-4 p-5">
            <TextField
              label={label}
              name="groups"
              defaultValue={groups.join(", ")}
              placeholder="finance, support"
              hint="Channels, shared bots and the policy go by these."
            />
            <SaveRow save={save}>
              <Button onClick={close}>Cancel</Button>
            </SaveRow>
          </form>
        </Modal>
      )}
    </>
  );
}
