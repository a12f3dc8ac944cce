import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import type { Approval } from "../../src/api/schema";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const BIN_DIR = process.env.OPENDUET_BIN_DIR ?? join(REPOSITORY, "target/debug");
const START_TIMEOUT_MS = 120_000;
/** All that is taken from the environment, so that a developer's own keys and database never reach a test. */
const INHERITED = ["PATH", "HOME", "DOCKER_HOST", "OPENDUET_COMPUTER_BASE_IMAGE"];

type ToolReply = { text?: string; approval?: Approval; rule?: string };
export type SentMail = { to: string[]; cc: string[]; subject: string; body: string };

/** OpenDuet as a user starts it, through scripts/start.sh, with its own ports and data directory. */
export class Deployment {
  readonly url: string;
  /** The test kit's Google, model and shop. */
  readonly fakesUrl: string;
  /** Everything that its processes have printed. */
  output = "";
  private readonly dataDir = mkdtempSync(join(tmpdir(), "openduet-e2e-"));
  private readonly env: NodeJS.ProcessEnv;
  private readonly children: ChildProcess[] = [];

  static async create(): Promise<Deployment> {
    const [port, fakesPort] = await Promise.all([freePort(), freePort()]);
    return new Deployment(port, fakesPort);
  }

  private constructor(port: number, fakesPort: number) {
    this.url = `http://127.0.0.1:${port}`;
    this.fakesUrl = `http://127.0.0.1:${fakesPort}`;
    this.env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      APP_PORT: String(port),
      OPENDUET_DEMO_PORT: String(fakesPort),
      OPENDUET_BIN_DIR: BIN_DIR,
      OPENDUET_DATA_DIR: this.dataDir,
      OPENDUET_ENV_FILE: "/dev/null",
      OPENDUET_COMPUTER: "docker",
    };
  }

  async startDemo(more: NodeJS.ProcessEnv = {}): Promise<void> {
    // The fakes are ready once they have connected the mailbox to a running server.
    await this.run(`${this.fakesUrl}/__fake/ready`, "scripts/start.sh", ["--demo"], more);
  }

  /** A first start without --demo. Only Google's address differs from a real one. */
  async startFresh(): Promise<void> {
    const fakes = ["--port", new URL(this.fakesUrl).port];
    await this.run(`${this.fakesUrl}/__fake/ready`, join(BIN_DIR, "openduet-demo"), fakes);
    await this.run(`${this.url}/readyz`, "scripts/start.sh", [], { OPENDUET_FAKE_GOOGLE_URL: this.fakesUrl });
  }

  /** A start with the default tenant package, in which these files are replaced. */
  async startWithTenant(files: Record<string, string>, more: NodeJS.ProcessEnv = {}): Promise<void> {
    const folder = join(this.dataDir, "tenant");
    cpSync(join(REPOSITORY, "tenants/openduet"), folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const settings = { TENANT_PACKAGE_DIR: folder, OPENBOT_SINGLE_USER: "true", ...more };
    await this.run(`${this.url}/readyz`, "scripts/start.sh", [], settings);
  }

  /** `kill -9` of the demo's server, which takes its start script down too. */
  async killDemoServer(): Promise<void> {
    const [pid] = readdirSync(join(this.dataDir, "demo/running"));
    process.kill(Number(pid), "SIGKILL");
    await Promise.all(this.children.map(ended));
  }

  /** A call as the main bot would make it, for the single user. */
  async callTool(tool: string, args: object = {}, threadId?: string): Promise<ToolReply> {
    const body = JSON.stringify({ arguments: args, threadId });
    const headers = { "content-type": "application/json" };
    return (await fetch(`${this.url}/api/bots/openduet/tools/${tool}`, { method: "POST", headers, body })).json();
  }

  /** All that the model would read of a thread. */
  async threadText(id: string): Promise<string> {
    return (await fetch(`${this.url}/api/threads/${id}/messages`)).text();
  }

  async sentMail(): Promise<SentMail[]> {
    return (await fetch(`${this.fakesUrl}/__fake/sent`)).json();
  }

  async orders(): Promise<unknown[]> {
    return (await fetch(`${this.fakesUrl}/site/__orders`)).json();
  }

  async remove(): Promise<void> {
    for (const child of this.children) child.kill();
    await Promise.all(this.children.map(ended));
    execFileSync("scripts/stop.sh", { cwd: REPOSITORY, env: this.env, stdio: "pipe" });
    rmSync(this.dataDir, { recursive: true });
    const docker = (...args: string[]) => execFileSync("docker", args, { encoding: "utf8" });
    for (const name of [this.dataDir, `${this.dataDir}/demo`]) {
      const volumes = docker("volume", "ls", "--quiet", "--filter", `label=openduet.deployment=${name}`);
      for (const volume of volumes.match(/\S+/g) ?? []) docker("volume", "rm", volume);
    }
  }

  private async run(readyUrl: string, program: string, args: string[], env = {}): Promise<void> {
    const child = spawn(program, args, { cwd: REPOSITORY, env: { ...this.env, ...env } });
    this.children.push(child);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
    const settled = async () => child.exitCode !== null || (await fetch(readyUrl).catch(() => undefined))?.ok;
    await expect.poll(settled, { timeout: START_TIMEOUT_MS }).toBe(true);
    expect(child.exitCode, this.output).toBeNull();
  }
}

async function ended(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null) await once(child, "exit");
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
