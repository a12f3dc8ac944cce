import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { SESSION_KEY } from "@/api/queryClient";
import type { Role } from "@/api/schema";
import { Page } from "@/app/Page";
import { Loaded } from "@/components/Loaded";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Row, Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { Segmented } from "@/components/Segmented";
import { usePerson, useSession } from "@/features/session/session";
import { AddPersonForm } from "./AddPersonForm";
import { GroupsButton } from "./GroupsButton";
import { peopleQuery } from "./queries";

const ROLES = [
  ["member", "Member"],
  ["admin", "Admin"],
] as const;

export function PeoplePage() {
  const { singleUser } = useSession();
  const me = usePerson();
  const people = useQuery(peopleQuery);
  const setRole = useMutation({
    mutationFn: ({ id, role }: { id: string; role: Role }) =>
      api.PATCH("/api/admin/people/{id}", { params: { path: { id } }, body: { role } }),
    meta: { refreshes: [peopleQuery.queryKey, SESSION_KEY] },
  });
  return (
    <Page title="People" about="Each person has their own threads, accounts and computers. Admins also set the rules.">
      <ErrorNotice error={setRole.error} />
      <Loaded query={people}>
        {(everyone) => (
          <Rows>
            {everyone.map(({ id, name, email, role, groups }) => (
              <Row
                key={id}
                title={id === me.id ? `${name || email} (you)` : name}
                detail={[email, ...groups].join(" · ")}
              >
                <GroupsButton id={id} name={name || email} groups={groups} />
                <Segmented
                  label={`Role of ${name}`}
                  value={role}
                  options={ROLES}
                  onChange={(role) => setRole.mutate({ id, role })}
                />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {singleUser ? (
        <Notice>This server runs without sign-in, so nobody else can use it.</Notice>
      ) : (
        <Section title="Add a person" about="Give them the first password yourself. They can change it under Account.">
          <AddPersonForm />
        </Section>
      )}
    </Page>
  );
}
