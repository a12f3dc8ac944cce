import { expect, type Page } from "@playwright/test";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

const CLOTH = "Cloth colour for the anniversary edition";
const REGISTERS = "Collecting the parish registers";
const ORDER = "Order LP-2041 is waiting for your confirmation";
const RECEIPT = "One receipt missing before I file";
const CLASS = "Would you teach a marbling class next season?";
const DIE = "A brass die for the anniversary spine";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const headline = (page: Page, needing: number) => expect(page.getByText(`${needing} messages need you.`)).toBeVisible();

test("an owner's morning: the brief's rows are opened, put aside, corrected and acted on", async ({
  page,
  deployment,
}) => {
  await deployment.startDemo();
  await page.goto(deployment.url);
  await headline(page, 4);
  await page.getByRole("link", { name: "See what has changed" }).click();
  await expect(page.getByRole("heading", { name: "No answer yet" })).toBeVisible();
  await checkScreen(page, "brief-screen");

  await test.step("a pane that is opened offline leaves the screen as it is", () => openOffline(page));
  await test.step("the brief is worked through by keyboard", () => byKeyboard(page));
  await test.step("a mail opens as text, and is snoozed", () => snooze(page));
  await test.step("corrections become rules", () => correct(page));
  await test.step("rules are edited, locked and deleted", () => editRules(page));
  await test.step("a sender is kept from the model", () => hideSender(page));
  await test.step("a reminder waits on a card", () => remind(page));
  await test.step("a row starts a task", () => startTask(page));
  await test.step("a conversation survives a reload, and is renamed and deleted", () => converse(page));
  expect(await deployment.sentMail()).toEqual([]);
});

async function openOffline(page: Page) {
  await page.context().setOffline(true);
  await Promise.all([
    page.waitForEvent("requestfailed", (it) => it.url().endsWith(".js")),
    button(page, ORDER).click(),
  ]);
  await expect(page.getByText("You are offline.")).toBeVisible();
  await headline(page, 4);
  await Promise.all([page.waitForEvent("load"), page.context().setOffline(false)]);
  await headline(page, 4);
}

