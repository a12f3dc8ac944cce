import { expect } from "@playwright/test";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

test("an admin finds each chat app's manifest and steps, and a stale link says so", async ({ page, deployment }) => {
  await deployment.startWithTenant({});
  await page.goto(`${deployment.url}/settings/chat-apps?link=stale`);
  await page.getByRole("button", { name: "Show my code" }).click();
  await expect(page.getByRole("alert")).toContainText("has expired");

  await goTo(page, "Chat apps");
  await page.getByRole("link", { name: "Set up", exact: true }).click();
  await expect(page.getByText('"socket_mode_enabled": true')).toBeVisible();
  await page.getByRole("radio", { name: "Signed requests" }).check();
  await expect(page.getByText(`"request_url": "${deployment.url}/api/chat-apps/slack/events"`)).toBeVisible();
  await page.getByRole("button", { name: "Check and save" }).click();
  await expect(page.getByRole("alert")).toHaveText("Enter the bot token.");
  await checkScreen(page, "chat-apps-setup");

  await page.getByRole("radio", { name: "Microsoft Teams" }).check();
  await expect(page.getByText("Teams can reach only a public https address.")).toBeVisible();
});
