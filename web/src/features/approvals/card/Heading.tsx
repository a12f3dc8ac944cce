import { Mail } from "lucide-react";
import type { Approval } from "@/api/schema";
import { Verbatim } from "@/components/Verbatim";
import { KINDS } from "./kinds";
import { titleOf } from "./title";

export function Heading({ approval }: { approval: Approval }) {
  const Icon = approval.action.message ? Mail : KINDS[approval.kind].icon;
  return (
    <>
      <Icon className="mt-0.5 text-muted-foreground" />
      <span className="min-w-0 grow font-semibold">
        <Verbatim text={titleOf(approval)} />
      </span>
    </>
  );
}
