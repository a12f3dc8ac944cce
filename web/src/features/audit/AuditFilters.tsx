import { useQuery } from "@tanstack/react-query";
import { ListFilter } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/Button";
import { SelectField, TextField } from "@/components/Field";
import { botsQuery } from "@/features/bots/queries";
import { grantsQuery } from "@/features/grants/queries";
import { peopleQuery } from "@/features/people/queries";
import { usePerson, useSession } from "@/features/session/session";
import { cx } from "@/lib/cx";
import { dateIn, startOfDay } from "@/lib/time";
import { VERDICTS } from "./verdicts";

type Choice = "eventType" | "verdict" | "actorId" | "botId" | "tool" | "initiatorKind" | "unattended";
type Filter = { [name in Choice | "since" | "until"]?: string };

const SUBJECTS = {
  "computer.": "Computer",
  "mcp.": "Mail, calendar and plugins",
  "approval.": "Approvals",
  "routine.": "Routines",
  "responsibility.": "Responsibilities",
  "bot.": "Bots",
  "agent.": "Hand-offs",
  "configuration.": "Configuration",
  "credential.": "Credentials",
  "memory.": "Memory",
  "page.": "Pages",
  "mail_rule.": "Mail rules",
  "chat.": "Chat apps",
  "session.": "Sign-ins",
  "person.": "People",
  "audit.": "This log",
};
const UNATTENDED = "unattended";
const INITIATORS = {
  [UNATTENDED]: "Nobody watching",
  person: "A person",
  routine: "A routine",
  responsibility: "A responsibility",
  handoff: "Another bot",
  deployment: "The server",
};

export function AuditFilters({ filter, onChange }: { filter: Filter; onChange: (change: Filter) => void }) {
  const people = useQuery(peopleQuery).data ?? [];
  const bots = useQuery(botsQuery).data ?? [];
  const tools = useQuery(grantsQuery(useSession().mainBotId)).data?.items ?? [];
  const { timezone } = usePerson();
  const [open, setOpen] = useState(false);
  const set = Object.entries(filter).filter(([, value]) => value);
  const chosen = { ...filter, initiatorKind: filter.unattended ? UNATTENDED : filter.initiatorKind };

  function choose(name: keyof Filter, value?: string) {
    if (name !== "initiatorKind") onChange({ [name]: value });
    else if (value === UNATTENDED) onChange({ initiatorKind: undefined, unattended: "true" });
    else onChange({ initiatorKind: value, unattended: undefined });
  }

  function clear() {
    onChange(Object.fromEntries(set.map(([name]) => [name, undefined])));
  }

  const select = (name: keyof Filter, label: string, options: Record<string, string>) => (
    <SelectField
      label={label}
      value={chosen[name] ?? ""}
      onChange={({ target }) => choose(name, target.value || undefined)}
    >
      <option value="">Any</option>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
  const day = (name: "since" | "until", label: string) => (
    <TextField
      label={label}
      type="date"
      max="9999-12-31"
      defaultValue={dateIn(filter[name] ?? "", timezone)}
      onChange={({ target }) => onChange({ [name]: startOfDay(target.value, timezone) })}
    />
  );
  return (
    <search>
      <form className="space-y-3" onSubmit={(event) => event.preventDefault()} onReset={clear}>
        <Button className="sm:hidden" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ListFilter /> Filters{set.length > 0 && ` (${set.length})`}
        </Button>
        <div className={cx("grid grid-cols-2 gap-3 sm:grid-cols-4", !open && "max-sm:hidden")}>
          {select("eventType", "Subject", SUBJECTS)}
          {select("verdict", "Verdict", VERDICTS)}
          {select("actorId", "Person", Object.fromEntries(people.map(({ id, email }) => [id, email])))}
          {select("botId", "Bot", Object.fromEntries(bots.map(({ id, name }) => [id, name])))}
          {select("tool", "Tool", Object.fromEntries(tools.map(({ policyName, toolRef }) => [policyName, toolRef])))}
          {select("initiatorKind", "Started by", INITIATORS)}
          {day("since", "Since")}
          {day("until", "Before")}
        </div>
        {set.length > 0 && (
          <button type="reset" className="link min-h-11 max-sm:ms-4 md:min-h-6">
            Clear the filters
          </button>
        )}
      </form>
    </search>
  );
}
