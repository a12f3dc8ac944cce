import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Bell, CircleCheck } from "lucide-react";
import type { Inbox } from "@/api/schema";
import { Page } from "@/app/Page";
import { buttonClass } from "@/components/Button";
import { Empty } from "@/components/Empty";
import { FirstFew } from "@/components/FirstFew";
import { Loaded } from "@/components/Loaded";
import { Rows } from "@/components/Rows";
import { Section } from "@/components/Section";
import { ApprovalCard } from "@/features/approvals/ApprovalCard";
import { confirmAnswer } from "@/features/approvals/confirmAnswer";
import { useFocusOnNextCard } from "@/features/approvals/useFocusOnNextCard";
import { briefQuery } from "@/features/brief/queries";
import { threadLink, threadPlace } from "@/features/chat/thread/address";
import { usePerson } from "@/features/session/session";
import { hasEnded } from "@/features/tasks/queries";
import { TaskRow } from "@/features/tasks/TaskRow";
import { InboxMail } from "./InboxMail";
import { NoticeRow } from "./NoticeRow";
import { inboxQuery } from "./queries";

const CARDS_AT_A_TIME = 10;
const ROWS_AT_A_TIME = 20;

export function InboxPage() {
  const inbox = useQuery(inboxQuery);
  const brief = useQuery(briefQuery);
  const lists = inbox.data &&
    brief.data && [
      inbox.data.cards,
      inbox.data.tasks,
      inbox.data.notices,
      brief.data.needsYou,
      brief.data.followUps,
      brief.data.couldNotCheck,
    ];
  return (
    <Page
      title="Inbox"
      action={
        <Link to="/settings/notifications" className={buttonClass()}>
          <Bell /> Notifications
        </Link>
      }
    >
      {lists?.every((list) => list.length === 0) && <Empty icon={CircleCheck} title="Nothing is waiting on you" />}
      <Loaded query={inbox}>{(inbox) => <Waiting inbox={inbox} />}</Loaded>
      <Loaded query={brief}>{(brief) => <InboxMail brief={brief} />}</Loaded>
    </Page>
  );
}

function Waiting({ inbox: { cards, tasks, notices } }: { inbox: Inbox }) {
  const { timezone } = usePerson();
  useFocusOnNextCard(cards);
  const ended = tasks.filter(hasEnded);
  return (
    <>
      {cards.length > 0 && (
        <Section title="Waiting for your answer">
          <FirstFew items={cards} step={CARDS_AT_A_TIME} noun="cards">
            {(shown) =>
              shown.map((card) => (
                <div key={card.id} className="space-y-2 not-last:pb-3">
                  <p className="text-muted-foreground">
                    In{" "}
                    <Link {...threadLink(card.threadId)} className="link">
                      {tasks.find(({ threadId }) => threadId === card.threadId)?.title ?? threadPlace(card.threadId)}
                    </Link>
                  </p>
                  <ApprovalCard approval={card} timeZone={timezone} onAnswered={confirmAnswer} />
                </div>
              ))
            }
          </FirstFew>
        </Section>
      )}
      {ended.length > 0 && (
        <Section title="Tasks that have ended">
          <FirstFew items={ended} step={ROWS_AT_A_TIME} noun="tasks">
            {(shown) => (
              <Rows>
                {shown.map((task) => (
                  <TaskRow key={task.id} task={task} />
                ))}
              </Rows>
            )}
          </FirstFew>
        </Section>
      )}
      {notices.length > 0 && (
        <Section title="Notices">
          <FirstFew items={notices} step={ROWS_AT_A_TIME} noun="notices">
            {(shown) => (
              <Rows>
                {shown.map((notice) => (
                  <NoticeRow key={notice.id} notice={notice} timeZone={timezone} />
                ))}
              </Rows>
            )}
          </FirstFew>
        </Section>
      )}
    </>
  );
}
