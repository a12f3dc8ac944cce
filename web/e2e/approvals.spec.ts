import { expect, type Locator, type Page } from "@playwright/test";
import type { Deployment } from "./support/deployment";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

const CARD_NUMBER = "4111 1111 1111 1111";
const IBAN = "GB82 WEST 1234 5698 7654 32";

type Story = { page: Page; deployment: Deployment; draft: (body: string) => Promise<void> };

const press = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const cards = (page: Page) => page.getByRole("article", { name: /^Approval/ });
const show = (page: Page, name: string) => page.getByRole("radio", { name }).check();
const sentBodies = async ({ deployment }: Story) => (await deployment.sentMail()).map(({ body }) => body.trim());

test("a person edits, answers and rules over cards, and an admin oversees them", async ({ page, deployment }) => {
  await deployment.startDemo();
  const found = await deployment.callTool("gmail_search_messages", { query: "from:priya@larkfield-paper.example" });
  const inReplyTo = found.text?.match(/^id: (.+)$/m)?.[1];
  const draft = async (body: string) => void (await deployment.callTool("gmail_send_reply", { inReplyTo, body }, "t"));
  const story = { page, deployment, draft };
  await test.step("what is held is edited out, and the edit is what leaves", () => editDraft(story));
  await test.step("a value that is fine to share stops asking", () => shareValue(story));
  await test.step("a refusal carries its reason", () => refuseWithReason(story));
  await test.step("several are answered at once", () => answerSeveral(story));
  await test.step("a long command is passed whole before it can be allowed", () => readCommand(story));
  await test.step("a rule of one's own hands the action over", () => handOff(story));
  await test.step("an admin withdraws a card, sets a rule and pauses the bots", () => oversee(story));
  await test.step("the audit log verifies, and holds no finding", () => verify(story));
});

async function editDraft(story: Story) {
  const { page, deployment, draft } = story;
  await draft(`Thanks \u{1f642} Charge ${CARD_NUMBER}, or use ${IBAN}.`);
  await page.goto(`${deployment.url}/channel/t`);
  const card = cards(page);
  await expect(card.locator("mark")).toHaveText([CARD_NUMBER, IBAN]);
  await expect(card.getByRole("button", { name: "Allow once" })).toBeHidden();
  await checkScreen(page, "held-card");
  await press(card, "Take it out");
  await expect(card.locator("mark")).toHaveText([IBAN]);

  await press(card, "Edit");
  await expect(card.getByLabel("Body")).toHaveValue(/Charge \[removed\], or/);
  await card.getByLabel("Body").fill(`Please use\n${IBAN}`);
  await card.getByLabel("Cc").fill("not an address");
  await press(card, "Save draft");
  await expect(card.getByRole("alert")).toContainText("address");
  await checkScreen(page, "draft-editor");
  await card.getByLabel("Cc").fill("sam@example.org; kim@example.org");
  await press(card, "Save draft");
  await expect(card.getByText("New to this conversation")).toHaveCount(2);
  await page.reload();
  await expect(card).toContainText("Edited by you");
  expect(await deployment.sentMail()).toEqual([]);

  await card.getByLabel("Fine to share").check();
  await press(card, "Allow once");
  await expect(card.getByText("Sent", { exact: true })).toBeVisible();
  const body = expect.stringMatching(`^Please use\\s+${IBAN}\\s*$`);
  expect(await deployment.sentMail()).toMatchObject([{ cc: ["sam@example.org", "kim@example.org"], body }]);
}

async function shareValue({ page, draft }: Story) {
  await draft(`Again: ${IBAN.replaceAll(" ", "")}`);
  await expect(cards(page)).toHaveCount(2);
  await expect(cards(page).last().locator("mark")).toHaveCount(0);
  await goTo(page, "Approvals");
  await show(page, "Allowed");
  await expect(page.getByRole("region", { name: "Fine to share" })).toContainText('ends in "5432"');
  await press(page, "Revoke");
  await press(page.getByRole("dialog"), "Revoke");
  await expect(page.getByText("No value is marked")).toBeVisible();
}

async function refuseWithReason({ page, deployment }: Story) {
  await page.goto(`${deployment.url}/channel/t`);
  await press(page, "Give a reason");
  await page.getByLabel("Why you refuse").fill("She has it already.");
  await press(page, "Refuse");
  await expect(cards(page).last()).toContainText("You said: She has it already.");
  await expect.poll(() => deployment.threadText("t")).toContain("They said: She has it already.");
  await page.reload();
  await expect(cards(page).last()).toContainText("You said: She has it already.");
}

