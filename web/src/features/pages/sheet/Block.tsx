// biome-ignore-all lint/suspicious/noArrayIndexKey: a page's items have no ids, and never move within a revision
import { type ReactNode, useState } from "react";
import type { PageBlock, PageTodo } from "@/api/schema";
import { drawingUrl, isFigures, shownRows, span } from "./shapes";

export type OnTick = (item: string, checked: boolean) => Promise<unknown>;

type Props = { block: PageBlock; heading: "h2" | "h3"; onTick?: OnTick };

export function Block({ block, heading: Heading, onTick }: Props) {
  switch (block.type) {
    case "heading":
      return <Heading dir="auto">{block.text}</Heading>;
    case "text":
      return block.text.split("\n").map((line, at) => (
        <p key={at} dir="auto">
          {line}
        </p>
      ));
    case "bullets":
      return <Points className="bullets" items={block.items} />;
    case "metrics":
      return (
        <List className="cards metrics" items={block.items}>
          {({ label, value, note }) => (
            <>
              {/^#[\da-f]{6}$/i.test(`${value}`) && <i style={{ background: `${value}` }} />}
              <b dir="auto">{value}</b>
              <span dir="auto">{label}</span>
              <Note text={note} />
            </>
          )}
        </List>
      );
    case "bars":
      return (
        <List caption={block.label} className="bars" items={block.items}>
          {({ label, value }) => (
            <>
              <span dir="auto">{label}</span>
              <div>
                <i style={span(value, block.items)} />
              </div>
              <b dir="auto">{value}</b>
            </>
          )}
        </List>
      );
    case "list":
      return (
        <List caption={block.title} className="rows" items={block.items}>
          {({ text, note }) => (
            <>
              <span dir="auto">{text}</span>
              <Note text={note} />
            </>
          )}
        </List>
      );
    case "timeline":
      return (
        <List className="rows timeline" items={block.items}>
          {({ date, title, text }) => (
            <>
              <b dir="auto">{date}</b>
              <div>
                <strong dir="auto">{title}</strong>
                <Note text={text} />
              </div>
            </>
          )}
        </List>
      );
    case "decision":
      return (
        <>
          <Line className="caption" text={block.question} />
          <ul className="cards">
            {block.options.map(({ title, pros, cons }, at) => (
              <li key={at} className={title === block.pick ? "picked" : undefined}>
                <strong dir="auto">{title}</strong>
                <Points className="pros" label="For" items={pros} />
                <Points className="cons" label="Against" items={cons} />
              </li>
            ))}
          </ul>
          <Line className="verdict" text={block.pick} />
        </>
      );
    case "checklist":
      return (
        <List className="checklist" items={block.items}>
          {(item) => <Todo key={item.id} item={item} onTick={onTick} />}
        </List>
      );
    case "table":
      return <Table {...block} />;
    case "comparison":
      return (
        <List className="cards" items={block.columns}>
          {({ title, items }) => (
            <>
              <strong dir="auto">{title}</strong>
              <Points className="bullets" items={items} />
            </>
          )}
        </List>
      );
    case "image":
      return <img alt={block.alt} src={drawingUrl(block.svg)} />;
  }
}

type ListProps<T> = { caption?: string | null; className: string; items: T[]; children: (item: T) => ReactNode };

function List<T>({ caption, className, items, children }: ListProps<T>) {
  return (
    <>
      <Line className="caption" text={caption} />
      <ul className={className}>
        {items.map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
    </>
  );
}

function Points({ className, label, items }: { className: string; label?: string; items: string[] }) {
  return (
    <ul className={className} aria-label={label}>
      {items.map((item, at) => (
        <li key={at} dir="auto">
          {item}
        </li>
      ))}
    </ul>
  );
}

function Line({ className, text }: { className: string; text?: string | null }) {
  if (!text) return null;
  return (
    <p className={className}>
      <strong dir="auto">{text}</strong>
    </p>
  );
}

function Note({ text }: { text?: string | null }) {
  return text && <small dir="auto">{text}</small>;
}

function Todo({ item, onTick }: { item: PageTodo; onTick?: OnTick }) {
  // What the person has chosen, while it is on its way. A failure is shown by whoever sends it.
  const [sending, setSending] = useState<boolean>();
  const tick = async (checked: boolean) => {
    setSending(checked);
    await onTick?.(item.id, checked).catch(() => {});
    setSending((latest) => (latest === checked ? undefined : latest));
  };
  return (
    <label>
      <input
        type="checkbox"
        checked={sending ?? item.checked}
        aria-disabled={!onTick}
        onChange={({ target }) => onTick && tick(target.checked)}
      />
      <span dir="auto">{item.text}</span>
    </label>
  );
}

function Table({ columns, rows }: Extract<PageBlock, { type: "table" }>) {
  const classes = columns.map((_, at) => (isFigures(rows, at) ? "figure" : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it
    <div className="scrolls" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name, at) => (
              <th key={at} className={classes[at]}>
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shownRows(rows).map((row, at) => (
            <tr key={at}>
              {row.map((cell, column) => (
                <td key={column} className={classes[column]}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
