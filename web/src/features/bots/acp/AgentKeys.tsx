import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { ConfirmButton } from "@/components/ConfirmButton";
import { TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { Row, Rows } from "@/components/Rows";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { type Fields, onFields } from "@/lib/form";

export function AgentKeys({ id }: { id: string }) {
  const queryKey = ["bot-keys", id];
  const keys = useQuery({
    queryKey,
    queryFn: () => body(api.GET("/api/admin/bots/{id}/keys", { params: { path: { id } } })),
  });
  const save = useMutation({
    mutationFn: (field: Fields) =>
      api.PUT("/api/admin/bots/{id}/keys/{name}", {
        params: { path: { id, name: field("name").trim() } },
        body: { value: field("value") },
      }),
    meta: { refreshes: [queryKey] },
  });
  return (
    <Section
      title="Keys"
      about="The agent gets these as environment variables, and they are hidden in all that it says. Whoever may use the bot could still talk it into giving one away, so use keys with a spending limit."
    >
      <Loaded query={keys}>
        {({ items }) =>
          items.length > 0 && (
            <Rows>
              {items.map(({ name }) => (
                <Row key={name} title={<span className="font-mono text-[0.8125rem]">{name}</span>}>
                  <ConfirmButton
                    label="Remove"
                    question={`Remove ${name}?`}
                    consequence="The agent goes without it from its next turn on."
                    act={() => api.DELETE("/api/admin/bots/{id}/keys/{name}", { params: { path: { id, name } } })}
                    refreshes={queryKey}
                  />
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      <form
        onSubmit={(event) => {
          const form = event.currentTarget;
          onFields((field) => save.mutate(field, { onSuccess: () => form.reset() }))(event);
        }}
        className="panel grid gap-4 p-5 sm:grid-cols-2"
      >
        <TextField
          label="Variable"
          name="name"
          required
          pattern="\s*\w+\s*"
          placeholder="ANTHROPIC_API_KEY"
          spellCheck={false}
          autoComplete="off"
        />
        <TextField label="Key" name="value" type="password" required autoComplete="off" />
        <SaveRow save={save} label="Save key" />
      </form>
    </Section>
  );
}
