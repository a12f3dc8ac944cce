import { useMutation } from "@tanstack/react-query";
import { ArrowUp, ListEnd, Paperclip, Square } from "lucide-react";
import { type KeyboardEvent, useId, useRef, useState } from "react";
import type { AttachedFile } from "@/api/schema";
import { IconButton } from "@/components/Button";
import { ErrorNotice } from "@/components/Notice";
import { useCommands } from "@/lib/commands";
import { cx } from "@/lib/cx";
import { newId } from "@/lib/newId";
import { PendingFiles } from "../files/FileChips";
import { useAttachments } from "../files/useAttachments";
import { DictationButtons } from "../speech/DictationButtons";
import { useSpeech } from "../speech/queries";
import { useDictation } from "../speech/useDictation";
import { type BotName, type Completion, CompletionMenu, completions, type SkillName } from "./CompletionMenu";
import { useDraft } from "./useDraft";

export type Message = { id: string; text: string; files: string[]; queued: boolean };

type Props = {
  draftKey: string;
  to: string;
  skills: SkillName[];
  /** Those that an @ can address. */
  bots?: BotName[];
  /** Follows "Message NAME," in the empty box. */
  hint?: string;
  onSend: (message: Message) => Promise<unknown>;
  /** Absent where a message is plain text, which cannot be queued either. */
  onUpload?: (file: File) => Promise<AttachedFile>;
  /** Present while there is a run to stop. */
  onStop?: () => void;
};

const refuseFile = () => Promise.reject(new Error("Files cannot be attached here."));

export function Composer({ draftKey, to, skills, bots, hint, onSend, onUpload, onStop }: Props) {
  const [text, setText] = useDraft(draftKey);
  const [moves, setMoves] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const attachments = useAttachments(draftKey, onUpload ?? refuseFile);
  const canDictate = useSpeech().dictation;
  // It lands in the box unsent, since a misheard word would count as the person's own.
  const dictation = useDictation((heard) => {
    setText((now) => (/\S$/.test(now) ? `${now} ${heard}` : now + heard));
    box.current?.focus();
  });
  useCommands("Chat", [
    { label: "Write a message", keys: "m", run: () => box.current?.focus() },
    canDictate && { label: "Dictate, or finish dictating", keys: "d", run: dictation.toggle },
    onStop && { label: "Stop the bot", keys: "mod+.", run: onStop },
  ]);
  const files = attachments.list.flatMap(({ uploaded }) => uploaded?.id ?? []);
  const isReady = files.length === attachments.list.length && (text.trim() !== "" || files.length > 0);
  const menuId = useId();
  const offered = text === dismissedAt ? [] : completions(text, skills, bots);
  const active = offered.at(moves % offered.length);

  // The text leaves the box only once the server has it, and whatever was typed meanwhile stays.
  const send = useMutation({
    mutationFn: onSend,
    onSuccess: (_, sent) => {
      setText((now) => (now.startsWith(sent.text) ? now.slice(sent.text.length) : now));
      attachments.remove(({ uploaded }) => sent.files.includes(uploaded?.id ?? ""));
      attachments.forgetError();
    },
  });

  function submit(queued = false) {
    // Otherwise the typed half would go alone, and the microphone would stay on.
    if (dictation.recording) return dictation.toggle();
    if (!isReady || send.isPending || dictation.transcribing) return;
    // A send that seemed to fail may have arrived. Under the same id it is stored once.
    const isRetry = send.isError && send.variables.text === text && String(send.variables.files) === String(files);
    send.mutate({ id: isRetry ? send.variables.id : newId(), text, files, queued });
  }

  function detach(key: string) {
    attachments.remove((it) => it.key === key);
    attachments.forgetError();
    box.current?.focus();
  }

  function pick(completion: Completion) {
    setText(completion.text);
    box.current?.focus();
  }

  function actionFor({ key, shiftKey, altKey }: KeyboardEvent): (() => void) | undefined {
    if (shiftKey) return undefined;
    // Out of the box, single keys are shortcuts again.
    if (!active && key === "Escape") return () => box.current?.blur();
    if (!active) return key === "Enter" ? () => submit(altKey) : undefined;
    if (key === "Enter" || key === "Tab") return () => pick(active);
    if (key === "ArrowDown" || key === "ArrowUp") return () => setMoves(moves + (key === "ArrowDown" ? 1 : -1));
    return key === "Escape" ? () => setDismissedAt(text) : undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    // Safari ends a composition before its Enter arrives, and marks that key with code 229 alone.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  function placeholder(): string {
    if (attachments.dragging) return "Drop to attach";
    if (dictation.recording) return "Listening…";
    if (dictation.transcribing) return "Writing it down…";
    if (hint) return `Message ${to}, ${hint}`;
    if (onStop) return "Steer, or queue more";
    return skills.length > 0 ? `Message ${to}, or / for skills` : `Message ${to}`;
  }

  return (
    <div className="space-y-2">
      <ErrorNotice error={send.error} retry={() => submit(send.variables?.queued)} />
      <ErrorNotice error={attachments.error} />
      <ErrorNotice error={dictation.error} retry={dictation.retry} />
      <div
        className={cx(
          "panel relative p-1.5 shadow-card has-[textarea:focus]:border-ring",
          attachments.dragging && "border-dashed border-ring",
        )}
      >
        {active && <CompletionMenu id={menuId} offered={offered} active={active} onPick={pick} />}
        {attachments.list.length > 0 && <PendingFiles list={attachments.list} onRemove={detach} />}
        <div className="flex items-end gap-0.5 md:gap-1.5">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attachments.add([...(target.files ?? [])]);
              target.value = "";
            }}
          />
          {onUpload ? (
            <IconButton icon={Paperclip} label="Attach files" onClick={() => picker.current?.click()} />
          ) : (
            <span />
          )}
          <textarea
            ref={box}
            rows={1}
            dir="auto"
            value={text}
            aria-label="Message"
            aria-autocomplete="list"
            aria-controls={active && menuId}
            aria-activedescendant={active && `${menuId}-${active.name}`}
            placeholder={placeholder()}
            enterKeyHint="send"
            onChange={(event) => {
              setText(event.target.value);
              setMoves(0);
            }}
            onKeyDown={onKeyDown}
            onPaste={(event) => {
              // Office programs copy a picture of the text beside the text itself.
              if (event.clipboardData.types.includes("text/html") && event.clipboardData.getData("text/plain")) return;
              if (event.clipboardData.files.length === 0) return;
              event.preventDefault();
              attachments.add([...event.clipboardData.files]);
            }}
            className="field-sizing-content max-h-56 min-w-0 grow resize-none py-2.5 text-base/6 outline-none placeholder:truncate placeholder:text-muted-foreground max-md:placeholder:text-sm/6 md:py-1.5 md:text-[0.9375rem]/6"
          />
          {canDictate && <DictationButtons dictation={dictation} />}
          {onStop && onUpload && isReady && (
            <IconButton
              icon={ListEnd}
              label="Queue for afterwards (Alt+Enter)"
              variant="outline"
              onClick={() => submit(true)}
            />
          )}
          {onStop && (
            <IconButton
              icon={Square}
              label="Stop"
              variant="outline"
              className="*:size-3 *:fill-current"
              onClick={onStop}
            />
          )}
          <IconButton
            icon={ArrowUp}
            label="Send"
            variant="primary"
            disabled={!isReady || dictation.recording || dictation.transcribing}
            onClick={() => submit()}
          />
        </div>
      </div>
    </div>
  );
}
