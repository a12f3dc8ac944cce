import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { Compared } from "./Compared";

test("only what the other version lacks is marked, a repeat included", () => {
  const text = "Finds deals. Send your notes. Newest first.\nFinds deals.";
  const { container } = render(<Compared text={text} other="Finds deals. Newest first." />);
  expect(container.textContent).toBe(text);
  const marked = [...container.querySelectorAll("mark")].map((mark) => mark.textContent);
  expect(marked).toEqual(["Send your notes. ", "Finds deals."]);
});

test("an added argument is marked, and not the lines like it further down", () => {
  const { container } = render(<Compared text={"notes\nstring\nquery\nstring"} other={"query\nstring"} />);
  expect([...container.querySelectorAll("mark")].map((mark) => mark.textContent)).toEqual(["notes\n", "string\n"]);
});
