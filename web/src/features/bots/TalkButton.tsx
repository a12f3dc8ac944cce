import { useNavigate } from "@tanstack/react-router";
import type { Bot } from "@/api/schema";
import { Button } from "@/components/Button";
import { newId } from "@/lib/newId";

/** Starts a new conversation. */
export function TalkButton({ bot }: { bot: Bot }) {
  const navigate = useNavigate();
  if (!bot.usable) return null;
  return (
    <Button
      aria-label={`Talk to ${bot.name}`}
      disabled={bot.paused}
      onClick={() => navigate({ to: "/channel/$id", params: { id: newId() }, search: { bot: bot.id } })}
    >
      Talk
    </Button>
  );
}
