import type { PageBar, PageBlock, PageCell, PageSlide } from "@/api/schema";

// The same choices as the server makes for a page's files, in crates/document.

const NARROW: PageBlock["type"][] = ["bullets", "bars", "list", "timeline", "checklist", "image"];
const MAX_SHARED_PLACES = 4;
const FIGURE = /^[-+−$€£¥₹(]*[\d.,– ]*[%kKMBx€) ]*$/;

/** Each block, with the headings just before it. */
export function sections(blocks: PageBlock[]): { blocks: PageBlock[]; isNarrow: boolean }[] {
  const all: ReturnType<typeof sections> = [];
  for (const block of blocks) {
    const headings = all.at(-1)?.blocks.at(-1)?.type === "heading" ? (all.pop()?.blocks ?? []) : [];
    all.push({ blocks: [...headings, block], isNarrow: NARROW.includes(block.type) });
  }
  return all;
}

export function isCover({ blocks: [first, ...rest] }: PageSlide, index: number): boolean {
  if (!first) return true;
  return index === 0 && !rest.length && first.type === "text" && /^[^\n]{0,200}$/u.test(first.text);
}

export function isFigures(rows: PageCell[][], column: number): boolean {
  const isFigure = (cell: PageCell = "") => typeof cell === "number" || FIGURE.test(cell);
  return column > 0 && rows.length > 0 && rows.every((row) => isFigure(row[column]));
}

/** A column's numbers get the same decimal places, so that 4.5 is 4.50 beside 12.25. */
export function shownRows(rows: PageCell[][]): string[][] {
  const placesOf = (cell?: PageCell) => {
    if (typeof cell !== "number") return 0;
    return `${cell}`.includes("e") ? Number.POSITIVE_INFINITY : (`${cell}`.split(".")[1]?.length ?? 0);
  };
  const places = rows[0]?.map((_, at) => Math.max(...rows.map((row) => placesOf(row[at])))) ?? [];
  const shown = (cell: PageCell, most = 0) =>
    typeof cell === "number" && most <= MAX_SHARED_PLACES ? cell.toFixed(most) : `${cell}`;
  return rows.map((row) => row.map((cell, at) => shown(cell, places[at])));
}

/** Where a bar starts and how long it is, on a scale that holds zero. */
export function span(value: number, bars: PageBar[]): { marginInlineStart: string; width: string } {
  const values = [0, ...bars.map((bar) => bar.value)];
  const least = Math.min(...values);
  const share = (length: number) => `${(length / (Math.max(...values) - least) || 0) * 100}%`;
  return { marginInlineStart: share(Math.min(value, 0) - least), width: share(Math.abs(value)) };
}

/** As an image, a drawing can run nothing and load nothing. */
export function drawingUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
