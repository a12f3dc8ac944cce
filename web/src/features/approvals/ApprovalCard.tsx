import type { Approval, ToolResult } from "@/api/schema";
import { SettledCard } from "./card/SettledCard";
import { useCard } from "./card/useCard";
import { WaitingCard } from "./card/WaitingCard";

type Props = { approval: Approval; result?: ToolResult; timeZone: string; onAnswered?: (answered: Approval) => void };

/** A card of any kind: open while it waits, and folded to one line after. */
export function ApprovalCard({ approval, result, timeZone, onAnswered }: Props) {
  const card = useCard(approval, onAnswered);
  if (card.approval.status === "pending" && !result) return <WaitingCard card={card} timeZone={timeZone} />;
  return <SettledCard approval={card.approval} result={result} takesFocus={card.wasAnsweredHere} />;
}
