import { refresh } from "@/api/queryClient";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { TextField } from "@/components/Field";
import { channelsQuery } from "@/features/bots/queries";
import { conversationsQuery } from "@/features/chat/conversations";

export function ChannelFields({ saved }: { saved?: { name: string; description: string } }) {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField label="Name" name="name" dir="auto" required autoFocus defaultValue={saved?.name} />
      <TextField label="About" name="description" dir="auto" defaultValue={saved?.description} />
    </div>
  );
}

type Props = { name: string; onEdit: () => void; remove: () => Promise<unknown> };

export function ChannelActions({ name, onEdit, remove }: Props) {
  return (
    <>
      <Button variant="ghost" aria-label={`Edit ${name}`} onClick={onEdit}>
        Edit
      </Button>
      <ConfirmButton
        label="Delete"
        question={`Delete ${name}?`}
        consequence="What was said in it stays, under Earlier conversations."
        act={() => remove().then(() => refresh(conversationsQuery.queryKey))}
        refreshes={channelsQuery.queryKey}
      />
    </>
  );
}
