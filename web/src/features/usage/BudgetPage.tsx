import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { api, body } from "@/api/client";
import type { BudgetView, ModelPrice, Rates } from "@/api/schema";
import { Page } from "@/app/Page";
import { Button, IconButton } from "@/components/Button";
import { TextField } from "@/components/Field";
import { Loaded } from "@/components/Loaded";
import { SaveRow } from "@/components/SaveRow";
import { Section } from "@/components/Section";
import { type Fields, onFields } from "@/lib/form";
import { newId } from "@/lib/newId";
import { money } from "./amounts";

const SCOPES = [
  ["unattended", "Each person's unattended work", "Routines, tasks, sorting mail and background passes."],
  ["person", "All of each person's work", "Chat too."],
  ["team", "The whole team", "Everyone's work together."],
] as const;

const budgetQuery = queryOptions({ queryKey: ["budget"], queryFn: () => body(api.GET("/api/admin/budget")) });

export function BudgetPage() {
  return (
    <Page title="Caps and prices" about="A cap is checked before each call to a model. Days and months are UTC.">
      <Loaded query={useQuery(budgetQuery)}>{(view) => <BudgetForm {...view} />}</Loaded>
    </Page>
  );
}

function BudgetForm({ budget, currency, standingPrices }: BudgetView) {
  const [rows, setRows] = useState<({ id: string } & Partial<ModelPrice>)[]>(() =>
    budget.prices.map((price) => ({ ...price, id: newId() })),
  );
  const save = useMutation({
    mutationFn(field: Fields) {
      const amount = (name: string) => (field(name) === "" ? null : Number(field(name)));
      const cap = (scope: string) => ({ daily: amount(`${scope}.daily`), monthly: amount(`${scope}.monthly`) });
      const rates = (id: string) => ({
        input: Number(field(`${id}.input`)),
        output: Number(field(`${id}.output`)),
        cachedInput: amount(`${id}.cachedInput`),
        cacheWrite: amount(`${id}.cacheWrite`),
      });
      return api.PUT("/api/admin/budget", {
        body: {
          caps: { unattended: cap("unattended"), person: cap("person"), team: cap("team") },
          prices: rows.map(({ id }) => ({ model: field(`${id}.model`), rates: rates(id) })),
          standIn: rates("standIn"),
        },
      });
    },
    meta: { refreshes: [budgetQuery.queryKey, ["usage"]] },
  });
  function changeRows(next: typeof rows) {
    save.reset();
    setRows(next);
  }
  return (
    <form onSubmit={onFields(save.mutate)} onChange={save.reset} className="space-y-8">
      <Section title="Caps" about={`In ${currency}. An empty box is no cap, and 0 stops that work.`}>
        <div className="panel divide-y">
          {SCOPES.map(([scope, title, about]) => (
            // biome-ignore lint/a11y/useSemanticElements: a legend cannot be a cell of the grid
            <div
              key={scope}
              role="group"
              aria-label={title}
              className="grid grid-cols-2 items-center gap-3 p-4 sm:grid-cols-4"
            >
              <div className="col-span-2">
                <p className="font-medium">{title}</p>
                <p className="text-[0.8125rem] text-muted-foreground">{about}</p>
              </div>
              <Amount label="A day" name={`${scope}.daily`} placeholder="No cap" amount={budget.caps[scope].daily} />
              <Amount
                label="A month"
                name={`${scope}.monthly`}
                placeholder="No cap"
                amount={budget.caps[scope].monthly}
              />
            </div>
          ))}
        </div>
      </Section>
      <Section
        title="Prices"
        about={`In ${currency} for a million tokens. Give a model of your own a price of 0 if it is free.`}
      >
        <div className="panel divide-y">
          <fieldset className="space-y-3 p-4" aria-label="Stand-in price">
            <div>
              <p className="font-medium">Stand-in price</p>
              <p className="text-[0.8125rem] text-muted-foreground">
                For a model with no price, so that caps bind on it too.
              </p>
            </div>
            <RateFields id="standIn" rates={budget.standIn} />
          </fieldset>
          {rows.map(({ id, model, rates }, index) => (
            <fieldset key={id} className="space-y-3 p-4" aria-label={`Price ${index + 1}`}>
              <div className="grid grid-cols-[1fr_auto] items-end gap-2">
                <TextField label="Model" name={`${id}.model`} required spellCheck={false} defaultValue={model} />
                <IconButton icon={X} label="Remove" onClick={() => changeRows(rows.filter((row) => row.id !== id))} />
              </div>
              <RateFields id={id} rates={rates} />
            </fieldset>
          ))}
        </div>
        <details>
          <summary className="cursor-pointer py-1 text-muted-foreground">Prices that are known already</summary>
          <ul className="mt-2 space-y-1 text-[0.8125rem]">
            {standingPrices.map(({ model, rates }) => (
              <li key={model} className="flex justify-between gap-4">
                <span className="truncate">{model}</span>
                <span className="shrink-0 text-muted-foreground tabular-nums">
                  {money(rates.input, currency)} in, {money(rates.output, currency)} out
                </span>
              </li>
            ))}
          </ul>
        </details>
      </Section>
      <SaveRow save={save}>
        <Button onClick={() => changeRows([...rows, { id: newId() }])}>
          <Plus /> Add a price
        </Button>
      </SaveRow>
    </form>
  );
}

function RateFields({ id, rates }: { id: string; rates?: Rates }) {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      <Amount label="Input" name={`${id}.input`} required amount={rates?.input} />
      <Amount label="Output" name={`${id}.output`} required amount={rates?.output} />
      <Amount label="Cached input" name={`${id}.cachedInput`} placeholder="As input" amount={rates?.cachedInput} />
      <Amount label="Cache write" name={`${id}.cacheWrite`} placeholder="As input" amount={rates?.cacheWrite} />
    </div>
  );
}

function Amount({ amount, ...rest }: ComponentProps<typeof TextField> & { amount?: number | null }) {
  return <TextField type="number" inputMode="decimal" min={0} step="any" defaultValue={amount ?? ""} {...rest} />;
}
