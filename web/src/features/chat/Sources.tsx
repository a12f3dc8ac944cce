import type { CitedSource } from "@/api/schema";
import { Verbatim } from "@/components/Verbatim";

/** What the tools behind an answer returned. It comes from the server's record, not from the model's words. */
export function Sources({ sources }: { sources: CitedSource[] }) {
  const label = sources.some(({ opened }) => opened) ? "Sources" : "Search results, not opened";
  return (
    <div className="mt-3 space-y-1.5">
      <p className="text-xs font-medium text-muted-foreground">{label}</p>
      <ul aria-label={label} className="grid gap-2 sm:grid-cols-2">
        {sources.map(({ title, url }) => (
          <li key={url} className="min-w-0">
            <a
              href={/^https?:\/\//i.test(url) ? url : undefined}
              title={url}
              target="_blank"
              rel="noopener noreferrer"
              className="block rounded-lg border bg-card px-3 py-2 text-card-foreground hover:bg-muted"
            >
              <span className="block truncate text-[0.8125rem] font-medium">
                <Verbatim text={title} />
              </span>
              <span className="block truncate text-xs text-muted-foreground">{url.split("/")[2]}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
