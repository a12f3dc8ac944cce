import { useQuery } from "@tanstack/react-query";
import { Navigate, useSearch } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { api } from "@/api/client";
import type { Account } from "@/api/schema";
import { Page } from "@/app/Page";
import { Badge } from "@/components/Badge";
import { Button } from "@/components/Button";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Loaded } from "@/components/Loaded";
import { Modal } from "@/components/Modal";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { PluginAccounts } from "@/features/plugins/PluginAccounts";
import { recall, remember } from "@/lib/storage";
import { AddAccount } from "./AddAccount";
import { ConsentButton, ConsentFailure, FROM_ONBOARDING } from "./Consent";
import { Files } from "./Files";
import { ImapForm } from "./ImapForm";
import { PROVIDERS } from "./providers";
import { connectionsQuery } from "./queries";

export function ConnectionsPage() {
  const { error } = useSearch({ from: "/shell/connections" });
  const connections = useQuery(connectionsQuery);
  const [fromOnboarding] = useState(() => recall(FROM_ONBOARDING));
  useEffect(() => remember(FROM_ONBOARDING, ""), []);
  if (fromOnboarding) return <Navigate to="/onboarding" search={{ error }} replace />;

  return (
    <Page title="Connections" about="The accounts that your bots read for you. Nobody else can use them.">
      <ConsentFailure code={error} />
      <Loaded query={connections}>
        {({ items, configured }) => (
          <>
            {items.length > 0 && (
              <Rows>
                {items.map((account) => (
                  <AccountRow key={account.id} {...account} />
                ))}
              </Rows>
            )}
            <Files accounts={items} />
            <Section
              title={items.length > 0 ? "Add another account" : "Connect an account"}
              about="All of them go into one brief. Nothing is sent or deleted until you allow it."
            >
              <AddAccount configured={configured} />
            </Section>
          </>
        )}
      </Loaded>
      <PluginAccounts />
    </Page>
  );
}

function AccountRow({ id, provider, address, needsReconnect, readsFiles }: Account) {
  return (
    <Row title={address} detail={provider === "imap" ? "IMAP" : PROVIDERS[provider].name}>
      <Badge tone={needsReconnect ? "danger" : "success"}>{needsReconnect ? "Access ended" : "Connected"}</Badge>
      {needsReconnect &&
        (provider === "imap" ? (
          <SignInAgain address={address} />
        ) : (
          <ConsentButton provider={provider} label="Reconnect" files={readsFiles} />
        ))}
      <ConfirmButton
        label="Disconnect"
        question={`Disconnect ${address}?`}
        consequence="Bots lose access to it, and its mail leaves your brief. The mailbox itself is not changed."
        act={() => api.DELETE("/api/connections/{id}", { params: { path: { id } } })}
        refreshes={connectionsQuery.queryKey}
      />
    </Row>
  );
}

function SignInAgain({ address }: { address: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const title = `Reconnect ${address}`;
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        Reconnect
      </Button>
      {open && (
        <Modal label={title} onClose={close} className="panel m-auto w-2xl max-w-[calc(100%-2rem)] shadow-xl">
          <div className="space-y-4 p-5">
            <h2 className="text-base font-semibold">{title}</h2>
            <ImapForm address={address} onConnected={close} />
          </div>
        </Modal>
      )}
    </>
  );
}
