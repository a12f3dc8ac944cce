// biome-ignore-all lint/suspicious/noArrayIndexKey: a token is its position in the text
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { Fragment, memo, type ReactNode } from "react";
import { decodeEntities } from "./decodeEntities";
import { SafeLink } from "./SafeLink";

/**
 * A model's Markdown, as React elements. No HTML string reaches the page and nothing is fetched:
 * raw HTML stays text, and an image becomes a link.
 */
export const Markdown = memo(({ text, streaming }: { text: string; streaming?: boolean }) => (
  <div className="prose">
    {Lexer.lex(streaming ? closeMarks(text) : text, { gfm: true, breaks: true }).map((token, index) => (
      <Block key={index} token={token} />
    ))}
  </div>
));

/** Closes the bold or the code that the last line has opened, so that its marks do not show until the rest arrives. */
function closeMarks(text: string): string {
  const isInFence = (text.match(/^[ \t>]*(```|~~~)/gm)?.length ?? 0) % 2 === 1;
  const line = text.slice(text.lastIndexOf("\n") + 1);
  if (isInFence || line.includes("``")) return text;
  const open = line.replace(/`[^`]*`|\*\*[^*]+\*\*/g, "");
  if (/`[^`]+$/.test(open)) return `${text}\``;
  return /(^|\s)\*\*[^\s*][^*]*$/.test(open) ? `${text.trimEnd()}**` : text;
}

// While text streams only the last block changes, so the others are left alone.
const Block = memo(
  ({ token }: { token: Token }) => render(token as MarkedToken),
  (before, after) => before.token.raw === after.token.raw,
);

function renderAll(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{render(token as MarkedToken)}</Fragment>);
}

function render(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "paragraph":
      return <p dir="auto">{renderAll(token.tokens)}</p>;
    case "heading":
      return <h2 dir="auto">{renderAll(token.tokens)}</h2>;
    case "blockquote":
      return <blockquote dir="auto">{renderAll(token.tokens)}</blockquote>;
    case "list":
      return token.ordered ? (
        <ol dir="auto" start={Number(token.start)}>
          {renderAll(token.items)}
        </ol>
      ) : (
        <ul dir="auto">{renderAll(token.items)}</ul>
      );
    case "list_item":
      return <li>{renderAll(token.tokens)}</li>;
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "table":
      return renderTable(token);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{renderAll(token.tokens)}</strong>;
    case "em":
      return <em>{renderAll(token.tokens)}</em>;
    case "del":
      return <del>{renderAll(token.tokens)}</del>;
    case "link":
      return <SafeLink href={token.href}>{renderAll(token.tokens)}</SafeLink>;
    case "image":
      return <SafeLink href={token.href}>Image: {token.text || "untitled"}</SafeLink>;
    case "text":
      return token.tokens ? renderAll(token.tokens) : decodeEntities(token.text);
    case "escape":
    case "html":
      return token.text;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
    case "def":
      return null;
  }
}

function renderTable({ header, rows }: Tokens.Table): ReactNode {
  const cells = (Cell: "th" | "td", row: Tokens.TableCell[]) =>
    row.map((cell, index) => (
      <Cell key={index} style={{ textAlign: cell.align ?? undefined }}>
        {renderAll(cell.tokens)}
      </Cell>
    ));
  return (
    <table>
      <thead>
        <tr>{cells("th", header)}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{cells("td", row)}</tr>
        ))}
      </tbody>
    </table>
  );
}
