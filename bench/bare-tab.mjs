// A tab that Playwright does not drive. Its scripts and inspectors run on the page's own thread, and so count as the page's time.
import { setTimeout as sleep } from "node:timers/promises";

const QUIET = { forMs: 200, cpuSeconds: 0.02, tries: 50 };

/** With an empty cache. `token` goes with each call to the API. */
export async function openBareTab(browser, token) {
  const root = await browser.newBrowserCDPSession();
  const { browserContextId } = await root.send("Target.createBrowserContext");
  const { targetId } = await root.send("Target.createTarget", { url: "about:blank", browserContextId });
  const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: false });

  const calls = [];
  const post = (call) => root.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify(call) });
  const send = (method, params) =>
    new Promise((resolve, reject) => post({ id: calls.push({ resolve, reject }), method, params }).catch(reject));
  root.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result, error, method, params } = JSON.parse(message);
    if (id) return error ? calls[id - 1].reject(new Error(error.message)) : calls[id - 1].resolve(result);
    if (method !== "Fetch.requestPaused") return;
    const all = { ...params.request.headers, authorization: `Bearer ${token}` };
    const headers = Object.entries(all).map(([name, value]) => ({ name, value }));
    // The tab may have closed meanwhile.
    send("Fetch.continueRequest", { requestId: params.requestId, headers }).catch(() => {});
  });
  if (token) await send("Fetch.enable", { patterns: [{ urlPattern: "*/api/*" }] });

  const cpuSeconds = async () =>
    (await root.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return {
    send,
    /** An empty cache takes a new window, and Chromium works for a second on that window's own toolbar. */
    async waitUntilQuiet() {
      for (let tries = 0; tries < QUIET.tries; tries++) {
        const before = await cpuSeconds();
        await sleep(QUIET.forMs);
        if (Math.abs((await cpuSeconds()) - before) <= QUIET.cpuSeconds) return;
      }
    },
    close: () => root.send("Target.disposeBrowserContext", { browserContextId }),
  };
}
