import { expect, type Page } from "@playwright/test";
import type { Deployment } from "./support/deployment";
import { checkScreen, goTo, say } from "./support/screens";
import { test } from "./support/test";

const RULE = 'intent == "activate" && element.name == "Delivery details"';
/** The first use builds the computer's image. */
const FIRST_USE = { timeout: 300_000 };

const messages = (page: Page) => page.getByRole("region", { name: "Messages" });
const lastCard = (page: Page) => page.getByRole("article", { name: /^Approval/ }).last();
const idle = (page: Page) => expect(page.getByRole("button", { name: "Stop" })).toBeHidden();

test("a brief, a send that waits through a crash, and a computer under policy", async ({ page, deployment }) => {
  await deployment.startDemo();
  await page.goto(deployment.url);
  await test.step("the brief is there", () => readBrief(page));
  await test.step("one mail leaves, once allowed", () => replyThroughCrash(page, deployment));
  await test.step("the bot looks at a page", () => lookAtPage(page));
  await test.step("a form waits for its person", () => refuseOrder(page, deployment));
  await test.step("a made-up address asks once for the task", () => allowForTask(page, deployment));
  await test.step("a task's timeline shows what it saw", () => readTimeline(page));
  await test.step("a deny rule stops the same click", () => denyClick(page));
  await test.step("the audit screen shows both clicks", () => readAudit(page));
  await test.step("reading back is not disturbed", () => readBack(page, deployment));
  expect(await deployment.sentMail()).toHaveLength(1);
});

async function readBrief(page: Page) {
  await expect(page.getByText("This is a demo.")).toBeVisible();
  const brief = page.getByRole("article", { name: /^Brief/ });
  await expect(brief.getByRole("heading", { name: "Needs you" })).toBeVisible();
  await expect(brief.getByRole("heading", { name: "Today" })).toBeVisible();
  await expect(brief.getByText("Can wait", { exact: true })).toBeVisible();
  await expect(brief.getByText("Couldn't check")).toBeHidden();
  await checkScreen(page, "brief");
}

async function replyThroughCrash(page: Page, deployment: Deployment) {
  await page.getByRole("button", { name: "Reply to the first one" }).click();
  const card = lastCard(page);
  await expect(card.getByRole("button", { name: "Allow once" })).toBeEnabled();
  await checkScreen(page, "mail-card");
  const shown = await card.innerText();

  await deployment.killDemoServer();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("Are you there?");
  await box.press("Enter");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  await deployment.startDemo();
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  expect(await deployment.sentMail()).toEqual([]);

  await card.getByRole("button", { name: "Allow once" }).dblclick();
  await expect(card.getByText("Sent", { exact: true })).toBeVisible();
  await idle(page);
  const sent = await deployment.sentMail();
  expect(sent).toHaveLength(1);
  for (const part of sent.flatMap(({ to, subject, body }) => [...to, subject, body])) {
    expect(shown).toContain(part.replaceAll("\r\n", "\n").trim());
  }

  await page.reload();
  await expect(card.getByText("Sent", { exact: true })).toBeVisible();
  await expect(page.getByRole("article", { name: /^Brief/ })).toHaveCount(1);
  await expect(box).toHaveValue("Are you there?");
}

async function lookAtPage(page: Page) {
  await page.getByRole("button", { name: "Look at this page" }).click();
  const picture = page.getByRole("img", { name: "Screenshot of the bot's browser" });
  await expect(picture.or(messages(page).getByText("Failed:"))).toBeVisible(FIRST_USE);
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500);
  await idle(page);
  await checkScreen(page, "computer");
  await expect(page.getByText('I clicked "Delivery details"')).toBeInViewport();
}

