import { expect, type Page } from "@playwright/test";
import type { Deployment } from "./support/deployment";
import { checkScreen, goTo, say } from "./support/screens";
import { test } from "./support/test";

const ADMIN = { name: "Noor Castell", email: "noor@example.org", password: "a long first password" };
const MEMBER = { name: "Sam Okafor", email: "sam@example.org", password: "another long password" };

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a newcomer goes from the setup link to a first brief, and brings a colleague", async ({ page, deployment }) => {
  await deployment.startFresh();
  await test.step("the setup link makes the admin", () => setUp(page, deployment));
  await test.step("a message sent too early is kept", () => askWithoutModel(page));
  await test.step("a model is tested and saved", () => chooseModel(page, deployment));
  await test.step("a mail login that cannot work says why", () => tryImap(page, deployment));
  await test.step("Google is registered and connected", () => connectGoogle(page, deployment));
  await test.step("the first brief arrives", () => firstBrief(page));
  await test.step("Always allow is listed and can be revoked", () => alwaysAllow(page, deployment));
  await test.step("a reply can be stopped", () => stopReply(page));
  await test.step("the other screens work", () => otherScreens(page));
  await test.step("a member sees only their own", () => asMember(page, deployment));
  await test.step("and has a morning of their own, on a phone", () => membersMorning(page, deployment));
});

