import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import type { AgentAccess as Access } from "@/api/schema";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Copyable } from "@/components/Copyable";
import { TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { botsQuery } from "@/features/bots/queries";
import { usePerson } from "@/features/session/session";
import { onFields } from "@/lib/form";
import { formatTime } from "@/lib/time";
import { TrialResult } from "./TrialResult";

// Under the bots' key, since a new address leaves the agent's key behind.
const ACCESS = [...botsQuery.queryKey, "agent-access"];
const at = (id: string) => ({ params: { path: { id } } });

/** How a remote bot's agent and the server know each other. */
export function AgentAccess({ id }: { id: string }) {
  const query = useQuery({
    queryKey: [...ACCESS, id],
    queryFn: () => body(api.GET("/api/bots/{id}/agent-access", at(id))),
  });
  const trial = useMutation({ mutationFn: () => body(api.POST("/api/bots/{id}/test", at(id))) });
  return (
    <Section title="Connection" about="Its replies come from an agent that runs outside this server.">
      <Loaded query={query}>
        {(access) => (
          <Rows>
            <Row title="Check that it answers" detail="It is sent one greeting, and offered no tools.">
              <Button busy={trial.isPending} onClick={() => trial.mutate()}>
                Test
              </Button>
            </Row>
            {(trial.data || trial.error) && (
              <li className="px-4 py-3">
                <ErrorNotice error={trial.error} />
                {trial.data && <TrialResult trial={trial.data} />}
              </li>
            )}
            <Key id={id} access={access} />
            <CallbackToken id={id} access={access} />
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

type Props = { id: string; access: Access };

function Key({ id, access }: Props) {
  const save = useMutation({
    mutationFn: (key: string) => api.PUT("/api/bots/{id}/agent-key", { ...at(id), body: { key } }),
    meta: { refreshes: [ACCESS] },
    gcTime: 0,
  });
  const about = "Sent as a bearer token, to this host alone.";
  if (access.hasKey) {
    return (
      <Row title="Key" detail={`Saved. ${about}`}>
        <ConfirmButton
          label="Remove"
          question="Remove the key?"
          consequence="An agent that asks for it will refuse this bot's runs."
          act={() => api.DELETE("/api/bots/{id}/agent-key", at(id))}
          refreshes={ACCESS}
        />
      </Row>
    );
  }
  return (
    <li className="space-y-3 px-4 py-3">
      <form onSubmit={onFields((field) => save.mutate(field("key")))} className="flex items-start gap-2 *:first:grow">
        <TextField
          label="Key, if it asks for one"
          name="key"
          type="password"
          autoComplete="off"
          required
          hint={about}
        />
        <Button type="submit" className="mt-6.5" busy={save.isPending}>
          Save key
        </Button>
      </form>
      <ErrorNotice error={save.error} />
    </li>
  );
}

function CallbackToken({ id, access: { tokenIssuedAt, callbackUrl } }: Props) {
  const { timezone } = usePerson();
  const issue = useMutation({
    mutationFn: () => body(api.POST("/api/bots/{id}/callback-token", at(id))),
    meta: { refreshes: [ACCESS] },
    gcTime: 0,
  });
  const detail = tokenIssuedAt
    ? `Issued ${formatTime(tokenIssuedAt, "dayAndTime", timezone)}.`
    : "Only for an agent that calls this server's tools in the middle of its run.";
  return (
    <>
      <Row title="Callback token" detail={detail}>
        {tokenIssuedAt ? (
          <ConfirmButton
            label="Revoke"
            question="Revoke the callback token?"
            consequence="The agent's callbacks are refused from then on."
            act={() => api.DELETE("/api/bots/{id}/callback-token", at(id)).then(issue.reset)}
            refreshes={ACCESS}
          />
        ) : (
          <Button busy={issue.isPending} onClick={() => issue.mutate()}>
            Issue a token
          </Button>
        )}
      </Row>
      {(issue.data || issue.error) && (
        <li className="px-4 py-3">
          <ErrorNotice error={issue.error} />
          {issue.data && (
            <div role="status" className="space-y-1.5">
              <p className="text-attention">Copy the token now. It will not be shown again.</p>
              <Copyable label="the token" value={issue.data.token} />
              <Copyable label="the callback's address" value={callbackUrl} />
            </div>
          )}
        </li>
      )}
    </>
  );
}
