import { useState } from "react";
import { Button } from "@/components/Button";
import { TextArea } from "@/components/Field";
import { ErrorNotice } from "@/components/Notice";
import { useAskInChat } from "@/features/brief/useAskInChat";
import { Dialog, type DialogProps } from "./Dialog";

export function AskDialog({ page, onClose }: DialogProps) {
  const [text, setText] = useState("");
  const ask = useAskInChat();
  return (
    <Dialog title={page.isOwn ? "Ask about this page, or for a change" : "Ask about this page"} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          // Without its title: this goes as the person's own words, and someone else wrote that.
          ask.mutate(`${text.trim()}\n\nAbout the page /make/${page.id}`);
        }}
      >
        <TextArea
          required
          label="Your message"
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <ErrorNotice error={ask.error} />
        <div className="flex justify-end">
          <Button type="submit" variant="primary" busy={ask.isPending}>
            Send to chat
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
