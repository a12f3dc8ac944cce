import { useMutation } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "@/api/client";
import type { ChatApp, ChatAppSetup } from "@/api/schema";
import { TextField } from "@/components/Field";
import { SaveRow } from "@/components/SaveRow";
import { type Fields, onFields } from "@/lib/form";
import { CHAT_APPS_KEY } from "../queries";

type Props = { app: ChatApp; read: (field: Fields) => ChatAppSetup; steps: ReactNode; children: ReactNode };

export function SetupForm({ app, read, steps, children }: Props) {
  const save = useMutation({
    mutationFn: (field: Fields) =>
      api.PUT("/api/admin/chat-apps/{app}", { params: { path: { app } }, body: read(field) }),
    meta: { refreshes: [CHAT_APPS_KEY] },
  });
  return (
    <form onSubmit={onFields(save.mutate)} onChange={save.reset} className="panel grid gap-4 p-4 sm:grid-cols-2">
      <ol className="col-span-full min-w-0 list-decimal space-y-3 ps-5 marker:text-muted-foreground *:space-y-2">
        {steps}
      </ol>
      {children}
      <SaveRow save={save} label="Check and save" />
    </form>
  );
}

export function SecretField({ isSaved, ...rest }: { isSaved: boolean } & ComponentProps<typeof TextField>) {
  const placeholder = isSaved ? "Leave empty to keep what is saved" : undefined;
  return <TextField type="password" autoComplete="off" placeholder={placeholder} {...rest} />;
}
