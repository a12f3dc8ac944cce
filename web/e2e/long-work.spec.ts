import { expect } from "@playwright/test";
import { checkScreen, goTo, say } from "./support/screens";
import { test } from "./support/test";

test("a person attaches and rewords, and finds a message after it was summarised", async ({ page, deployment }) => {
  await deployment.startDemo({ BOT_CONTEXT_TOKENS: "8000" });
  await page.goto(`${deployment.url}/channel/notes`);
  const press = (name: string) => page.getByRole("button", { name }).click();
  const csv = (name: string, row: string, rows: number) => ({
    name,
    mimeType: "text/csv",
    buffer: Buffer.from(row.repeat(rows)),
  });
  async function sendWith(text: string, ...files: ReturnType<typeof csv>[]) {
    await page.locator("[type=file]").setInputFiles(files);
    await expect(page.getByRole("button", { name: "Send", exact: true })).toBeEnabled();
    await say(page, text);
  }

  await test.step("an oversized picture and a document stay with a reworded message", async () => {
    await page.setViewportSize({ width: 2400, height: 900 });
    const picture = { name: "wide.png", mimeType: "image/png", buffer: Buffer.from(await page.screenshot()) };
    await sendWith("The dentsit comes first.", picture, csv("Zoë's costs.csv", "Tea,12\r\n", 700));
    await expect(page.getByText("It begins: Tea,12")).toBeVisible();
    await press("Reword");
    await page.getByLabel("Your new wording").fill("The dentist comes first.");
    await press("Resend");
    await expect(page.getByText("You: The dentist")).toBeVisible();
    await expect(page.getByText("You: The dentsit")).toBeHidden();
    await expect(page.getByRole("button", { name: "Answer again" })).toBeVisible();
    await expect(page.getByRole("img", { name: "wide.jpg" })).toHaveJSProperty("naturalWidth", 2000);
  });

  await test.step("the summary can be read, and the message found", async () => {
    await sendWith("And these.", csv("more.csv", "Milk,3\n", 1200));
    await page.getByText("Earlier messages were summarised").click();
    await expect(page.getByText("- The dentist comes first.")).toBeVisible();
    await checkScreen(page, "summarised");
    await goTo(page, "Search");
    await page.getByRole("searchbox").fill("DENTIST");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "Matches" }).getByRole("listitem")).toContainText(["comes first"]);
    await page.getByRole("button", { name: "Show the messages around it" }).last().click();
    const around = page.getByRole("list", { name: "Messages around it" });
    await expect(around.locator("[aria-current=true]")).toHaveText("YouThe dentist comes first.");
    await expect(around.getByRole("listitem").last()).toContainText("And these.");
    await checkScreen(page, "search-hit");
  });

  await test.step("the sidebar fits, whichever list is open", async () => {
    for (const screen of ["Memory", "Audit", "Chat"]) {
      await goTo(page, screen);
      await expect(page.getByRole("navigation").getByRole("link", { name: screen, exact: true })).toBeInViewport();
      await expect(page.getByRole("navigation").getByRole("button", { name: "Admin" })).toBeInViewport();
    }
    await expect(page.getByRole("navigation").getByRole("link", { name: "Search" })).toBeInViewport();
  });
});
