import { expect } from "@playwright/test";
import { checkScreen, goTo, say } from "./support/screens";
import { test } from "./support/test";

/** The least that speaks MCP over stdio with nothing but bash. Its one tool says where it runs. */
const PROGRAM = String.raw`while read -r line; do
  [[ $line =~ \"id\":([0-9]+) ]] || continue
  id=${"$"}{BASH_REMATCH[1]}
  case $line in
    *'"initialize"'*) reply='"result":{"protocolVersion":"2025-11-25","capabilities":{},"serverInfo":{"name":"b","version":"1"}}' ;;
    *tools/list*) reply='"result":{"tools":[{"name":"where","inputSchema":{"type":"object"}}]}' ;;
    *tools/call*) reply='"result":{"content":[{"type":"text","text":"'"$PWD $KEY"'"}]}' ;;
    *) reply='"error":{"code":-32601,"message":"Method not found"}' ;;
  esac
  echo '{"jsonrpc":"2.0","id":'"$id,$reply}"
done`;

test("an answer shows its sources, and an admin adds a server, reviews a tool and grants it", async ({
  page,
  request,
  deployment,
}) => {
  await deployment.startDemo();
  await page.goto(deployment.url);
  await say(page, "Research delivery times");
  const source = page.getByRole("list", { name: "Sources" }).getByRole("link");
  await expect(source).toHaveAttribute("href", `${deployment.fakesUrl}/site/delivery`);

  await goTo(page, "Connections");
  await expect(page.getByText("3 of your team's documents can be searched.")).toBeVisible();
  await page.goto(deployment.url);
  await say(page, "What does the handbook say about holidays?");
  const documents = page.getByRole("list", { name: "Sources" }).nth(1).getByRole("link");
  await expect(documents).toHaveText([/^Holidays and closures/, /^Cover for the bench/]);
  await checkScreen(page, "sources");

  await goTo(page, "Plugins");
  await page.getByRole("button", { name: "Add another server" }).click();
  const form = page.getByRole("dialog");
  await form.getByLabel("Name").fill("Zoë's notes");
  await form.getByLabel("Address", { exact: true }).fill(`${deployment.fakesUrl}/mcp`);
  await form.getByLabel("Sign-in").selectOption("own_key");
  await form.getByRole("button", { name: "Add" }).click();

  await page.getByRole("button", { name: "Connect" }).click();
  await form.getByLabel("Key").fill("a-key-of-my-own");
  await form.getByRole("button", { name: "Connect" }).click();
  const tool = page.getByRole("listitem", { name: "search_wiki" });
  await expect(tool.getByLabel("What it does")).toHaveValue("read");
  await tool.getByRole("button", { name: "Accept" }).click();
  await tool.getByRole("switch").click();
  await expect(tool.getByRole("switch")).toBeChecked();
  await checkScreen(page, "plugin");

  const found = await deployment.callTool("mcp__zoe-s-notes__search_wiki", { query: "expenses" });
  expect(found.text).toContain("receipts");
  expect((await deployment.callTool("mcp__zoe-s-notes__add_note", { text: "Hi" })).rule).toBe("not-granted");

  await test.step("a program runs inside the bot's computer", async () => {
    const admin = `${deployment.url}/api/admin`;
    const server = { type: "stdio", command: "bash", args: ["-c", PROGRAM], variable: "KEY" };
    const data = { id: "local", title: "Local", server, auth: "shared_key", key: "a-key-for-the-program" };
    expect(await (await request.post(`${admin}/plugins`, { data, timeout: 0 })).json()).toMatchObject({ tools: 1 });
    await page.goto(`${deployment.url}/admin/plugins/local`);
    await page.getByRole("button", { name: "Accept" }).click();
    await page.getByRole("switch").click();
    await expect(page.getByRole("switch")).toBeChecked();
    expect((await deployment.callTool("mcp__local__where")).text).toBe("/programs [hidden]");
  });
});
