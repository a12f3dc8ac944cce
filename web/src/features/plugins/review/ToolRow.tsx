import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import type { Effect, PluginToolView, ToolListing } from "@/api/schema";
import { Badge } from "@/components/Badge";
import { Button } from "@/components/Button";
import { SelectField } from "@/components/Field";
import { ErrorNotice, Notice } from "@/components/Notice";
import { Switch } from "@/components/Switch";
import { Verbatim } from "@/components/Verbatim";
import { PLUGINS_AND_GRANTS } from "../queries";
import { EFFECTS } from "../wording";
import { Compared } from "./Compared";

const BADGES = {
  new: <Badge tone="attention">New</Badge>,
  changed: <Badge tone="danger">Changed</Badge>,
  unusable: <Badge>Left out</Badge>,
  reviewed: null,
};

type Props = { pluginId: string; botId: string; tool: PluginToolView; granted: boolean };

export function ToolRow({ pluginId, botId, tool, granted }: Props) {
  const { name, digest, state, toolRef, before, notice } = tool;
  const [effect, setEffect] = useState(state === "new" ? tool.hint : tool.effect);
  const review = useMutation({
    mutationFn: (effect: Effect) =>
      api.PATCH("/api/admin/plugins/{id}/tools", {
        params: { path: { id: pluginId } },
        body: { tools: [{ name, digest, effect }] },
      }),
    meta: PLUGINS_AND_GRANTS,
    onError: () => state === "reviewed" && setEffect(tool.effect),
  });
  const grant = useMutation({
    mutationFn: (granted: boolean) =>
      api.PUT("/api/admin/bots/{id}/grants", { params: { path: { id: botId } }, body: { toolRef, granted } }),
    meta: { refreshes: [["grants", botId]] },
  });
  function mark(effect: Effect) {
    setEffect(effect);
    if (state === "reviewed") review.mutate(effect);
  }
  return (
    <li aria-label={name} className="space-y-3 px-4 py-4">
      <div className="flex flex-wrap items-center gap-2">
        <code className="min-w-0 text-[0.8125rem] font-semibold wrap-anywhere">
          <Verbatim text={name} />
        </code>
        {BADGES[state]}
      </div>
      {before ? (
        <div className="grid gap-3 sm:grid-cols-2">
          <Listing heading="As you accepted it" listing={before} other={tool} />
          <Listing heading="As it is now" listing={tool} other={before} />
        </div>
      ) : (
        <Listing listing={tool} />
      )}
      {notice && <Notice>{notice}</Notice>}
      <ErrorNotice error={review.error ?? grant.error} />
      {state !== "unusable" && (
        <div className="flex flex-wrap items-end justify-between gap-3">
          <div className="w-48">
            <SelectField label="What it does" value={effect} onChange={({ target }) => mark(target.value as Effect)}>
              {Object.entries(EFFECTS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </SelectField>
          </div>
          {state === "reviewed" ? (
            <div className="flex items-center gap-1 text-muted-foreground">
              {granted ? "Granted" : "Not granted"}
              <Switch label={`Grant ${name}`} on={granted} onChange={grant.mutate} />
            </div>
          ) : (
            <Button variant="primary" busy={review.isPending} onClick={() => review.mutate(effect)}>
              Accept
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

function Listing({ heading, listing, other }: { heading?: string; listing: ToolListing; other?: ToolListing }) {
  const schemaOf = ({ inputSchema }: ToolListing) => JSON.stringify(inputSchema, null, 2);
  const schema = schemaOf(listing);
  return (
    <div className={`min-w-0 space-y-1.5 text-[0.8125rem] ${heading ? "rounded-lg border p-3" : ""}`}>
      {heading && <p className="text-xs font-medium text-muted-foreground">{heading}</p>}
      <p className="whitespace-pre-wrap wrap-anywhere">
        <Compared text={listing.description || "It has no description."} other={other?.description} />
      </p>
      {other && other.hint !== listing.hint && <p>By its own account: {EFFECTS[listing.hint].toLowerCase()}.</p>}
      <details open={other && schemaOf(other) !== schema}>
        <summary className="w-fit cursor-pointer rounded-sm py-1 text-muted-foreground">Arguments</summary>
        <pre className="mt-1 rounded-lg bg-muted p-3 text-xs whitespace-pre-wrap wrap-anywhere">
          <Compared text={schema} other={other && schemaOf(other)} />
        </pre>
      </details>
    </div>
  );
}
