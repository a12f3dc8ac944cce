import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { DESKTOP, goTo, PHONE, say, takeLook } from "../support/screens";
import { test } from "../support/test";

const IMAGES = resolve(import.meta.dirname, "../../../docs/images");
const MORNING_HOUR = 8;

/** Where it is morning now. The names of these zones have their signs reversed. */
function morningZone(): string {
  const behind = ((new Date().getUTCHours() - MORNING_HOUR + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

test("the README's pictures", async ({ page, deployment }) => {
  async function take(name: string) {
    await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${IMAGES}/${name}.png`, animations: "disabled" });
  }
  const timezone = morningZone();
  await deployment.startDemo({ TZ: timezone });
  await expect(await page.request.patch(`${deployment.url}/api/me`, { data: { timezone } })).toBeOK();
  await page.goto(deployment.url);
  await expect(page.getByRole("article", { name: /^Brief/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Inbox \d/ })).toBeVisible();
  await take("brief");

  await takeLook(page, { viewport: PHONE, colorScheme: "light" });
  await take("phone-brief");
  await say(page, "Reply to the first one");
  await expect(page.getByRole("button", { name: "Allow once" })).toBeEnabled();
  await takeLook(page, { viewport: PHONE, colorScheme: "dark" });
  await take("phone-card");
  await page.getByRole("button", { name: "Allow once" }).click();
  await expect(page.getByText("Sent", { exact: true })).toBeVisible();

  await takeLook(page, { viewport: DESKTOP, colorScheme: "dark" });
  await goTo(page, "Audit");
  await take("audit");
});
