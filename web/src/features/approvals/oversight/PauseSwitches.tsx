import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { everyPage } from "@/api/everyPage";
import { Badge } from "@/components/Badge";
import { FirstRows } from "@/components/FirstRows";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Row } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Switch } from "@/components/Switch";
import { botsQuery } from "@/features/bots/queries";

const PATH = "/api/admin/paused-bots";
const ALL = "*";
const queryKey = ["paused-bots"];

export function PauseSwitches() {
  const bots = useQuery(botsQuery).data ?? [];
  const paused = useQuery({ queryKey, queryFn: () => everyPage((query) => api.GET(PATH, { params: { query } })) });
  const set = useMutation({
    mutationFn: (change: { botId: string; paused: boolean }) => api.PUT(PATH, { body: change }),
    meta: { refreshes: [queryKey] },
  });
  return (
    <Section title="Pause" about="A paused bot takes no action for anyone, and a running turn ends at its next step.">
      <ErrorNotice error={set.error} />
      <Loaded query={paused}>
        {(ids) => (
          <FirstRows items={[{ id: ALL, name: "All bots" }, ...bots]} noun="bots">
            {({ id, name }) => (
              <Row key={id} title={name}>
                {(ids.includes(id) || ids.includes(ALL)) && <Badge tone="attention">Paused</Badge>}
                <Switch
                  label={`Pause ${name}`}
                  on={ids.includes(id)}
                  onChange={(paused) => set.mutate({ botId: id, paused })}
                />
              </Row>
            )}
          </FirstRows>
        )}
      </Loaded>
    </Section>
  );
}
