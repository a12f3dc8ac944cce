import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { Markdown } from "./Markdown";

const draw = (text: string) => render(<Markdown text={text} />).container;

test("images, in Markdown or HTML, load nothing", () => {
  const page = draw('![chart](https://example.net/a.png)\n\n<img src="https://example.net/b.png"><script>1</script>');
  expect(page.querySelector("[src], script")).toBeNull();
  expect(page.textContent).toBe('Image: chart<img src="https://example.net/b.png"><script>1</script>');
});

test("only web and mail addresses become links", () => {
  const page = draw("[a](javascript:alert(1)) [b](/api/session) [c](data:text/html,x) [d](https://example.org/)");
  expect([...page.querySelectorAll("a")].map(({ href }) => href)).toEqual(["https://example.org/"]);
});

test("lists, tables, code and entities read as written", () => {
  const page = draw("3. **Tom** &amp; Jerry\n\n| a |\n|---|\n| `<b>&amp;` |\n\n- [x] done");
  expect(page.querySelector("ol[start='3'] li")?.textContent).toBe("Tom & Jerry");
  expect(page.querySelector("td code")?.textContent).toBe("<b>&amp;");
  expect(page.querySelector("ul li")?.textContent).toBe("☑ done");
});

test("finished paragraphs stay in place while more streams in", () => {
  const { container, rerender } = render(<Markdown text={"One.\n\n```\nopen"} />);
  const first = container.querySelector("p");
  rerender(<Markdown text={"One.\n\n```\nopen fence"} />);
  expect(container.querySelector("p")).toBe(first);
  expect(container.querySelector("pre")?.textContent).toBe("open fence");
});

test.each([
  ["**One** and **tw", "One and tw"],
  ["- **What does ", "What does"],
  ["Run `ls **a", "Run ls **a"],
  ["2 ** 3 is", "2 ** 3 is"],
  ["```\nf(a, **b", "f(a, **b"],
  ["```\na\n```", "a"],
])("while it streams, %j reads as %j", (text, shown) => {
  expect(render(<Markdown text={text} streaming />).container.textContent).toBe(shown);
});
