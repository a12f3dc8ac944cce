import { type APIRequestContext, expect, type Page } from "@playwright/test";
import type { Deployment } from "./support/deployment";
import { Library } from "./support/library";
import { checkScreen, goTo } from "./support/screens";
import { test } from "./support/test";

const [PASSWORD, CODE, SAVED] = ["tea & Ferns 42", "739218", "another-long-one"];
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const picture = (page: Page) => page.getByRole("img", { name: "The bot's browser, live" });

test.use({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

test("a person signs in for the bot, by hand, by the masked box and by a saved login", async ({
  page,
  request,
  deployment,
}) => {
  const library = await Library.open();
  await deployment.startWithTenant({}, { OPENDUET_BOT_PRIVATE_HOSTS: new URL(library.url).host });
  const bot = new Bot(request, deployment);
  await page.goto(deployment.url);

  await test.step("the person watches the bot open a page", async () => {
    await press(page, "Show the computer");
    await expect(page.getByRole("complementary").getByText("No page is open")).toBeVisible();
    await bot.open(library.url);
    await expect(picture(page)).toBeVisible();
    await bot.call("request_sign_in", { site: "The library", reason: "Sign in, so that I can renew your books." });
    await expect(page.getByRole("button", { name: "Done, carry on" })).toBeVisible();
    await checkScreen(page, "watching");
    await press(page, "Close the computer");
    await checkScreen(page, "sign-in-card");
  });

  await test.step("at the wheel, the bot is refused and the person's input arrives", async () => {
    await press(page, "Take the wheel");
    await expect(page.getByRole("button", { name: "Hand back", exact: true })).toBeVisible();
    expect(await bot.call("snapshot")).toMatchObject({ rule: "person-in-control" });
    await page.mouse.click(...(await pointOn(page, Library.MEMBER)));
    const keyboard = await page.context().newCDPSession(page);
    await page.keyboard.type("Nox");
    await page.keyboard.press("Backspace");
    await keyboard.send("Input.imeSetComposition", { text: "yama", selectionStart: 4, selectionEnd: 4 });
    await keyboard.send("Input.insertText", { text: "山" });
    await page.keyboard.press("Tab");
    await page.keyboard.type(PASSWORD.slice(0, 6));
    await page.evaluate((text) => navigator.clipboard.writeText(text), PASSWORD.slice(6));
    await page.keyboard.press("Control+v");
    await page.mouse.wheel(0, 5);
    await expect.poll(() => library.events).toContain("scrolled");
    await checkScreen(page, "driving");
    await page.keyboard.press("Enter");
    await expect.poll(() => library.events).toContain(`No山 signs in with ${PASSWORD}`);
  });

  await test.step("on a phone, a finger taps and scrolls", async () => {
    await expect(page.getByLabel("Address")).toHaveValue(`${library.url}/code`);
    await page.setViewportSize({ width: 390, height: 844 });
    library.events.length = 0;
    const [x, y] = await pointOn(page, Library.RESEND);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => library.events).toContain("resend");
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: y + 200 }] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + 150 }] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => library.events).toContain("scrolled");
    await press(page, "Done, carry on");
    await expect(page.getByRole("button", { name: "Take the wheel" })).toBeVisible();
    await press(page, "Close the computer");
  });

  await test.step("a code goes through the masked box", async () => {
    const field = await bot.find("Code");
    await bot.call("request_secret", { label: "The code that the library sent you", ...field });
    await page.getByLabel("Secret value").fill(CODE);
    await checkScreen(page, "secret-card");
    await page.getByText("Give a reason").scrollIntoViewIfNeeded();
    await press(page, "Fill it in");
    await expect.poll(() => library.events).toContain(`code ${CODE}`);
    expect((await bot.call("snapshot")).text).toMatch(/"Code" .* \[filled\]/);
  });

  await test.step("a saved login is filled in, and can be deleted", async () => {
    await goTo(page, "Saved logins");
    await page.getByLabel("Site").fill(`${library.url}/sign-in`);
    await page.getByLabel("User name or email").fill("noor");
    await page.getByLabel("Password").fill(SAVED);
    await press(page, "Save login");
    await expect(page.getByText("noor · saved")).toBeVisible();
    await checkScreen(page, "saved-logins");
    expect(await (await request.get(`${deployment.url}/api/saved-logins`)).text()).not.toContain(SAVED);

    await bot.open(library.url);
    const [member, password] = [await bot.find("Member"), await bot.find("Password")];
    await bot.call("use_login", { usernameRef: member.ref, passwordRef: password.ref, ...password });
    await bot.call("click", await bot.find("Sign in"));
    await expect.poll(() => library.events).toContain(`noor signs in with ${SAVED}`);
    await press(page, "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(page.getByText("No logins are saved")).toBeVisible();
  });

  await test.step("no secret was kept", async () => {
    const read = async (path: string) => (await request.get(deployment.url + path)).text();
    const [thread, audit] = [await deployment.threadText("main"), await read("/api/admin/audit-events?limit=1000")];
    expect(audit).toContain("computer.control_released");
    for (const secret of [PASSWORD, SAVED]) expect(thread + audit + deployment.output).not.toContain(secret);
  });
  await library.close();
});

/** Where a point of the bot's page is on this one, once the page has been laid out to fit. */
async function pointOn(page: Page, { x, y }: { x: number; y: number }): Promise<[number, number]> {
  const misfit = (image: HTMLImageElement) => Math.abs(image.naturalWidth - (image.parentElement?.clientWidth ?? 0));
  await expect.poll(() => picture(page).evaluate(misfit)).toBeLessThan(2);
  const box = await picture(page).boundingBox();
  return [(box?.x ?? 0) + x, (box?.y ?? 0) + y];
}

/** Makes the calls that a model would, in the main thread, and allows what only needs allowing. */
class Bot {
  constructor(
    private readonly request: APIRequestContext,
    private readonly deployment: Deployment,
  ) {}

  async call(tool: string, given = {}) {
    const reply = await this.deployment.callTool(`computer_${tool}`, given, "main");
    if (reply.approval?.kind === "approval") {
      const answer = { decision: reply.approval.taskHost ? "allow_task" : "allow_once" };
      await this.request.post(`${this.deployment.url}/api/approvals/${reply.approval.id}`, { data: answer });
    }
    return reply;
  }

  async open(url: string) {
    await this.call("navigate", { url });
  }

  async find(name: string) {
    const { text = "" } = await this.call("snapshot");
    const [, snapshotId, ref] = text.match(new RegExp(`snapshotId: (\\d+).*"${name}" \\[ref=(\\w+)`, "s")) ?? [];
    expect(ref, text).toBeDefined();
    return { ref, snapshotId: Number(snapshotId) };
  }
}
