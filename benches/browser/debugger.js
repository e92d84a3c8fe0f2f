// The debugger: how soon it reaches any step of the textbook's search, and in how much memory.

import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { atMost, heading } from "./table.js";

const JUMPS = 60;

/** Keeps hold of the memory of the wasm on the page's own thread. It runs in the page. */
function noteMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /** @param {[WebAssembly.Module, WebAssembly.Imports]} given */
    async instantiate(...given) {
      const instance = await instantiate(...given);
      Object.assign(globalThis, { memory: instance.exports.memory });
      return instance;
    },
  });
}

/**
 * The milliseconds from moving the slider to the step being shown. It runs in the page.
 * @param {HTMLInputElement} slider
 * @param {number} share
 */
async function timeJump(slider, share) {
  const calls = () => document.querySelector(".calls")?.textContent;
  const [before, start] = [calls(), performance.now()];
  slider.valueAsNumber = Math.floor(share * Number(slider.max));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (calls() === before);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** @param {import("@playwright/test").Browser} browser */
export async function measureDebugger(browser) {
  const site = await serve(join(root, "dist"));
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(noteMemory);
  await page.goto(site.url);
  await page.click("#tab-knight");
  await page.getByLabel("Method").selectOption("program");
  await page.getByRole("button", { name: "Start from" }).click();
  await page.getByRole("button", { name: "Backtracking", exact: true }).click();
  await page.getByText("27,241,112").waitFor({ timeout: 120_000 });
  heading();
  for (const stride of ["Line", "Move"]) {
    await page.getByRole("radio", { name: stride }).check();
    const times = [];
    // The golden ratio spreads the jumps over the run, each far from the last.
    for (let jump = 1; jump <= JUMPS; jump++)
      times.push(await page.getByRole("slider").evaluate(timeJump, (jump * 0.618034) % 1));
    const median = `median ${Math.round(times.sort((a, b) => a - b)[JUMPS / 2] ?? 0)} ms`;
    atMost(
      `Jumping by ${stride.toLowerCase()}, the slowest of ${JUMPS}`,
      Math.max(...times),
      " ms",
      100,
      median,
    );
  }
  const bytes = await page.evaluate(() => Reflect.get(globalThis, "memory").buffer.byteLength);
  atMost("The page's wasm memory, with every checkpoint", bytes / 2 ** 20, " MiB", 64);
  await page.close();
  site.close();
}