async function byKeyboard(page: Page) {
  const type = (key: string) => page.keyboard.press(key);
  const rows = page.locator("[data-mail] p > button");
  const subjects = await rows.allInnerTexts();
  // With no row chosen, a key only chooses one.
  await type("e");
  await expect(rows.nth(0)).toBeFocused();
  await type("j");
  await expect(rows.nth(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toHaveAccessibleName(String(subjects[1]));
  await type("k");
  await expect(dialog(page)).toHaveAccessibleName(String(subjects[0]));

  await type("e");
  await headline(page, 3);
  await expect(dialog(page)).toHaveAccessibleName(String(subjects[1]));
  await type("z");
  await headline(page, 4);

  await type("s");
  await expect(button(page, "In three hours")).toBeFocused();
  await page.keyboard.press("Enter");
  await headline(page, 3);
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await headline(page, 4);
  await type("t");
  await expect(page.getByLabel("What should be done?")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, String(subjects[1]))).toBeFocused();
}

async function snooze(page: Page) {
  await button(page, ORDER).click();
  const message = page.getByRole("region", { name: "The message" });
  await expect(message).toContainText("/site/");
  await expect(message.locator("a, img, iframe")).toHaveCount(0);
  await checkScreen(page, "mail");

  await button(page, "Snooze").click();
  await button(page, "Tomorrow").click();
  await expect(dialog(page)).toContainText(/Snoozed until .*\b0?8:00/);
  await headline(page, 3);
  await button(page, "Undo").click();
  await headline(page, 4);
  await button(page, "Done").click();
  await expect(dialog(page)).toContainText("Marked as done.");
  await button(page, "Close").click();
  await expect(button(page, ORDER)).toBeHidden();
}

async function correct(page: Page) {
  await button(page, REGISTERS).click();
  await button(page, "This could have waited").click();
  await expect(dialog(page)).toContainText("It would have caught 1 recent message, of which 1 needed you.");
  await checkScreen(page, "correction");
  await button(page, "Save rule").click();
  await expect(dialog(page)).toContainText("The rule is saved.");
  await button(page, "Close").click();
  await headline(page, 2);

  await page.getByText("Can wait", { exact: true }).click();
  await expect(page.getByText("Your rule: mail from t.brenner@westmoor-archive.example can wait.")).toBeVisible();
  await button(page, CLASS).click();
  await button(page, "This needed me").click();
  await button(page, "Save rule").click();
  await headline(page, 3);
  await page.getByRole("link", { name: "See your rules" }).click();
}

async function editRules(page: Page) {
  const rule = (text: string) => page.getByRole("listitem").filter({ hasText: text });
  await rule("bookarts-guild").getByRole("button", { name: "Edit" }).click();
  await dialog(page).getByLabel("From").fill("Marguerite");
  await button(page, "Save rule").click();
  await expect(page.getByRole("alert")).toContainText("one address or one domain");
  await dialog(page).getByLabel("From").fill("@Bookarts-Guild.example");
  await page.getByLabel("Such mail").selectOption("Is urgent");
  await page.getByRole("switch", { name: "Lock it for everyone" }).click();
  await button(page, "Save rule").click();
  await expect(rule("Mail from bookarts-guild.example")).toContainText("Locked for everyone");

  await rule("westmoor-archive").getByRole("button", { name: "Delete" }).click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect(rule("westmoor-archive")).toBeHidden();
}

async function hideSender(page: Page) {
  await button(page, "Hide a sender or label").click();
  await dialog(page).getByLabel("From").fill("lindqvist-accounts.example");
  await expect(dialog(page)).toContainText(RECEIPT);
  await button(page, "Save rule").click();
  await expect(page.getByRole("region", { name: "Kept from the model" })).toContainText("lindqvist-accounts.example");
  await checkScreen(page, "mail-rules");

  await goTo(page, "Brief");
  await headline(page, 4);
  const row = (subject: string) => page.getByRole("listitem").filter({ hasText: subject });
  await expect(row(CLASS)).toContainText("Urgent");
  await expect(row(RECEIPT)).toContainText("Private");
  await expect(row(RECEIPT).getByRole("button", { name: /^Reply/ })).toBeHidden();
}

async function remind(page: Page) {
  await button(page, DIE).click();
  await button(page, "Draft a reminder").click();
  const card = page.getByRole("article", { name: /^Approval/ });
  await expect(card).toContainText("ruben@achterberg-dies.example");
  await expect(card.getByRole("button", { name: "Allow once" })).toBeEnabled();
  await expect(card).toContainText("Outside your organisation");
  await expect(dialog(page), "the mail stays beside its draft").toHaveAccessibleName(DIE);

  const other = await page.context().newPage();
  await other.goto(new URL("/inbox", page.url()).href);
  const sameCard = other.getByRole("article", { name: /^Approval/ });
  await expect(sameCard).toBeVisible();
  await card.getByRole("button", { name: "Refuse" }).click();
  await expect(sameCard).toBeHidden();
  await other.close();
}

async function startTask(page: Page) {
  await goTo(page, "Brief");
  await expect(page.getByRole("heading", { name: "Brief", exact: true })).toBeVisible();
  await button(page, CLOTH).click();
  await button(page, "Start a task").click();
  await page.getByLabel("What should be done?").fill("Compare the two cloths");
  await button(page, "Start the task").click();
  await expect(page).toHaveURL(/\/tasks\/[\w-]+$/);
  await expect(page.getByRole("heading", { name: "Compare the two cloths" })).toBeFocused();
}

async function converse(page: Page) {
  const box = page.getByRole("textbox", { name: "Message" });
  const text = `مرحبا، ما هي مواعيد اليوم؟ ${"long".repeat(100)}`;
  await page.goto(new URL("/channel/trip", page.url()).href);
  await box.fill(text);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "plan.txt", mimeType: "text/plain", buffer: Buffer.from("Go") });
  await expect(button(page, "Send")).toBeEnabled();
  await page.reload();
  await expect(box).toHaveValue(text);
  await box.press("Enter");
  await expect(page.getByRole("region", { name: "Messages" }).getByRole("link", { name: /plan.txt/ })).toBeVisible();
  await expect(page.getByText("The reply is ready.")).toBeAttached();
  await checkScreen(page, "right-to-left");

  const menu = button(page, "Rename or delete this conversation");
  const link = page.getByRole("navigation").getByRole("link", { name: "Trip to Amman" });
  await menu.click();
  await page.getByLabel("Name of the conversation").fill("Trip to Amman");
  await button(page, "Rename").click();
  await expect(link).toBeVisible();
  await menu.click();
  await button(page, "Delete").click();
  await page.getByRole("dialog", { name: "Delete this conversation?" }).getByRole("button", { name: "Delete" }).click();
  await expect(page).toHaveURL(/\d\/$/);
  await expect(link).toBeHidden();
}
