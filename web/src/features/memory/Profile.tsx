import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Pin, UserRound } from "lucide-react";
import { Empty } from "@/components/Empty";
import { Loaded } from "@/components/Loaded";
import { Section } from "@/components/Section";
import { Verbatim } from "@/components/Verbatim";
import { AddFact } from "./facts/FactDialog";
import { FactRows } from "./facts/FactRows";
import { PassStatus } from "./passes/PassStatus";
import { memoriesQuery, overviewQuery } from "./queries";

export function Profile() {
  const standing = useInfiniteQuery(memoriesQuery("standing"));
  const overview = useQuery(overviewQuery);
  return (
    <>
      <Section title="Standing instructions" about="Every conversation starts with these, word for word.">
        <Loaded query={standing}>
          {(memories) =>
            memories.length > 0 ? (
              <FactRows memories={memories} />
            ) : (
              <Empty icon={Pin} title="None yet">
                Such as “Never book anything before ten.”
              </Empty>
            )
          }
        </Loaded>
        <AddFact standing />
      </Section>
      <Section title="Summary" about="Written in the background from your confirmed facts. To change it, change those.">
        <Loaded query={overview}>
          {({ summary, passes }) => (
            <>
              {summary ? (
                <p className="panel whitespace-pre-line px-4 py-3 leading-relaxed wrap-anywhere">
                  <Verbatim text={summary} />
                </p>
              ) : (
                <Empty icon={UserRound} title="No summary yet" />
              )}
              {passes
                .filter(({ pass }) => pass === "profile")
                .map((view) => (
                  <PassStatus key={view.pass} view={view} />
                ))}
            </>
          )}
        </Loaded>
      </Section>
    </>
  );
}
