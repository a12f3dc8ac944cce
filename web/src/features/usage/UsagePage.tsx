import { Page } from "@/app/Page";
import { Spending } from "./Spending";

export function UsagePage() {
  return (
    <Page title="Usage" about="What your bots have used. Admins see these figures too, and none of what was said.">
      <Spending isTeam={false} />
    </Page>
  );
}
