import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { Page } from "@/app/Page";
import { TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { Switch } from "@/components/Switch";
import { usePerson } from "@/features/session/session";
import { type Fields, onFields } from "@/lib/form";
import { canPush, isSubscribed, subscribe, unsubscribe } from "./push";

const deviceQuery = queryOptions({ queryKey: ["push-device"], queryFn: isSubscribed });
const hoursQuery = queryOptions({ queryKey: ["push-hours"], queryFn: () => body(api.GET("/api/push/hours")) });

export function NotificationsPage() {
  const { timezone } = usePerson();
  return (
    <Page title="Notifications" about="A notification says that something needs you, and never what.">
      <Section title="This device">
        <ThisDevice />
      </Section>
      <Section
        title="When"
        about={`Cards, finished tasks and urgent mail reach you outside quiet hours. The rest waits for the digest. Times are in ${timezone}.`}
      >
        <Hours />
      </Section>
    </Page>
  );
}

export function ThisDevice() {
  if (canPush()) return <Device />;
  return (
    <Notice>
      This browser offers no notifications here. They need an https address, and on an iPhone or iPad the app must first
      be added to the Home Screen.
    </Notice>
  );
}

function Device() {
  const device = useQuery(deviceQuery);
  const change = useMutation({
    mutationFn: (on: boolean) => (on ? subscribe() : unsubscribe()),
    meta: { refreshes: [deviceQuery.queryKey] },
  });
  const label = "Notify me on this device";
  return (
    <>
      <Loaded query={device}>
        {(on) => (
          <Rows>
            <Row title={label} detail="Signing out switches it off.">
              <Switch label={label} on={on} busy={change.isPending} onChange={change.mutate} />
            </Row>
          </Rows>
        )}
      </Loaded>
      <ErrorNotice error={change.error} />
    </>
  );
}

function Hours() {
  const hours = useQuery(hoursQuery);
  const save = useMutation({
    mutationFn: (field: Fields) =>
      api.PUT("/api/push/hours", {
        body: { quietFrom: field("from"), quietUntil: field("until"), digestAt: field("digest") },
      }),
    meta: { refreshes: [hoursQuery.queryKey] },
  });
  return (
    <Loaded query={hours}>
      {({ quietFrom, quietUntil, digestAt }) => (
        <form onSubmit={onFields(save.mutate)} onChange={save.reset} className="panel grid gap-4 p-4 sm:grid-cols-3">
          <TextField label="Quiet from" name="from" type="time" required defaultValue={quietFrom} />
          <TextField
            label="Quiet until"
            name="until"
            type="time"
            required
            defaultValue={quietUntil}
            hint="The same time twice means never."
          />
          <TextField label="Digest at" name="digest" type="time" required defaultValue={digestAt} />
          <SaveRow save={save} />
        </form>
      )}
    </Loaded>
  );
}
