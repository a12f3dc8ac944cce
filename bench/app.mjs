// Drives the web app for src/workloads/app.rs, which gives the job in JOB and reads the figures from standard output.
import { gzipSync } from "node:zlib";
import { chromium } from "./peers/node_modules/playwright-core/index.mjs";
import { openBareTab } from "./bare-tab.mjs";

const job = JSON.parse(process.env.JOB);
const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };
const PIXELS_A_FRAME = 600;
const STUCK_FRAMES = 1200;

const browser = await chromium.launch({ executablePath: job.chromium });
try {
  console.log(JSON.stringify(await { brief, thread, audit }[job.what]()));
} finally {
  await browser.close();
}

/** The median load. The one before them has the brief posted, as the morning's schedule would. */
async function brief() {
  const loads = [];
  for (let load = 0; load <= job.count; load++) loads.push(await openBrief());
  const median = (column) => loads.slice(1).map((load) => load[column]).sort((a, b) => a - b)[Math.floor(job.count / 2)];
  return [median(0), median(1)];
}

/** All the script and style that were asked for until the brief was painted, and how long that took. */
async function openBrief() {
  const tab = await openBareTab(browser, job.token);
  await tab.send("Emulation.setDeviceMetricsOverride", { ...PHONE, deviceScaleFactor: 1, mobile: false });
  await tab.send("Page.enable");
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `window.painted = new Promise(${watchForBrief})` });
  await tab.waitUntilQuiet();
  await tab.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.send("Page.navigate", { url: job.url });
  const { result } = await tab.send("Runtime.evaluate", { expression: "painted", awaitPromise: true, returnByValue: true });
  const painted = result.value;
  await tab.close();
  if (!painted) throw new Error("The brief never showed.");
  let bytes = 0;
  for (const file of new Set(painted.files.filter((name) => /\.(js|css)$/.test(name)))) {
    bytes += gzipSync(await (await fetch(file)).arrayBuffer()).length;
  }
  return [bytes / 1000, painted.ms];
}

/** Runs in the page. The time is Chromium's own, of the frame that showed the first mail's subject. */
function watchForBrief(resolve) {
  const changes = new MutationObserver(() => {
    const subject = document.querySelector("article[aria-label^=Brief] li button > span");
    if (!subject) return;
    changes.disconnect();
    subject.setAttribute("elementtiming", "brief");
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    new PerformanceObserver((list) => resolve({ ms: list.getEntries()[0].renderTime, files })).observe({ type: "element" });
  });
  changes.observe(document, { childList: true, subtree: true });
  setTimeout(resolve, 60_000);
}

/** From the last message back to the first. */
async function thread() {
  const page = await browser.newPage({ viewport: DESKTOP });
  await page.goto(`${job.url}/channel/long`);
  const messages = page.getByRole("region", { name: "Messages" });
  await messages.getByText(`turn ${job.count / 2 - 1}.`).waitFor();
  await page.evaluate(() => {
    window.isDone = (view) => view.scrollTop === 0 && view.textContent.includes("turn 0.");
  });
  return longestTask(messages, -PIXELS_A_FRAME);
}

/** Down through `count` rows. */
async function audit() {
  const page = await browser.newPage({ viewport: DESKTOP });
  await page.goto(`${job.url}/admin/audit`);
  const events = page.getByRole("list", { name: "Events" });
  await events.getByRole("listitem").first().waitFor();
  await events.evaluate((list, rows) => {
    const depth = rows * list.querySelector("[role=listitem]").offsetHeight;
    window.isDone = (view) => view.scrollTop >= depth;
  }, job.count);
  return longestTask(page.locator("main .overflow-y-auto").first(), PIXELS_A_FRAME);
}

/** Scrolls at each frame until the page's `isDone`, and reads the longest task of its main thread from a trace. */
async function longestTask(scroller, pixels) {
  const page = scroller.page();
  await page.evaluate(() => new Promise((settled) => requestIdleCallback(settled, { timeout: 5000 })));
  const session = await page.context().newCDPSession(page);
  const tasks = [];
  let main;
  session.on("Tracing.dataCollected", ({ value }) => {
    for (const { name, pid, tid, dur, tdur } of value) {
      if (name === "scrolling") main = `${pid} ${tid}`;
      else if (name === "ThreadControllerImpl::RunTask" && dur > 500) tasks.push([`${pid} ${tid}`, dur / 1000, (tdur ?? 0) / 1000]);
    }
  });
  const traceConfig = { includedCategories: ["toplevel", "blink.user_timing"], traceBufferSizeInKb: 1 << 20 };
  await session.send("Tracing.start", { traceConfig });
  const frames = await scroller.evaluate(
    async (view, [pixels, limit]) => {
      performance.mark("scrolling");
      let frames = 0;
      for (let stuck = 0; !window.isDone(view); frames++) {
        const before = view.scrollTop;
        view.scrollBy(0, pixels);
        stuck = view.scrollTop === before ? stuck + 1 : 0;
        if (stuck > limit) throw new Error("The list stopped before its end.");
        await new Promise(requestAnimationFrame);
      }
      return frames;
    },
    [pixels, STUCK_FRAMES],
  );
  const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await session.send("Tracing.end");
  if ((await ended).dataLossOccurred) throw new Error("The trace lost some tasks.");
  const own = tasks.filter(([thread]) => thread === main);
  if (own.length === 0) throw new Error("The trace holds no task of the page.");
  const longest = (column) => own.reduce((most, task) => Math.max(most, task[column]), 0);
  console.error(`  ${frames} frames. By CPU time alone, the longest task took ${longest(2).toFixed(1)} ms.`);
  return [longest(1)];
}
