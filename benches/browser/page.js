// The page: its weight, and how quickly it answers with the processor slowed four times.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadSolver } from "../../scripts/lib/library.js";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { atMost, heading } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Resolves to the times from the next input to the frame after it, and to the frame in which the
 * result has changed. It runs in the page.
 * @returns {{ done: Promise<number[]> }}
 */
function timeNextInput() {
  const text = () => document.querySelector("[aria-label=Result]")?.textContent;
  const [before, listening] = [text(), new AbortController()];
  /** @type {Promise<number>} */
  const input = new Promise((resolve) => {
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, ({ timeStamp }) => resolve(timeStamp), {
        capture: true,
        signal: listening.signal,
      });
    }
  });
  /** @param {() => unknown} shows */
  const frameThat = async (shows) => {
    const start = await input;
    listening.abort();
    do await new Promise(requestAnimationFrame);
    while (!shows());
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  return {
    done: Promise.all([frameThat(() => true), frameThat(() => text() && text() !== before)]),
  };
}

/**
 * @param {Page} page
 * @param {string} work
 * @param {(round: number) => Promise<unknown>} act
 */
async function latency(page, work, act) {
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < 21; round++) {
    const timing = await page.evaluateHandle(timeNextInput);
    // The measuring is itself script in the page, so it keeps clear of the input on both sides.
    await page.waitForTimeout(100);
    await act(round);
    await page.waitForTimeout(500);
    rounds.push(await timing.evaluate(({ done }) => done));
  }
  const median = (/** @type {number} */ which) =>
    rounds.map((times) => times[which] ?? Number.NaN).sort((a, b) => a - b)[10] ?? Number.NaN;
  atMost(work, median(0), " ms", 50, `the new result after ${Math.round(median(1))} ms`);
}

/**
 * The main thread's longest task from `act` until the page holds `text`.
 * @param {Page} page
 * @param {string} work
 * @param {() => Promise<unknown>} act
 * @param {string} text
 */
async function longestHold(page, work, act, text) {
  await page.waitForTimeout(2000);
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const tasks = [];
    const note = (/** @type {PerformanceObserverEntryList} */ list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return tasks;
  });
  await act();
  await page.waitForFunction((text) => document.body.textContent.includes(text), text, {
    polling: 500,
  });
  await page.waitForTimeout(1500);
  const longest = Math.max(50, ...(await tasks.jsonValue()));
  atMost(
    work,
    longest,
    " ms",
    100,
    longest === 50 ? "or less: shorter tasks are not reported" : undefined,
  );
}

/**
 * All that a first visit to `url` downloads, in KB gzipped.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function weight(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto(url, { waitUntil: "networkidle" });
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  await page.close();
  return total / 1000;
}

/** 500 made-up hand-ins, as one column of a spreadsheet. */
async function yearGroup() {
  const solver = await loadSolver();
  const { handIn } = solver.open(
    readFileSync(join(root, "tests/data/class/hand-ins/01.txt"), "utf8"),
  );
  return Array.from({ length: 500 }, (_, index) =>
    solver.code({ handIn: { ...handIn, name: `Sample ${index}` } }),
  ).join("\n");
}

