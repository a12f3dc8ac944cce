import { expect } from "@playwright/test";
import { checkScreen, say } from "./support/screens";
import { test } from "./support/test";

test("an agent is added by pasting its address, and its questions are cards", async ({ page, deployment }) => {
  await deployment.startDemo();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${deployment.url}/bots/new`);
  await page.getByLabel("Name").fill("Rooms");
  await page.getByLabel("What is it for?").fill("Books meeting rooms.");
  await page.getByLabel("Kind").selectOption("remote-ag-ui");
  await page.getByLabel("Endpoint").fill(`${deployment.fakesUrl}/nowhere`);
  await page.getByRole("button", { name: "Test" }).click();
  await expect(page.getByRole("alert")).toContainText("HTTP 404");
  await page.evaluate((url) => navigator.clipboard.writeText(url), `${deployment.fakesUrl}/agent`);
  await page.getByLabel("Endpoint").clear();
  await page.getByLabel("Endpoint").press("ControlOrMeta+V");
  await expect(page.getByText(/It works.*I am a scripted agent/)).toBeVisible();
  await page.getByRole("button", { name: "Create bot" }).click();

  await page.getByRole("button", { name: "Issue a token" }).click();
  await expect(page.getByText(/^obot_agt_/)).toBeVisible();
  await checkScreen(page, "remote-bot");

  await page.getByRole("button", { name: "Talk" }).click();
  await say(page, "Book a room");
  await page.getByText("The agent reports 1 step of its own").click();
  await page.getByLabel("Room", { exact: true }).selectOption("Orchard");
  await page.getByLabel("Seats").fill("6");
  await checkScreen(page, "remote-question");
  await page.getByRole("button", { name: "Answer" }).click();
  await expect(page.getByRole("article", { name: /book_room/ })).toContainText('"room":"Orchard","seats":6');
  await page.getByRole("button", { name: "Allow once" }).click();
  await expect(page.getByText("The room is yours.").first()).toBeVisible();
  await page.getByText("The agent reports 1 step of its own").last().click();
  await expect(page.getByText('"roomsBooked": 1')).toBeVisible();
});
