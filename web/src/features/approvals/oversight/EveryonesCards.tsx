import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { api, body } from "@/api/client";
import { ConfirmButton } from "@/components/ConfirmButton";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { More } from "@/components/More";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Verbatim } from "@/components/Verbatim";
import { useBotName } from "@/features/bots/queries";
import { peopleQuery } from "@/features/people/queries";
import { usePerson } from "@/features/session/session";
import { formatTime } from "@/lib/time";
import { approvalsQuery, POLL_MS } from "../queries";

export function EveryonesCards() {
  const { timezone } = usePerson();
  const botName = useBotName();
  const people = useQuery(peopleQuery).data ?? [];
  const waiting = useInfiniteQuery({
    queryKey: [...approvalsQuery.queryKey, "everyone"],
    queryFn: ({ pageParam: cursor }) => body(api.GET("/api/admin/approvals", { params: { query: { cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval: POLL_MS,
    staleTime: 0,
  });
  return (
    <Section title="Waiting cards" about="You see one line of each. Only its own person can read it or allow it.">
      <Loaded query={waiting}>
        {(cards) =>
          cards.length === 0 ? (
            <Empty icon={CircleCheck} title="Nobody has a card waiting" />
          ) : (
            <div className="space-y-3">
              <Rows>
                {cards.map(({ id, summary, personId, botId, expiresAt }) => {
                  const person = people.find((person) => person.id === personId)?.email;
                  const until = `until ${formatTime(expiresAt, "dayAndTime", timezone)}`;
                  return (
                    <Row
                      key={id}
                      title={<Verbatim text={summary} />}
                      detail={[person, botName(botId), until].filter(Boolean).join(" · ")}
                    >
                      <ConfirmButton
                        label="Withdraw"
                        question="Withdraw this card?"
                        consequence="Nothing on it is done. The person and their bot are told that an admin cancelled it."
                        act={() => api.DELETE("/api/admin/approvals/{id}", { params: { path: { id } } })}
                        refreshes={approvalsQuery.queryKey}
                      />
                    </Row>
                  );
                })}
              </Rows>
              <More query={waiting} byPress>
                Show newer cards
              </More>
            </div>
          )
        }
      </Loaded>
    </Section>
  );
}
