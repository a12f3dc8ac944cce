import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };

// Two looks cover both widths and both themes. The last is the one that tests carry on in.
const LOOKS = [
  { viewport: PHONE, colorScheme: "dark" },
  { viewport: DESKTOP, colorScheme: "light" },
] as const;

/** Checks the screen with axe and for sideways scrolling, and leaves pictures of it in test-results/. */
export async function checkScreen(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  for (const { viewport, colorScheme } of LOOKS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("body")).toHaveClass(colorScheme);
    const look = `${name}-${viewport.width}-${colorScheme}`;
    await page.screenshot({ path: test.info().outputPath(`${look}.png`), animations: "disabled" });
    // Legacy mode spares a second page for each check; it only misses frames of other origins, and there are none.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, look).toEqual([]);
    expect.soft(await page.evaluate(scrollsSideways), `${look} scrolls sideways`).toBe(false);
  }
}

function scrollsSideways(): boolean {
  const scrollers = [document.documentElement, ...document.querySelectorAll(".overflow-y-auto")];
  return scrollers.some((element) => element.scrollWidth > element.clientWidth);
}

/** Follows a link in the sidebar, opening its list if that is folded. */
export async function goTo(page: Page, name: string): Promise<void> {
  const link = page.getByRole("navigation").getByRole("link", { name, includeHidden: true }).first();
  await link.waitFor({ state: "attached" });
  if (await link.isHidden()) await link.locator("xpath=ancestor::ul/preceding-sibling::button").click();
  await link.click();
  // The last screen stays until the next has loaded, and may have a field of the same name.
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");
}

export async function say(page: Page, text: string): Promise<void> {
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill(text);
  await box.press("Enter");
  await expect(box).toHaveValue("");
}