async function setUp(page: Page, deployment: Deployment) {
  await page.goto(deployment.url);
  await expect(page.getByText("open the setup link")).toBeVisible();
  await page.goto(deployment.output.match(/http\S+\/setup#[\w-]+/)?.[0] ?? "about:no-setup-link");
  await page.getByLabel("Your name").fill(ADMIN.name);
  await page.getByLabel("Email").fill(ADMIN.email);
  await page.getByLabel("Password").fill(ADMIN.password);
  await checkScreen(page, "setup");
  await press(page, "Create account");
  await expect(page.getByRole("heading", { name: "Get your first brief" })).toBeVisible();
}

async function askWithoutModel(page: Page) {
  await goTo(page, "Chat");
  await expect(page.getByRole("link", { name: "Set it up" })).toBeVisible();
  await checkScreen(page, "empty-chat");
  await goTo(page, "General");
  await say(page, "Hello");
  await expect(page.getByRole("alert")).toContainText("No model is set up");
  await expect(page.getByText("You: Hello")).toBeVisible();
  await checkScreen(page, "error");
}

async function chooseModel(page: Page, deployment: Deployment) {
  await goTo(page, "Finish setting up");
  await press(page, "Test");
  await expect(page.getByRole("alert")).toContainText("Enter an API key");
  await page.getByLabel("API key").fill("a-test-key");
  await page.getByLabel("Base URL").fill(`${deployment.fakesUrl}/wrong`);
  await press(page, "Save model");
  await expect(page.getByRole("alert")).toContainText(
    "Check its name, address and key. A base URL usually ends in /v1.",
  );
  await page.getByLabel("Base URL").fill(`${deployment.fakesUrl}/v1`);
  await page.getByText("More choices").click();
  for (const job of ["For dictation", "For reading aloud"]) await page.getByLabel(job).fill("scripted");
  await press(page, "Test");
  await expect(page.getByText("The model answered.")).toBeVisible();
  await checkScreen(page, "onboarding-model");
  await press(page, "Save model");
  await expect(page.locator("summary", { hasText: "Connect your mail" })).toBeFocused();
}

async function tryImap(page: Page, deployment: Deployment) {
  await page.getByRole("button", { name: /^Other mail/ }).click();
  await page.getByLabel("Mail address").fill("noor@fastmail.com");
  await expect(page.getByLabel("Service", { exact: true })).toHaveValue("Fastmail");
  await page.getByLabel("Mail address").fill(ADMIN.email);
  await page.getByLabel("Password").fill("an app password");
  for (const protocol of ["IMAP", "SMTP"]) {
    await page.getByLabel(`${protocol} host`).fill("127.0.0.1");
    await page.getByLabel(`${protocol} port`).fill(new URL(deployment.fakesUrl).port);
  }
  await press(page, "Test and connect");
  await expect(page.getByRole("alert")).toContainText(/IMAP server.*private or local network/);
  await checkScreen(page, "onboarding-imap");
}

async function connectGoogle(page: Page, deployment: Deployment) {
  const google = page.getByRole("button", { name: /^Google/ });
  await google.click();
  await expect(page.getByText(`${deployment.url}/api/connections/google/callback`)).toBeVisible();
  await page.getByLabel("Client ID").fill(ADMIN.email);
  await expect(page.locator("[name=clientId]:invalid")).toBeVisible();
  await page.getByLabel("Client ID").fill("1234-test.apps.googleusercontent.com");
  await page.getByLabel("Client secret").fill("a-test-secret");
  await checkScreen(page, "onboarding-google");
  await press(page, "Save client");

  await press(page, "Connect Google");
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("nothing was connected");
  await google.click();
  await page.getByRole("link", { name: /^Continue as/ }).click();
}

async function firstBrief(page: Page) {
  await page.getByLabel("Time", { exact: true }).fill("06:45");
  await press(page, "Save schedule");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await checkScreen(page, "onboarding-time");
  await page.getByRole("link", { name: "Open my first brief" }).click();
  await expect(page.getByRole("article", { name: /^Brief/ })).toContainText(/Noor\..*messages need you/);
  await expect(page.getByRole("link", { name: "Finish setting up" })).toBeHidden();
  await page.keyboard.press("j");
  await expect(page).toHaveURL(/\/brief$/);
  await page.goBack();
}

async function alwaysAllow(page: Page, deployment: Deployment) {
  const brief = page.getByRole("article", { name: /^Brief/ });
  await brief
    .getByRole("button", { name: /^Reply to/ })
    .nth(1)
    .dblclick();
  await press(page, "Always allow");
  await expect(page.getByText("Sent", { exact: true })).toBeVisible();
  await expect(page.getByText("You: Reply to this mail")).toHaveCount(1);
  const [mail] = await deployment.sentMail();
  await expect(brief.getByRole("listitem").nth(1)).toContainText(String(mail?.subject.replace("Re: ", "")));

  await goTo(page, "Approvals");
  await page.getByRole("radio", { name: "Allowed" }).check();
  await expect(page.getByRole("region", { name: "Always allowed" })).toContainText(String(mail?.to[0]));
  await press(page, "Revoke");
  await checkScreen(page, "revoke");
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("Nothing is always allowed")).toBeVisible();
}

async function stopReply(page: Page) {
  await goTo(page, "General");
  await press(page, "Try again");
  await expect(page.getByText("This is a scripted demo")).toBeVisible();
  await press(page, "Stop");
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect(page.getByText("your own mail")).toBeHidden();
}

async function otherScreens(page: Page) {
  const routine = { instruction: "List the mail I have not answered", cron: "0 16 * * 5" };
  const data = { arguments: routine };
  await page.request.post(new URL("/api/bots/openduet/tools/create_routine", page.url()).href, { data });
  await goTo(page, "Routines");
  await page.getByRole("switch", { name: routine.instruction }).click();
  await expect(page.getByRole("switch", { name: routine.instruction })).not.toBeChecked();
  await expect(page.getByLabel("Time", { exact: true })).toHaveValue("06:45");
  await checkScreen(page, "routines");

  await goTo(page, "Connections");
  await expect(page.getByText("Connected", { exact: true })).toBeVisible();
  await checkScreen(page, "connections");

  await goTo(page, "Policy");
  await expect(page.getByRole("region", { name: "Presets" })).toBeVisible();
  for (const example of await page.getByRole("region", { name: "Presets" }).getByRole("button").all()) {
    await example.click();
  }
  await press(page, "Save policy");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  // The presets would refuse the colleague's mail.
  const open = { mode: "enforce", deny: [], allow: ["true"] };
  await expect(await page.request.put(new URL("/api/policy", page.url()).href, { data: open })).toBeOK();

  await goTo(page, "Plugins");
  await page.getByRole("radio", { name: "Grants" }).click();
  await page.getByRole("switch", { name: "computer_click" }).click();
  await expect(page.getByRole("switch", { name: "computer_click" })).not.toBeChecked();
  const routines = page.getByRole("region", { name: "Routines" });
  await routines.getByRole("button", { name: "Revoke all" }).click();
  await expect(routines.getByRole("switch", { checked: true })).toHaveCount(0);
  await routines.getByRole("button", { name: "Grant all" }).click();
  await expect(routines.getByRole("switch", { checked: false })).toHaveCount(0);
  await checkScreen(page, "grants");

  await goTo(page, "Model and mail");
  await expect(page.getByLabel("API key")).toHaveValue("");
  await checkScreen(page, "credentials");

  await goTo(page, "New conversation");
  await checkScreen(page, "start");
  await press(page, "Talk to Duet");
  await page.getByRole("textbox", { name: "Message" }).fill("/br");
  await expect(page.getByRole("option")).toHaveCount(1);
  await checkScreen(page, "skills");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("navigation").getByRole("link", { name: "/brief" })).toBeVisible();

  await goTo(page, "Account");
  await page.getByLabel("What is the token for?").fill("Reports");
  await press(page, "Create token");
  await expect(page.getByRole("button", { name: "Copy the token" })).toBeVisible();
  await checkScreen(page, "account");

  await goTo(page, "People");
  await page.getByLabel("Email").fill(MEMBER.email);
  await press(page, "Invite");
  const invitation = await page.getByText("/password#").innerText();
  await checkScreen(page, "people");

  await page.goto(invitation);
  await page.getByLabel("Your name").fill(MEMBER.name);
  await page.getByLabel("Password").fill(MEMBER.password);
  await checkScreen(page, "invitation");
  await press(page, "Create account");
  await expect(page).toHaveURL(/\/onboarding/);
}

