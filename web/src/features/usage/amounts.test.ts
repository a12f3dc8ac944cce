import { expect, test } from "vitest";
import { everyDay, money } from "./amounts";

test("a chart has every day, over a month's end too", () => {
  const known = [{ key: "2028-02-29", cost: 2, unattendedCost: 1 }];
  const days = everyDay({ firstDay: "2028-02-28", lastDay: "2028-03-01" }, known);
  expect(days.map(({ key, cost }) => `${key} ${cost}`)).toEqual(["2028-02-28 0", "2028-02-29 2", "2028-03-01 0"]);
});

test("a fraction of a cent does not read as free", () => {
  expect(money(0.000184, "USD")).toMatch(/0[.,]00018/);
  expect(money(12.345, "USD")).toMatch(/12[.,]35/);
});
