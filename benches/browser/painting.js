// Painting a large Merge grid: how soon a click has its new minimum, with no slowing down.

import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { atMost, heading } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */

const CLICKS = 41;

/**
 * Resolves to the times from the next press until the page holds its minimum, and until the end of
 * the frame that shows it. It runs in the page.
 * @param {Element} headline which is emptied by an edit, even one that leaves the minimum as it is
 * @returns {{ done: Promise<number[]> }}
 */
function timeNextMinimum(headline) {
  let start = 0;
  const note = (/** @type {Event} */ { timeStamp }) => {
    start = timeStamp;
  };
  addEventListener("pointerdown", note, { capture: true, once: true });
  const done = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!headline.textContent) return;
      observer.disconnect();
      const held = performance.now() - start;
      requestAnimationFrame(() => setTimeout(() => resolve([held, performance.now() - start])));
    }).observe(headline, { childList: true, subtree: true, characterData: true });
  });
  return { done };
}

/**
 * Fills the grid from a fixed seed.
 * @param {Page} page
 * @param {number} percent
 */
async function fill(page, percent) {
  await page.locator(".toolbar .menu > button").click();
  await page.locator(".board-menu input[type=range]").fill(String(percent));
  await page.getByRole("button", { name: "Random fill" }).evaluate((button) => {
    const { random } = Math;
    Math.random = () => 0.5;
    button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    Math.random = random;
  });
  await page.keyboard.press("Escape");
  await page.waitForTimeout(3000);
}

/**
 * @param {Page} page
 * @param {string} work
 */
async function timeClicks(page, work) {
  const canvas = page.locator("canvas");
  const { x = 0, y = 0, width = 0, height = 0 } = (await canvas.boundingBox()) ?? {};
  const span = 0.8 * Math.min(width, height);
  /** @type {number[][]} */
  const rounds = [];
  for (let click = 1; click <= CLICKS; click++) {
    const timing = await page.locator(".result .headline").evaluateHandle(timeNextMinimum);
    // Two irrational steps spread the clicks over the board.
    const offset = (/** @type {number} */ step) => span * (((click * step) % 1) - 0.5);
    await page.mouse.move(x + width / 2 + offset(0.754878), y + height / 2 + offset(0.56984));
    // The measuring is itself script in the page, so it keeps clear of the click on both sides.
    await page.waitForTimeout(100);
    await page.mouse.down();
    await page.waitForTimeout(150);
    await page.mouse.up();
    rounds.push(await timing.evaluate(({ done }) => done));
  }
  const ranked = (/** @type {number} */ which, /** @type {number} */ share) =>
    rounds.map((times) => times[which] ?? 0).sort((a, b) => a - b)[Math.floor(share * CLICKS)] ?? 0;
  const [most, drawn] = [ranked(0, 0.9), ranked(1, 0.5)].map(Math.round);
  atMost(work, ranked(0, 0.5), " ms", 16, `nine in ten within ${most} ms; drawn after ${drawn} ms`);
}

/** @param {import("@playwright/test").Browser} browser */
export async function measurePainting(browser) {
  const site = await serve(join(root, "dist"));
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: "block",
  });
  await page.goto(site.url);
  await page.click("#tab-merge");
  await page.locator(".toolbar .menu > button").click();
  await page.getByLabel("Size (rows x columns)").fill("1000x1000");
  await page.getByRole("button", { name: "Resize" }).click();
  await page.getByRole("application", { name: /1,000 rows/ }).waitFor();
  heading();
  for (const view of ["whole", "zoomed in"]) {
    for (const percent of [90, 97, 99]) {
      await fill(page, percent);
      await timeClicks(page, `The minimum after a click, 1000×1000, ${percent}% black, ${view}`);
    }
    for (let doubling = 0; doubling < 5; doubling++) await page.locator("canvas").press("+");
  }
  await page.close();
  site.close();
}
