type Props = { name: string; value: string; share: number; detail?: string; isAlarming?: boolean };

/** One amount, and a bar for its share of the whole. */
export function Bar({ name, value, share, detail, isAlarming }: Props) {
  return (
    <li className="space-y-1.5 px-4 py-3">
      <div className="flex items-baseline justify-between gap-4">
        <span dir="auto" className="truncate font-medium">
          {name}
        </span>
        <span className="shrink-0 tabular-nums">{value}</span>
      </div>
      <div className="h-1 overflow-hidden rounded-full bg-muted">
        <div
          className={`h-full rounded-full ${isAlarming ? "bg-destructive" : "bg-primary"}`}
          style={{ width: `${100 * Math.min(share || 0, 1)}%` }}
        />
      </div>
      {detail && <p className="text-xs text-muted-foreground">{detail}</p>}
    </li>
  );
}