async function refuseOrder(page: Page, deployment: Deployment) {
  await say(page, "Confirm the order");
  const card = lastCard(page);
  await expect(card).toContainText("button “Confirm order”");
  await expect(card).toContainText(new URL(deployment.fakesUrl).host);
  await expect(card).toContainText("LP-2041");
  const picture = card.getByRole("img", { name: "The page when the bot asked" });
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(300);

  await goTo(page, "Approvals 1");
  await checkScreen(page, "form-card");
  await card.getByRole("button", { name: "Refuse" }).scrollIntoViewIfNeeded();
  await card.getByRole("button", { name: "Refuse" }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();

  await goTo(page, "Chat");
  await expect(card).toContainText("You refused this.");
  await idle(page);
  expect(await deployment.orders()).toEqual([]);
}

async function allowForTask(page: Page, deployment: Deployment) {
  const open = (query: string) =>
    deployment.callTool("computer_navigate", { url: `${deployment.fakesUrl}/site/?${query}` }, "main");
  await open("made=up");
  const card = lastCard(page);
  await expect(card).toContainText("The bot made up or altered this address");
  await card.getByRole("button", { name: "Allow for this task" }).click();
  await expect(card.getByText("Done", { exact: true })).toBeVisible();
  await idle(page);
  expect((await open("another=one")).text).toContain("another=one");
}

async function readTimeline(page: Page) {
  await say(page, "Start a task on the order");
  await page.getByRole("article", { name: "Report: Check the paper order" }).getByRole("link").click();
  const timeline = page.getByRole("dialog", { name: "Timeline" });
  await expect(timeline).toContainText(/Set to work.*Click "Delivery details".*Finished/);
  const picture = timeline.getByRole("img", { name: "The page at this step" });
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500);
  // Asked for, it also shows on a phone.
  await page.keyboard.press("t");
  await checkScreen(page, "timeline");
}

async function denyClick(page: Page) {
  await goTo(page, "Policy");
  await page.getByRole("button", { name: "Add rule to deny" }).click();
  const rule = page.getByRole("textbox", { name: "Deny rule 1" });
  await rule.fill("element.name ==");
  await page.getByRole("button", { name: "Save policy" }).click();
  await expect(rule).toHaveAccessibleDescription(/^At line 1, column \d+: /);
  await checkScreen(page, "policy");
  await rule.fill(RULE);
  await page.getByRole("button", { name: "Save policy" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await goTo(page, "Chat");
  await page.getByRole("button", { name: "Look at this page" }).click();
  await expect(messages(page).getByText(/^Refused: .*Delivery details/)).toBeVisible();
  await expect(messages(page).getByText(`By the rule ${RULE}`, { exact: true })).toBeVisible();
  await idle(page);
  await checkScreen(page, "refusal");
}

async function readAudit(page: Page) {
  await goTo(page, "Audit");
  await page.getByLabel("Subject").selectOption("Computer");
  const events = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  const clicks = events.filter({ hasText: 'Click "Delivery details"' });
  await expect(clicks.filter({ hasText: "computer.action_allowed" })).toContainText(["Allowed", "Allowed"]);
  await expect(clicks.filter({ hasText: "Refused" })).toContainText(RULE);
  await checkScreen(page, "audit");

  await page.getByLabel("Verdict").selectOption("Refused");
  await expect(clicks).toHaveCount(1);
  await clicks.locator("summary").click();
  await expect(clicks).toContainText('"tool": "computer_click"');
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const csv = (await (await (await download).createReadStream()).toArray()).join("");
  expect(csv).toContain(RULE.replaceAll('"', '""'));
  expect(csv).not.toContain("computer.action_allowed");
}

async function readBack(page: Page, deployment: Deployment) {
  const greeting = page.getByRole("heading", { name: /^Good/ });
  const latest = page.getByRole("button", { name: "Go to the latest message" });
  const scrollToTop = () =>
    expect(async () => {
      await messages(page).evaluate((view) => view.scrollTo(0, 0));
      await expect(greeting).toBeInViewport({ timeout: 300 });
    }).toPass({ timeout: 30_000 });
  await goTo(page, "Chat");
  await say(page, "Help");
  await expect(page.getByText("This is a scripted demo")).toBeInViewport();
  await scrollToTop();
  await idle(page);
  await expect(greeting).toBeInViewport();
  await latest.click();
  await expect(page.getByText("your own mail")).toBeInViewport();

  // Each call adds three entries, which takes the thread past the 200 that load at first.
  for (let call = 0; call < 70; call++) await deployment.callTool("list_routines", {}, "main");
  await page.reload();
  await expect(page.getByText("after 69 other steps")).toBeInViewport();
  await scrollToTop();
}
