import { expect, type Page } from "@playwright/test";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

const TASK = "Settle a time for the archive's courier";

test("a task asks in the inbox and reports in chat, and the app can be installed", async ({ page, deployment }) => {
  await deployment.startDemo();
  await page.goto(deployment.url);
  await test.step("a task starts, and a chip leads to suggestions", () => startTask(page));
  await test.step("its question is answered in the inbox", () => answer(page));
  await test.step("its report is read and put away", () => review(page));
  await test.step("a mail in the inbox becomes a task", () => startFromMail(page));
  await test.step("quiet hours are kept", () => setHours(page));
  await test.step("a push shows that something waits, and nothing is cached", () => receivePush(page));
});

async function startTask(page: Page) {
  await expect(page.getByRole("article", { name: /^Brief/ })).toBeVisible();
  await page.getByRole("button", { name: "Start a task", exact: true }).click();
  await expect(page.getByRole("article", { name: `Task: ${TASK}` })).toContainText("Needs you");
  const chips = page.getByRole("group", { name: "Suggested replies" });
  await expect(chips).toBeVisible();
  await checkScreen(page, "task-card");
  await chips.getByRole("button", { name: "Suggest more" }).click();
  await expect(page.getByRole("article", { name: "Suggested" }).getByRole("listitem")).toHaveCount(2);
  await expect(chips).toBeHidden();
}

async function answer(page: Page) {
  await goTo(page, "Inbox");
  await expect(page.getByRole("heading", { name: "Should the courier come tomorrow at 10 or at 4?" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Mail" })).toContainText("Imogen Vale");
  await checkScreen(page, "inbox");
  await page.getByRole("textbox", { name: "Your answer" }).fill("At 10, please.");
  await page.getByRole("button", { name: "Answer", exact: true }).click();
  await expect(page.getByRole("region", { name: "Tasks that have ended" })).toContainText("You said: At 10, please.");
}

async function review(page: Page) {
  await goTo(page, "Tasks 1");
  await expect(page.getByRole("region", { name: "Up next" }).getByRole("listitem")).toHaveCount(2);
  await checkScreen(page, "tasks");
  await page.getByRole("button", { name: "Hide Find a time" }).click();
  await page.getByRole("button", { name: "Start Look for" }).click();
  await expect(page.getByRole("region", { name: "Up next" })).toBeHidden();
  await expect(page.getByRole("region", { name: "Active" }).getByText("Ready")).toHaveCount(2);

  await page.getByRole("button", { name: "New task" }).click();
  await page.getByLabel("Title").fill("Order thread");
  await page.getByLabel("What should be done?").fill("Find a supplier of linen thread.");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("button", { name: "Resolve Order thread" }).click();
  await expect(page.getByRole("region", { name: "Resolved" })).toContainText("Order thread");

  await goTo(page, "Chat");
  const report = page.getByRole("article", { name: `Report: ${TASK}` });
  await expect(report).toContainText("At 10, please.");
  await page.screenshot({ path: test.info().outputPath("report.png") });
  await report.getByRole("link", { name: "Open" }).click();
  await expect(page.getByRole("button", { name: "Resolve" })).toBeVisible();
  await checkScreen(page, "task");
  await page.getByRole("button", { name: "Resolve" }).click();
  await expect(page.getByText("Resolved", { exact: true })).toBeVisible();
}

async function startFromMail(page: Page) {
  await goTo(page, "Inbox");
  await page
    .getByRole("region", { name: "Mail" })
    .getByRole("button", { name: /^Start/ })
    .first()
    .click();
  await page.getByRole("button", { name: "Start the task" }).click();
  await expect(page.getByText("I read the mail.")).toBeVisible();
}

async function setHours(page: Page) {
  await goTo(page, "Inbox");
  await page.getByRole("link", { name: "Notifications" }).click();
  await page.getByLabel("Quiet from").fill("21:30");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Quiet from")).toHaveValue("21:30");
  await checkScreen(page, "notifications");
}

/** Chromium hands the push to the service worker itself, so no push service takes part. */
async function receivePush(page: Page) {
  const { origin } = new URL(page.url());
  await page.context().grantPermissions(["notifications"]);
  const cdp = await page.context().newCDPSession(page);
  // A test's window is a private one, where nothing can be installed.
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await cdp.send("Page.getAppManifest")).manifest.name).toBe("OpenDuet");

  const registered = new Promise<string>((resolve) =>
    cdp.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [own] }) => own && resolve(own.registrationId)),
  );
  await cdp.send("ServiceWorker.enable");
  const push = { origin, registrationId: await registered, data: "" };
  const shown = async () => {
    await cdp.send("ServiceWorker.deliverPushMessage", push);
    await page.waitForTimeout(200);
    return page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title }) => title);
    });
  };
  await expect.poll(shown).toEqual(["Something needs you"]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
}
