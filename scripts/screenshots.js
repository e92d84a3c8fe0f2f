// `npm run screenshots`: takes the manual's pictures, and the site's own, from the built site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setUpChromium } from "./lib/browsers.js";
import { ICONS, PREVIEW } from "./lib/install.js";
import { loadSolver } from "./lib/library.js";
import { buildSite, setUp } from "./lib/setup.js";
import { root, say } from "./lib/shell.js";

setUp();
await setUpChromium();
buildSite();
const { chromium } = await import("@playwright/test");
const { chromiumOptions, serve } = await import("./lib/serve.js");

const site = await serve(join(root, "dist"));
const browser = await chromium.launch(chromiumOptions());
const LAPTOP = { viewport: { width: 1180, height: 680 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
let page = await browser.newPage(LAPTOP);

/** @param {...string} names */
async function press(...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/**
 * @param {string} name
 * @param {string} text what is on the page once it is ready
 */
async function shoot(name, text) {
  await page.getByText(text).first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(300);
  await page.screenshot({ path: join(root, "docs/images", `${name}.png`), animations: "disabled" });
  say(`Wrote docs/images/${name}.png`);
}

/** @param {string} board a picture's address */
async function drawSitePictures(board) {
  const sheet = await browser.newPage();
  const icon = readFileSync(join(root, "www/icon.svg"), "utf8");
  /** @type {(file: string, width: number, height: number, style: string, html: string) => Promise<unknown>} */
  const draw = async (file, width, height, style, html) => {
    await sheet.setViewportSize({ width, height });
    await sheet.setContent(
      `<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:center;${style}">${html}`,
    );
    return sheet.screenshot({ path: join(root, "www/pictures", file) });
  };
  // A home screen cuts an icon to its own shape, so the colour goes to the edges.
  for (const { file, side } of ICONS)
    await draw(file, side, side, "background:#1a5cc8", `<div style="width:72%">${icon}</div>`);
  const name = `<div style="font:700 84px system-ui"><div style="width:130px">${icon}</div>${await page.title()}</div>`;
  await draw(
    PREVIEW.file,
    PREVIEW.width,
    PREVIEW.height,
    "background:#f6f5f1;color:#1c1f24;gap:30px",
    `${name}<img src="${board}" style="width:580px;height:580px;object-fit:cover">`,
  );
  await sheet.close();
}

/** A made-up class at the first lesson. Each pupil gets so far, and goes wrong in the next task. */
async function madeUpHandIns() {
  const core = await loadSolver();
  /** @type {{ assignment: { tasks: { question?: unknown }[] } }} */
  const { assignment } = core.lessons()[0];
  const solved = { Badger: 8, Fox: 5, Hedgehog: 10, Otter: 7, Owl: 8, Squirrel: 2 };
  const codes = Object.entries(solved).map(([name, count]) => {
    const attempts = assignment.tasks
      .slice(0, count)
      .map((task) => core.worked(task, "chess").attempt);
    if (count < 8)
      attempts.push(assignment.tasks[count]?.question ? { pasted: "1" } : { program: "FORWARD 1" });
    return core.code({ handIn: { name, assignment, attempts } });
  });
  return codes.join("\n");
}

await page.goto(site.url);
await press("Examples", "Both greedy rules lose", "Optimize");
await shoot("king", "This saves");

await page.getByRole("tab", { name: "Knight" }).click();
await press("Solve", "The tour as tables", "Go to the end");
await shoot("knight", "27,241,112");

await page.getByRole("slider", { name: "Move" }).fill("23");
await page.waitForTimeout(300);
const board = await page
  .getByRole("application")
  .evaluate((canvas) => /** @type {any} */ (canvas).toDataURL());
await drawSitePictures(board);

await page.getByRole("tab", { name: "Merge" }).click();
await press("Examples", "A diamond", "Why?");
await shoot("merge", "forced +");

await page.setViewportSize({ width: 1280, height: 760 });
await page.getByRole("tab", { name: "Knight" }).click();
await page.getByRole("combobox", { name: "Method" }).selectOption({ label: "My program" });
await press("Start from", "Warnsdorff's rule");
await page.getByText("The program makes a whole tour").waitFor();
await page.getByRole("radio", { name: "Line" }).check();
await page.getByRole("slider", { name: "Step" }).fill("1112");
await page.locator(".panel").evaluate((panel) => panel.scrollTo(0, 0));
await shoot("program", "fewest =");
await page.setViewportSize(LAPTOP.viewport);

await press("Settings");
await page.getByRole("textbox", { name: "Public address" }).fill("school.example/boardwalk");
await press("Close", "Teach");
await shoot("teach-lessons", "Lesson 2");
await page.getByRole("button", { name: "Get the link" }).first().click();
await press("QR code");
await shoot("teach-link", "Pupils see it in");
await press("Close");
await page.getByRole("radio", { name: "Grade" }).check();
await page.getByRole("textbox", { name: "Hand-ins" }).fill(await madeUpHandIns());
await press("Add these");
await page.getByRole("table").evaluate((table) => table.scrollIntoView({ block: "center" }));
await shoot("grade", "hand-ins graded");

page = await browser.newPage(PHONE);
await page.goto(`${site.url}#course1-sequences`);
await page.getByRole("textbox").fill("Owl");
await press("Start", "Task 2: not begun", "TORIGHT", "One more", "One more");
await page.evaluate(() => scrollTo(0, 0));
await shoot("pupil-task", "Correct");
await press("Hand in");
await shoot("pupil-hand-in", "Copy my hand-in");

await page.goto(site.url);
await press("Play", "King, level 1: not solved", "FORWARD", "FORWARD", "Run");
await shoot("challenge", "You did it!");

await browser.close();
site.close();
