import { refresh } from "@/api/queryClient";
import type { Approval } from "@/api/schema";
import { toast } from "@/components/toast";
import { briefQuery } from "@/features/brief/queries";
import { standing } from "./card/standing";
import { approvalsQuery } from "./queries";

/** An answer is stored before its action runs. Most have ended by this time, and polling finds the rest. */
const ACTION_MS = 1_500;

/** For a list of waiting cards, which an answered one leaves. */
export function confirmAnswer(answered: Approval): void {
  toast(`${standing(answered).label}: ${answered.action.summary}`);
  setTimeout(() => {
    for (const { queryKey } of [approvalsQuery, briefQuery]) void refresh(queryKey);
  }, ACTION_MS);
}