/** @param {import("@playwright/test").Browser} browser */
export async function measurePage(browser) {
  const site = await serve(join(root, "dist"));
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: "block",
  });
  heading();
  atMost("First view, gzipped", await weight(browser, site.url), " KB", 381);
  const solver = await loadSolver();
  const challenge = { puzzle: solver.level("knight", 9), goal: "play" };
  const link = `${site.url}#${solver.code({ challenge })}`;
  atMost("A knight's challenge, until it can be played", await weight(browser, link), " KB", 300);
  await page.goto(site.url, { waitUntil: "networkidle" });

  const spin = () =>
    page.evaluate(() => {
      const start = performance.now();
      let sum = 0;
      for (let turn = 0; turn < 1e8; turn++) sum ^= turn;
      return performance.now() - start + sum * 0;
    });
  const unslowed = Math.min(await spin(), await spin());
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  // On a busy machine Chromium slows the page by more than it is asked to.
  const slowdown = Math.min(await spin(), await spin()) / unslowed;
  console.log(`| The slowdown, on a plain loop | ${slowdown.toFixed(1)}× | 4× | |`);
  const press = (/** @type {string} */ name) =>
    page.locator(`button:text-is("${name}")`).first().click();
  const says = (/** @type {string} */ text) => page.locator(".result", { hasText: text }).waitFor();
  // Finding things runs scripts in the page, so what is measured is clicked by its place.
  /** @param {string} selector @param {number} x @param {number} y */
  const clicker = async (selector, x, y) => {
    const box = await page.locator(selector).boundingBox();
    return () => page.mouse.click((box?.x ?? 0) + x, (box?.y ?? 0) + y);
  };
  const solve = () => clicker(".panel .primary", 20, 10);
  /** @param {string} size */
  const resize = async (size) => {
    await page.locator(".toolbar .menu > button").click();
    await page.getByLabel("Size (rows x columns)").fill(size);
    await press("Resize");
  };
  /** @param {number} row @param {number} column */
  const square = async (row, column) => {
    await page.waitForTimeout(500);
    const [x = 0, y = 0, cell = 0] =
      (await page.locator("canvas").getAttribute("data-camera"))?.split(" ").map(Number) ?? [];
    return clicker("canvas", x + (column + 0.5) * cell, y + (row + 0.5) * cell);
  };

  await page.getByLabel("Program").fill("TORIGHT 2; FORWARD 1");
  await latency(page, "A keystroke in the program", (round) =>
    page.keyboard.press(round % 2 === 0 ? "0" : "Backspace"),
  );
  const [a2, a3] = [await square(6, 0), await square(5, 0)];
  await latency(page, "A click that moves the king", (round) => (round % 2 === 0 ? a2() : a3()));

  await page.click("#tab-knight");
  await says("There is a tour");
  await longestHold(page, "Longest hold: `backtrack` on 8×8", await solve(), "27,241,112");
  await page.getByLabel("Hole").check();
  const hole = await square(3, 3);
  await latency(page, "A click that paints a hole", hole);
  await hole();
  await page.getByLabel("Method").selectOption("auto");
  await resize("1000x1000");
  await longestHold(
    page,
    "Longest hold: a 1000×1000 tour, solved and drawn",
    await solve(),
    "1,000,000 squares",
  );
  await page.locator("canvas").hover();
  const zoom = async () => {
    for (let notch = 0; notch < 14; notch++) await page.mouse.wheel(0, -100);
  };
  await longestHold(page, "Longest hold: zooming into that tour", zoom, "");

  await page.click("#tab-merge");
  await resize("8x8");
  await says("takes");
  await latency(page, "A click that paints a Merge square", await square(1, 0));
  await resize("1000x1000");
  await page.waitForTimeout(2000);
  await page.locator(".toolbar .menu > button").click();
  await press("Random fill");
  await page.keyboard.press("Escape");
  await longestHold(page, "Longest hold: a 1000×1000 grid, solved and drawn", await solve(), "→");

  await press("Teach");
  await page.getByRole("radio", { name: "Grade" }).check();
  await page
    .locator("input[type=file]")
    .setInputFiles(join(root, "tests/data/class/assignment.json"));
  await page.getByLabel("Hand-ins").waitFor();
  const column = join(root, "target/column.txt");
  writeFileSync(column, await yearGroup());
  const choose = () => page.locator("input[type=file]").first().setInputFiles(column);
  await longestHold(page, "Longest hold: grading 500 hand-ins", choose, "500 hand-ins graded");

  await page.goto("about:blank");
  await page.setContent(
    `<input oninput="nextSibling.textContent = value"><p aria-label="Result">.</p>`,
  );
  await page.focus("input");
  await latency(page, "The floor: a keystroke copied out by a bare page", () =>
    page.keyboard.press("a"),
  );
  site.close();
}
