// MCP servers built on the official SDKs, on one free port, whose address it prints.
//   /everything   server-everything, which speaks 2025-11-25, with sessions
//   /current      the current SDK, refusing anything older than 2026-07-28
//   /keyed        the same behind a key
//   /oauth        the same behind oidc-provider, when started with the argument `oauth`
//   /silent       accepts a request and never answers
//   /control      POST changes how they behave; either verb reports the calls so far
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";

const state = { description: "Finds a deal.", more: 0, fault: null, calls: [] };
const sessions = new Map();
const staleTokens = new Set();
const object = (properties) => ({ type: "object", properties });
const text = (text) => ({ content: [{ type: "text", text }] });
const never = () => new Promise(() => {});

const tools = () => [
  {
    name: "find",
    description: state.description,
    inputSchema: object({ query: { type: "string" } }),
    annotations: { readOnlyHint: true },
  },
  { name: "crm.createDeal", description: "Makes a deal.", inputSchema: object({ title: { type: "string" } }) },
  { name: "crm_createDeal", description: "Makes another.", inputSchema: { type: "object" } },
  { name: `${"long_".repeat(15)}a`, description: "Has 76 characters.", inputSchema: { type: "object" } },
  { name: `${"long_".repeat(15)}b`, description: "So has this.", inputSchema: { type: "object" } },
  {
    name: "configure",
    description: "Sets a mode.",
    inputSchema: { ...object({ "$.mode": { type: "string" }, tags: { type: "array" } }), required: ["$.mode"] },
  },
  { name: "either", description: "Takes one of two.", inputSchema: { type: "object", oneOf: [{}, {}] } },
  ...Array.from({ length: state.more }, (_, n) => ({ name: `more${n}`, inputSchema: { type: "object" } })),
];

function current({ authInfo }) {
  const server = new Server({ name: "crm", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: tools() }));
  server.setRequestHandler("tools/call", ({ params: { name, arguments: given } }) => {
    const call = { name, arguments: given, as: authInfo?.clientId };
    state.calls.push(call);
    if (state.fault === "slow") return never();
    if (state.fault === "huge") return text("x".repeat(5 << 20));
    if (state.fault === "long") return text("x".repeat(200_000));
    if (state.fault === "error") return { ...text("No such deal"), isError: true };
    return text(JSON.stringify(call));
  });
  return server;
}
const handler = createMcpHandler(current, { legacy: "reject" });
const as = (clientId) => ({ authInfo: { token: "", scopes: [], clientId } });

async function everything(request) {
  const id = request.headers.get("mcp-session-id");
  if (id && !sessions.has(id)) return new Response("Session not found", { status: 404 });
  const { method, params } = request.method === "POST" ? await request.clone().json() : {};
  if (method === "tools/call") state.calls.push({ name: params.name });
  if (method === "tools/call" && state.fault === "restart") {
    Object.assign(state, { fault: null });
    sessions.clear();
    return new Response(": started\n\n", { headers: { "content-type": "text/event-stream" } });
  }
  if (id) return sessions.get(id).handleRequest(request);
  const sdk = await import("@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js");
  const app = await import("@modelcontextprotocol/server-everything/dist/server/index.js");
  const transport = new sdk.WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await app.createServer().server.connect(transport);
  return transport.handleRequest(request);
}

async function route(request) {
  const { pathname } = new URL(request.url);
  if (pathname === "/control") {
    const { forgetSessions, revokeGrants, ...change } = request.method === "POST" ? await request.json() : {};
    if (forgetSessions) sessions.clear();
    if (revokeGrants) await authority.revokeGrants();
    return Response.json({ ...Object.assign(state, change), authority: authority?.report() });
  }
  if (state.fault === "scope") {
    const challenge = 'Bearer error="insufficient_scope", scope="deals:write"';
    return new Response("", { status: 403, headers: { "www-authenticate": challenge } });
  }
  if (state.fault === "busy") return new Response("", { status: 429, headers: { "retry-after": "90" } });
  if (pathname === "/silent") return never();
  if (pathname === "/everything") return everything(request);
  if (pathname === "/current") return handler.fetch(request);
  if (pathname === "/keyed") {
    const key = request.headers.get("x-api-key") ?? request.headers.get("authorization")?.replace("Bearer ", "");
    return key?.startsWith("good-") ? handler.fetch(request, as(key)) : new Response("", { status: 401 });
  }
  if (pathname === "/about-oauth") {
    const [resource, scopes_supported] = [`${base}/oauth`, ["deals"]];
    return Response.json({ resource, authorization_servers: [authority.issuer], scopes_supported });
  }
  if (pathname === "/oauth") {
    const token = request.headers.get("authorization");
    if (state.fault === "stale") {
      staleTokens.add(token);
      state.fault = null;
    }
    const account = !staleTokens.has(token) && (await authority.accountOf(token));
    const headers = { "www-authenticate": `Bearer resource_metadata="${base}/about-oauth"` };
    return account ? handler.fetch(request, as(account)) : new Response("", { status: 401, headers });
  }
  return new Response("", { status: 404 });
}

const listener = createServer(getRequestListener(route));
await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
const base = `http://127.0.0.1:${listener.address().port}`;
const authority =
  process.argv[2] === "oauth" ? await (await import("./mcp_authority.mjs")).start(`${base}/oauth`) : undefined;
console.log(base);
