// Adds one example's agent to a running demo as a bot, and checks what works. See try-frameworks.sh.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;
const [app, example, endpoint] = process.argv.slice(2);

async function api(method, path, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${app}/api${path}`, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  assert(response.ok, text);
  return text && JSON.parse(text);
}

class Thread {
  id = randomUUID();
  #seen = 0;

  constructor(botId) {
    this.botId = botId;
  }

  /** The scripted model calls the tool, and then repeats its result. */
  call(tool, args) {
    return this.say(`!call ${tool} ${JSON.stringify(args)}`);
  }

  async say(text) {
    const { seq } = await api("POST", `/threads/${this.id}/messages`, { botId: this.botId, text });
    return this.#outcome(seq);
  }

  async answer({ card }, decision, note) {
    assert(card, "No card was raised");
    await api("POST", `/approvals/${card.id}`, { decision, note });
    return this.#outcome(0);
  }

  /** What came of the runs up to the one that read the entry `read`. */
  async #outcome(read) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
      const { items } = await api("GET", `/threads/${this.id}/entries?before=201`);
      const entries = items.filter(({ seq }) => seq > this.#seen).map(({ entry }) => entry);
      if (entries.at(-1)?.type !== "ended" || entries.at(-1).read < read) continue;
      this.#seen = items.at(-1).seq;
      for (const { outcome } of entries) assert.notEqual(outcome?.type, "error", outcome?.message);
      const last = (type) => entries.findLast((entry) => entry.type === type);
      return { text: last("reply")?.text ?? "", card: last("asked")?.approval, result: last("result")?.result };
    }
    assert.fail("The run did not end");
  }
}

const ROOM = { room: "Harbour" };
const OFFERED = {
  async "an offered tool"(thread) {
    const { text, result } = await thread.call("list_routines", {});
    assert.equal(result?.status, "done");
    assert.match(text, /^list_routines said:/);
  },
  async "an offered tool that waits on a card"(thread) {
    const paused = await thread.call("ask_person", { question: "Which day?" });
    assert.match((await thread.answer(paused, "handled", "Tuesday")).text, /^ask_person said: .*Tuesday/s);
  },
};
const OWN = {
  async "a tool of its own"(thread) {
    const { text } = await thread.call("days_between", { start: "2027-01-01", end: "2027-02-12" });
    assert.match(text, /^days_between said: .*42/s);
  },
  async "an interrupt, allowed"(thread) {
    assert.match((await thread.answer(await thread.call("book_room", ROOM), "allow_once")).text, /Booked Harbour/);
  },
  async "an interrupt, refused"(thread) {
    assert.doesNotMatch((await thread.answer(await thread.call("book_room", ROOM), "deny")).text, /Booked/);
  },
  async "an interrupt, passed over"(thread) {
    assert((await thread.call("book_room", ROOM)).card, "No card was raised");
    assert.match((await thread.say("Never mind")).text, /scripted demo/);
  },
};

async function tryKind(kind) {
  // All of them, since a framework may fail on any one's schema.
  const tools = (await api("GET", "/tools")).items.map(({ toolRef }) => toolRef);
  // Some load their libraries at the first run, which can outlast a test.
  await api("POST", "/remote-agents/test", kind);
  const name = `${example} as ${kind.type}`;
  const thread = new Thread((await api("POST", "/bots", { name, roleDescription: "Plans.", kind, tools })).id);
  const checks = {
    async "the test of its address"() {
      const { works, text } = await api("POST", "/remote-agents/test", kind);
      assert(works, text);
      assert.match(text, /scripted demo/);
    },
    ...OFFERED,
    // That recipe's flow has no tools of its own.
    ...(example === "crewai" ? {} : OWN),
    async "a message after all that"() {
      assert.match((await thread.say("Hello")).text, /scripted demo/);
    },
  };
  for (const [what, check] of Object.entries(checks)) {
    const fault = await check(thread).catch((error) => error);
    console.log(`${fault ? "FAILED" : "ok    "} ${name}: ${what}${fault ? `\n${fault.message}` : ""}`);
    if (fault) process.exitCode = 1;
  }
}

if (example === "mastra") await tryKind({ type: "remote-mastra", endpoint });
await tryKind({ type: "remote-ag-ui", endpoint: example === "mastra" ? `${endpoint}ag-ui` : endpoint });
