// `npm run bench`: runs every benchmark, or those named: king, knight, language, merge, wasm, debugger,
// painting, page.

import { rmSync } from "node:fs";
import { setUpChromium } from "./lib/browsers.js";
import { buildSite, setUp } from "./lib/setup.js";
import { attempt, say } from "./lib/shell.js";

const named = process.argv.slice(2);
const wanted = (/** @type {string} */ name) => named.length === 0 || named.includes(name);

setUp();
await setUpChromium();
buildSite();
const { chromium } = await import("@playwright/test");
const { chromiumOptions } = await import("./lib/serve.js");
const { measureDebugger } = await import("../benches/browser/debugger.js");
const { measurePage } = await import("../benches/browser/page.js");
const { measurePainting } = await import("../benches/browser/painting.js");
const { measureSolvers, peerTime } = await import("../benches/browser/solvers.js");

rmSync(peerTime, { force: true });
for (const name of ["king", "knight", "language", "merge"].filter(wanted)) {
  say(`cargo bench --bench ${name}`);
  if (!attempt(["cargo", "bench", "--quiet", "--bench", name])) process.exitCode = 1;
}
const browser = await chromium.launch(chromiumOptions());
say(`Chromium ${browser.version()}`);
if (wanted("wasm")) await measureSolvers(browser);
if (wanted("debugger")) await measureDebugger(browser);
if (wanted("painting")) await measurePainting(browser);
if (wanted("page")) await measurePage(browser);
await browser.close();
