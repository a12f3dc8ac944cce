// A Mastra agent that OpenDuet can use as a bot: at / as `remote-mastra`, or at /ag-ui as `remote-ag-ui`.
import { MastraAgent } from "@ag-ui/mastra";
import { serve } from "@hono/node-server";
import { Mastra } from "@mastra/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { MastraServer } from "@mastra/hono";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";

const DAY_MS = 86_400_000;
const { OPENAI_MODEL, OPENAI_BASE_URL, OPENAI_API_KEY, PORT = 8000 } = process.env;

const days_between = createTool({
  id: "days_between",
  description: "Count the days from one ISO date to another.",
  inputSchema: z.object({ start: z.string(), end: z.string() }),
  execute: async ({ start, end }) => (Date.parse(end) - Date.parse(start)) / DAY_MS,
});

const book_room = createTool({
  id: "book_room",
  description: "Book a meeting room. OpenDuet shows the person a card first.",
  inputSchema: z.object({ room: z.string() }),
  requireApproval: true,
  execute: async ({ room }) => `Booked ${room}.`,
});

const planner = new Agent({
  id: "planner",
  name: "Planner",
  instructions: "You help with planning.",
  model: { id: `openai/${OPENAI_MODEL}`, url: OPENAI_BASE_URL, apiKey: OPENAI_API_KEY },
  tools: { days_between, book_room },
});

const app = new Hono();
await new MastraServer({ app, mastra: new Mastra({ agents: { planner } }) }).init();

app.post("/ag-ui", async (context) => {
  const input = await context.req.json();
  const events = new MastraAgent({ agent: planner, resourceId: input.threadId }).run(input);
  return streamSSE(context, async (stream) => {
    let written = Promise.resolve();
    await events.forEach((event) => (written = written.then(() => stream.writeSSE({ data: JSON.stringify(event) }))));
    await written;
  });
});

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(PORT) }, ({ port }) =>
  console.log(`Listening on http://127.0.0.1:${port}`),
);