async function asMember(page: Page, deployment: Deployment) {
  await goTo(page, "Account");
  await press(page, "Sign out");
  await expect(page).toHaveURL(/\/sign/);
  await page.goto(`${deployment.url}/admin/audit`);
  await page.getByLabel("Email").fill(MEMBER.email);
  await page.getByLabel("Password").fill("not the password");
  await press(page, "Sign in");
  await expect(page.getByRole("alert")).toContainText("The email or the password is wrong.");
  await checkScreen(page, "sign-in");
  await page.getByLabel("Password").fill(MEMBER.password);
  await press(page, "Sign in");
  await expect(page.getByText("This screen is for admins")).toBeVisible();

  await goTo(page, "Account");
  await expect(page.getByLabel("Scope").getByRole("option")).toHaveText(["Read and act", "Read only", "Everything"]);

  await page.setViewportSize({ width: 390, height: 844 });
  await press(page, "Menu");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Admin" })).toBeHidden();
  await page.getByRole("dialog").getByRole("link", { name: "Chat", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("link", { name: "Set it up" })).toBeVisible();
}

async function membersMorning(page: Page, deployment: Deployment) {
  await page.getByRole("link", { name: "Set it up" }).click();
  await page.getByRole("button", { name: /^Google/ }).click();
  await page.getByRole("link", { name: /^Continue as/ }).click();
  await page.getByRole("link", { name: "Open my first brief" }).click();
  const brief = page.getByRole("article", { name: /^Brief/ });
  await expect(brief).toContainText(/Sam\..*messages need you/);

  await brief.getByRole("listitem").first().getByRole("button").first().click();
  await press(page, "Draft a reply");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Duet asks for your decision in the main chat.")).toBeAttached();

  // A notification opens the inbox, where the second tap needs no scrolling.
  const sent = (await deployment.sentMail()).length;
  await page.goto(`${deployment.url}/inbox`);
  await expect(page.getByRole("button", { name: "Allow once" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Allow once" })).toBeInViewport({ ratio: 1 });
  await press(page, "Allow once");
  await expect.poll(() => deployment.sentMail()).toHaveLength(sent + 1);

  await page.goto(deployment.url);
  await press(page, "Dictate");
  await expect(page.getByRole("alert")).toContainText("The microphone is blocked.");
  await page.context().grantPermissions(["microphone"]);
  await press(page, "Try again");
  await expect(page.getByPlaceholder("Listening…")).toBeVisible();
  // There has to be some sound to send.
  await page.waitForTimeout(500);
  // Enter ends the dictation, and does not send the typed half.
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("Now:");
  await box.press("Enter");
  await expect(box).toHaveValue("Now: Start a task");

  const spoken = page.waitForResponse("**/api/speech/sound");
  await page.getByRole("button", { name: "Read aloud" }).last().click();
  expect((await spoken).ok()).toBe(true);
  await expect(page.getByRole("button", { name: "End the reading" })).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
}
