import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { PageSharing } from "@/api/schema";
import { Button } from "@/components/Button";
import { Checkbox } from "@/components/Checkbox";
import { TextArea } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { PAGES, sharingQuery } from "../queries";
import { Dialog, type DialogProps } from "./Dialog";

export function ShareDialog({ page: { id }, onClose }: DialogProps) {
  return (
    <Dialog title="Share with teammates" onClose={onClose}>
      <p className="text-muted-foreground">
        They can read and export the page as it stands, and show it to their bots. Only you can change it, and your bot
        will ask before it does.
      </p>
      <Loaded query={useQuery(sharingQuery(id))}>
        {(saved) => <Form key={JSON.stringify(saved)} id={id} saved={saved} onSaved={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function Form({ id, saved, onSaved }: { id: string; saved: PageSharing; onSaved: () => void }) {
  const [everyone, setEveryone] = useState(saved.everyone);
  const [emails, setEmails] = useState(saved.emails.join("\n"));
  const save = useMutation({
    mutationFn: (body: PageSharing) => api.PUT("/api/pages/{id}/sharing", { params: { path: { id } }, body }),
    meta: { refreshes: [PAGES] },
    onSuccess: onSaved,
  });
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ everyone, emails: emails.split(/[\s,;]+/).filter(Boolean) });
      }}
    >
      <TextArea
        label="Their email addresses"
        hint="One a line, as they sign in."
        autoCapitalize="none"
        spellCheck={false}
        value={emails}
        onChange={({ target }) => setEmails(target.value)}
      />
      <Checkbox checked={everyone} onChange={setEveryone}>
        Everyone who can sign in here
      </Checkbox>
      <ErrorNotice error={save.error} />
      <div className="flex justify-end">
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save
        </Button>
      </div>
    </form>
  );
}
