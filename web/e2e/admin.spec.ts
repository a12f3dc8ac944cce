import { expect, type Page } from "@playwright/test";
import { checkScreen, PHONE } from "./support/screens";
import { test } from "./support/test";

const heading = (page: Page, name: string) => page.getByRole("heading", { name, level: 1 });

async function jump(page: Page, words: string) {
  await page.keyboard.press("Control+k");
  await page.keyboard.type(words);
  await expect(page.getByRole("combobox", { name: "Search or jump" })).toHaveValue(words);
  await page.keyboard.press("Enter");
}

test("an admin's day: the dashboard, a grant, the log, an outage and a phone", async ({
  page,
  context,
  deployment,
}) => {
  await deployment.startDemo();
  await page.goto(`${deployment.url}/admin/plugins`);
  await expect(heading(page, "Plugins")).toBeVisible();

  await test.step("the palette leads to a tool's switch, which decides its next call", async () => {
    await jump(page, "grants");
    await page.getByLabel("Tools of").selectOption("Bots that members make");
    await expect(page.getByRole("switch", { name: "list_routines" })).not.toBeChecked();
    await expect(page.getByRole("switch", { name: "search_thread" })).toBeChecked();
    await page.getByLabel("Tools of").selectOption("Duet");
    await Promise.all(Array.from({ length: 60 }, (_, call) => deployment.callTool("list_routines", {}, `t${call}`)));
    await page.getByRole("switch", { name: "list_routines" }).click();
    await expect(page.getByRole("switch", { name: "list_routines" })).not.toBeChecked();
    expect((await deployment.callTool("list_routines")).rule).toBe("not-granted");
  });

  await test.step("the dashboard counts the decisions and a routine's run", async () => {
    const data = { instruction: "Check the kiln.", cron: "0 9 * * 1" };
    const { id } = await (await page.request.post(`${deployment.url}/api/routines`, { data })).json();
    const runs = `${deployment.url}/api/routines/${id}/runs`;
    await page.request.post(runs);
    await expect.poll(async () => (await (await page.request.get(runs)).json()).items[0].status).toBe("succeeded");
    await page.keyboard.type("gd");
    await expect(heading(page, "Dashboard")).toBeFocused();
    const figures = (name: string) => page.getByRole("figure", { name }).getByRole("definition");
    // The watch on the mailbox makes calls too.
    await expect(figures("Decisions by day")).toHaveText([/^[6-9]\d$/, "0", "1"]);
    await expect(figures("Routine runs by day")).toHaveText(["1", "0", "0"]);
  });

  await test.step("the log reads on as it is scrolled, and its filters clear", async () => {
    await page.keyboard.type("gl");
    const events = page.getByRole("list", { name: "Events" }).getByRole("listitem");
    await events.nth(99).scrollIntoViewIfNeeded();
    await expect(events.nth(120)).toBeAttached();
    await page.getByLabel("Verdict").selectOption("Refused");
    await expect(events).toHaveText([/not-granted/]);
    await heading(page, "Audit").click();
    await page.keyboard.type("j\n");
    await expect(events).toContainText('"verdict": "deny"');
    await page.getByLabel("Before").fill("2020-01-01");
    await expect(page.getByText("No events match")).toBeVisible();
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await expect(events.nth(99)).toBeAttached();
    await expect(page.getByLabel("Before")).toHaveValue("");
  });

  await test.step("the sheets list the keys, and give the focus back", async () => {
    await page.keyboard.type("gi");
    await expect(heading(page, "Inbox")).toBeFocused();
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText("Dashboard");
    await checkScreen(page, "shortcuts");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+k");
    await expect(page.getByRole("option").first()).toBeVisible();
    await checkScreen(page, "palette");
    await page.keyboard.press("Escape");
    await expect(heading(page, "Inbox")).toBeFocused();
  });

  await test.step("the search box takes the words after its key, and keeps the focus", async () => {
    await page.keyboard.press("/");
    const words = page.getByRole("searchbox", { name: "Words" });
    await expect(words).toBeFocused();
    await page.keyboard.type("cloth\n");
    await expect(page).toHaveURL(/q=cloth/);
    await expect(words).toBeFocused();
    await page.goBack();
    await expect(words).toHaveValue("");
    await jump(page, "inbox");
    await expect(heading(page, "Inbox")).toBeFocused();
  });

  await test.step("a screen that is opened offline comes once the network does", async () => {
    await context.setOffline(true);
    await expect(page.getByText("You are offline.")).toBeVisible();
    await page.keyboard.type("gp");
    await expect(page.getByRole("status", { name: "Loading" })).toBeVisible();
    await context.setOffline(false);
    await expect(heading(page, "Policy")).toBeVisible();
    await expect(page.getByText("You are offline.")).toBeHidden();
  });

  await test.step("a draft of the policy is not lost by a stray key", async () => {
    // The heading comes before the editor, whose command this is.
    await expect(page.getByText("Refused if any rule matches.")).toBeVisible();
    await jump(page, "rule deny");
    await page.keyboard.type('effect == "pay"');
    await jump(page, "inbox");
    await page.getByRole("dialog", { name: "Leave without saving?" }).getByRole("button", { name: "Cancel" }).click();
    await page.keyboard.press("Control+s");
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    expect(await (await page.request.get(`${deployment.url}/api/policy`)).text()).toContain("pay");
  });

  await test.step("every bot is paused from a phone", async () => {
    await page.setViewportSize(PHONE);
    await page.getByRole("navigation", { name: "Tabs" }).getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Oversight" }).click();
    await page.getByRole("switch", { name: "Pause All bots" }).click();
    await expect(page.getByRole("switch", { name: "Pause All bots" })).toBeChecked();
    expect((await deployment.callTool("morning_brief")).rule).toMatch(/paused/);
  });
});
