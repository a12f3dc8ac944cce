import { expect } from "@playwright/test";
import { checkScreen, goTo, say } from "./support/screens";
import { test } from "./support/test";

test("a person attaches, queues and rewords, and finds a message after it was summarised", async ({
  page,
  deployment,
}) => {
  await deployment.startDemo({ BOT_CONTEXT_TOKENS: "8000" });
  await page.goto(`${deployment.url}/channel/notes`);
  const press = (name: string) => page.getByRole("button", { name }).last().click();
  const box = page.getByRole("textbox", { name: "Message" });

  await test.step("a document and an oversized picture are attached", async () => {
    await page.setViewportSize({ width: 2400, height: 900 });
    await page.locator("[type=file]").setInputFiles([
      { name: "wide.png", mimeType: "image/png", buffer: await page.screenshot() },
      { name: "Zoë's costs.csv", mimeType: "text/csv", buffer: Buffer.from("\ufeffTea,12\r\nMilk,3") },
    ]);
    await expect(page.getByRole("button", { name: "Send", exact: true })).toBeEnabled();
    await say(page, "The dentist comes first.");
    await expect(page.getByText("It begins: Tea,12")).toBeVisible();
    await expect(page.getByRole("img", { name: "wide.jpg" })).toHaveJSProperty("naturalWidth", 2000);
  });

  await test.step("a queued message waits, and can be reworded", async () => {
    await say(page, "Hello");
    await box.fill("And thne");
    await press("Queue for afterwards");
    await expect(page.getByText("Queued", { exact: true })).toBeVisible();
    await press("Reword");
    await page.getByLabel("Your new wording").fill("And then");
    await press("Resend");
    await expect(page.getByText("You: And then")).toBeVisible();
    await expect(page.getByText("And thne")).toBeHidden();
    await expect(page.getByRole("button", { name: "Answer again" })).toBeVisible();
    await checkScreen(page, "attached");
  });

  await test.step("the summary can be read, and the message found", async () => {
    await say(page, `A long paste. ${"Words and more words. ".repeat(300)}`);
    await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
    await say(page, `Another. ${"Words and more words. ".repeat(400)}`);
    await page.getByText("Earlier messages were summarised").first().click();
    await expect(page.getByText("- The dentist comes first.")).toBeVisible();
    await goTo(page, "Search");
    await page.getByRole("searchbox").fill("DENTIST");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "Matches" }).getByRole("listitem")).toContainText(["comes first"]);
    await checkScreen(page, "search");
  });
});
