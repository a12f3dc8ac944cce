import { useMutation } from "@tanstack/react-query";
import { api } from "@/api/client";
import { refresh } from "@/api/queryClient";
import type { Grant } from "@/api/schema";
import { Button } from "@/components/Button";
import { unlessBusy } from "@/components/busy";
import { ErrorNotice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Switch } from "@/components/Switch";
import { grantsQuery } from "./queries";
import { serverTitle } from "./serverTitle";

/** One server's tools, granted singly or all together. */
export function GrantGroup({ botId, server, grants }: { botId: string; server: string; grants: Grant[] }) {
  const set = useMutation({
    mutationFn: async ({ tools, granted }: { tools: Grant[]; granted: boolean }) => {
      for (const { toolRef } of tools) {
        await api.PUT("/api/admin/bots/{id}/grants", { params: { path: { id: botId } }, body: { toolRef, granted } });
      }
    },
    // After a failure too, since some may have changed by then.
    onSettled: () => refresh(grantsQuery(botId).queryKey),
  });
  const held = grants.filter(({ usable }) => usable);
  const lacking = grants.filter(({ usable }) => !usable);
  return (
    <Section title={serverTitle(server)}>
      <ErrorNotice error={set.error} />
      <Rows>
        <Row title={`${held.length} of ${grants.length} granted`}>
          <Button
            variant="ghost"
            {...unlessBusy(set.isPending || held.length === 0, () => set.mutate({ tools: held, granted: false }))}
          >
            Revoke all
          </Button>
          <Button
            variant="ghost"
            {...unlessBusy(set.isPending || lacking.length === 0, () => set.mutate({ tools: lacking, granted: true }))}
          >
            Grant all
          </Button>
        </Row>
        {grants.map((grant) => (
          <Row
            key={grant.toolRef}
            title={<code className="text-[0.8125rem]">{grant.name}</code>}
            detail={
              <>
                {gist(grant.description)}
                {grant.usable && !grant.granted && " Every bot has it until it is switched off."}
              </>
            }
          >
            <Switch
              label={grant.name}
              on={grant.usable}
              onChange={(granted) => set.mutate({ tools: [grant], granted })}
            />
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

/** A description's first sentence. The rest instructs the model. */
function gist(description: string): string | undefined {
  return description.split(/(?<=\.)\s/)[0];
}
