import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body } from "@/api/client";
import { Button } from "@/components/Button";
import { Copyable } from "@/components/Copyable";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Verbatim } from "@/components/Verbatim";
import { usePerson } from "@/features/session/session";
import { APP_NAMES, linksQuery } from "./queries";

const POLL_MS = 2000;

/** For someone who came by the bot's link. Only the chat user to whom it was sent can use the code. */
export function LinkCode({ token }: { token: string }) {
  const { email } = usePerson();
  const ask = useMutation({ mutationFn: () => body(api.POST("/api/chat-apps/codes", { body: { token } })) });
  const given = ask.data;
  const links = useQuery({ ...linksQuery, refetchInterval: given && POLL_MS });
  if (given && links.data?.some(({ app, linkedAs }) => app === given.app && linkedAs === given.name))
    return <Notice tone="success">{APP_NAMES[given.app]} is linked.</Notice>;
  return (
    <div className="panel space-y-3 p-5 shadow-card">
      <h2 className="text-base font-semibold">Link a chat account to {email}</h2>
      {given ? (
        <>
          <p>
            In {APP_NAMES[given.app]}, as{" "}
            <strong className="font-medium">
              <Verbatim text={given.name} />
            </strong>
            , send the bot this code in a direct message:
          </p>
          <Copyable label="the code" value={given.code} />
          <Notice tone="attention">
            Give the code to nobody. That account will be able to read your mail through the bot, and to answer your
            cards.
          </Notice>
        </>
      ) : (
        <>
          <p className="text-muted-foreground">
            Go on only if the bot sent you this link just now. If a person sent it, close this page.
          </p>
          <ErrorNotice error={ask.error} />
          <Button variant="primary" busy={ask.isPending} onClick={() => ask.mutate()}>
            Show my code
          </Button>
        </>
      )}
    </div>
  );
}