async function answerSeveral(story: Story) {
  const { page, draft } = story;
  for (const body of ["One", "Two", `Three ${CARD_NUMBER}`, "Four"]) await draft(body);
  await goTo(page, "Approvals 4");
  const boxes = page.getByRole("checkbox", { name: /^Select/ });
  for (const place of [0, 1, 2]) await boxes.nth(place).check();
  await expect(page.getByRole("button", { name: "Refuse 3" })).toBeEnabled();
  await expect(page.getByRole("button", { name: "Allow 3 once" })).toBeDisabled();
  await expect(cards(page).locator("button:enabled")).toHaveCount(0);
  await checkScreen(page, "several-cards");
  await boxes.nth(2).uncheck();
  await expect(page.getByRole("button", { name: "Allow 2 once" })).toBeEnabled();
  await page.getByRole("button", { name: "Allow 2 once" }).press("Enter");
  await expect(cards(page)).toHaveCount(2);
  await expect(cards(page).first()).toBeFocused();
  await expect(cards(page).first()).toBeInViewport();
  await draft("Five");
  await page.reload();
  const refuseSecond = cards(page).nth(1).getByRole("button", { name: "Refuse", exact: true });
  await refuseSecond.scrollIntoViewIfNeeded();
  await refuseSecond.click();
  await expect(cards(page)).toHaveCount(2);
  await expect(cards(page).last()).toBeFocused();
  await press(page, "Refuse all");
  await press(page.getByRole("dialog"), "Refuse all");
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect.poll(async () => (await sentBodies(story)).slice(1).sort()).toEqual(["One", "Two"]);

  await show(page, "History");
  await expect(cards(page)).toContainText([
    "Refused",
    "Refused",
    "Refused",
    "Allowed",
    "Allowed",
    "Refused",
    "Allowed",
  ]);
  await checkScreen(page, "history");
}

async function readCommand({ page, deployment }: Story) {
  const command = `${"echo fine\n".repeat(499)}rm -r photos`;
  await deployment.callTool("computer_run_command", { command }, "shell");
  await page.goto(`${deployment.url}/channel/shell`);
  const allow = page.getByRole("button", { name: "Allow once" });
  expect(await cards(page).locator("pre").textContent()).toBe(command);
  await checkScreen(page, "command-card");
  await expect(allow).toBeDisabled();
  await cards(page).focus();
  await page.keyboard.press("Tab");
  await expect(allow).toBeEnabled();
  await page.keyboard.press("Tab");
  await expect(allow).toBeFocused();
  await press(page, "Refuse");
  await goTo(page, "Approvals");
}

async function handOff(story: Story) {
  const { page, draft } = story;
  await show(page, "Rules");
  await press(page, "Add rule");
  await page.getByLabel("For", { exact: true }).selectOption("Sending");
  await page.getByLabel("Then").selectOption("Leave it to me");
  await press(page, "Save");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await checkScreen(page, "personal-rules");

  await draft("By hand");
  await show(page, "Waiting");
  await expect(cards(page)).toContainText("A rule of yours leaves this for you to do yourself.");
  await press(page, "I have done it");
  await expect.poll(() => story.deployment.threadText("t")).toContain("says that they have done it");
  expect(await sentBodies(story)).not.toContain("By hand");
}

async function oversee({ page, deployment, draft }: Story) {
  await draft("For her eyes alone");
  await goTo(page, "Oversight");
  const waiting = page.getByRole("region", { name: "Waiting cards" });
  await expect(waiting.getByRole("listitem")).toHaveCount(1);
  await expect(waiting).not.toContainText("For her eyes alone");
  await press(page, "Add rule");
  await page.getByLabel("For", { exact: true }).selectOption("Reading");
  await page.getByLabel("Tool").selectOption("routines/*");
  await page.getByLabel("Hours that a card waits").fill("2");
  await press(page, "Save team rules");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await checkScreen(page, "oversight");
  await press(waiting, "Withdraw");
  await press(page.getByRole("dialog"), "Withdraw");
  await expect(page.getByText("Nobody has a card waiting")).toBeVisible();

  const { approval } = await deployment.callTool("list_routines");
  expect(approval?.reason).toBe("A rule of your team's asks first.");
  expect(Date.parse(String(approval?.expiresAt)) - Date.parse(String(approval?.createdAt))).toBe(2 * 3_600_000);

  await page.getByRole("switch", { name: "Pause All bots" }).click();
  await expect(page.getByRole("switch", { name: "Pause All bots" })).toBeChecked();
  expect(await deployment.callTool("list_routines")).toMatchObject({ rule: "paused" });
}

async function verify({ page }: Story) {
  await goTo(page, "Audit");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export JSON Lines" }).click();
  const log = (await (await (await download).createReadStream()).toArray()).join("");
  expect(log).toContain("approval.edited");
  for (const secret of [CARD_NUMBER, IBAN, "She has it already"]) expect(log).not.toContain(secret);

  await press(page, "Verify");
  await press(page, "Check the chain");
  await expect(page.getByText("The chain is whole")).toBeVisible();
  await checkScreen(page, "verify");
  const checkpoint = await page.getByRole("dialog").locator("code").innerText();
  await page.getByLabel("An earlier checkpoint").fill(`9999${checkpoint}`);
  await press(page, "Check the chain");
  await expect(page.getByRole("alert")).toContainText("its tail was cut or rewritten");
}
