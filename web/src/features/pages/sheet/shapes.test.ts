import { expect, test } from "vitest";
import { shownRows } from "./shapes";

test("a column's numbers have the same decimal places, and none is rounded", () => {
  const rows = [
    [2026, 4.5, 0.123456],
    ["1.5", 12.25, 1],
    [7, -3, 1e21],
  ];
  expect(shownRows(rows).map((row) => row.join(" "))).toEqual(["2026 4.50 0.123456", "1.5 12.25 1", "7 -3.00 1e+21"]);
});
