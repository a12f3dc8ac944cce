import { expect, type Page } from "@playwright/test";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

const RULE = 'effect == "read"';
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("an admin drafts, tries, replays, merges and reverts a policy", async ({ page, request, deployment }) => {
  await deployment.startWithTenant({});
  const act = async () =>
    (await request.post(`${deployment.url}/api/bots/openduet/tools/list_routines`, { data: {} })).status();
  expect(await act()).toBe(200);
  await page.goto(`${deployment.url}/admin/boundaries`);
  const rule = page.getByRole("textbox", { name: "Deny rule 1" });

  await test.step("fields and values are completed, and a fault shows before saving", async () => {
    await press(page, "Add rule to deny");
    await expect(page.getByLabel("effect")).toBeVisible();
    await rule.pressSequentially("eff");
    await checkScreen(page, "policy-completion");
    await rule.press("Enter");
    await expect(rule).toHaveAccessibleDescription(/^At line 1, column 1: this gives text/);
    await rule.pressSequentially(" == ");
    await page.getByRole("option", { name: '"read"' }).click();
    await expect(rule).toHaveValue(RULE);
    await expect(rule).toHaveAccessibleDescription("");
  });

  await test.step("the tester and a replay say what it would do", async () => {
    await press(page, "Decide");
    await expect(page.getByText(`deny ${RULE} holds, and decides`)).toBeVisible();
    await press(page, "Replay last week");
    await expect(page.getByRole("region", { name: "Replay" })).toContainText("changed 1 of last week's 1 action.");
  });

  await test.step("someone else's save is merged, not lost", async () => {
    await request.put(`${deployment.url}/api/policy`, {
      data: { mode: "dry-run", ask: ["untrusted"], allow: ["true"] },
    });
    await press(page, "Save policy");
    await expect(page.getByText(/While you were editing, .* saved version 1/)).toBeVisible();
    await checkScreen(page, "policy-conflict");
    await press(page, "Merge into my draft");
    await press(page, "Save policy");
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await expect(page.getByRole("button", { name: "Save policy" })).toBeFocused();
    const saved = await (await request.get(`${deployment.url}/api/policy`)).json();
    expect(saved).toEqual({ mode: "dry-run", deny: [RULE], ask: ["untrusted"], allow: ["true"] });
  });

  await test.step("a dry run is marked in the audit log", async () => {
    expect(await act()).toBe(200);
    await goTo(page, "Audit");
    await expect(page.getByText("The policy is in a dry run.")).toBeVisible();
    await page.getByLabel("Tool").selectOption({ label: "routines/list_routines" });
    await expect(page.getByText("Dry run: the policy would have refused this")).toHaveCount(1);
    await checkScreen(page, "audit-dry-run");
    await page.getByLabel("Started by").selectOption("Nobody watching");
    await expect(page.getByText("No events match")).toBeVisible();
  });

  await test.step("a revert empties the editor too", async () => {
    await goTo(page, "Policy");
    await page.getByRole("button", { name: "Revert" }).last().click();
    await page.getByRole("dialog").getByRole("button", { name: "Revert" }).click();
    await expect(page.getByRole("heading", { name: "Version 3" })).toBeVisible();
    await expect(rule).toBeHidden();
    await page.getByRole("heading", { name: "The default" }).scrollIntoViewIfNeeded();
    await checkScreen(page, "policy-versions");
  });
});
