// `npm run screenshots`: takes the manual's pictures, and the site's own, from the built site.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setUpChromium } from "./lib/browsers.js";
import { ICONS, PREVIEW } from "./lib/install.js";
import { buildSite, setUp } from "./lib/setup.js";
import { root, say } from "./lib/shell.js";

setUp();
await setUpChromium();
buildSite();
const { chromium } = await import("@playwright/test");
const { chromiumOptions, serve } = await import("./lib/serve.js");

const site = await serve(join(root, "dist"));
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1180, height: 680 } });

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

const madeUp = join(root, "tests/data/class");
await press("Teach");
await page.getByRole("radio", { name: "Grade" }).check();
await page.locator("input[type=file]").setInputFiles(join(madeUp, "assignment.json"));
const handIns = readdirSync(join(madeUp, "hand-ins")).map((name) => join(madeUp, "hand-ins", name));
await page.locator("input[type=file][multiple]").first().setInputFiles(handIns);
await shoot("grade", "hand-ins graded");

await page.setViewportSize({ width: 360, height: 560 });
await press("Play", "King, level 1: not solved", "FORWARD", "FORWARD", "Run");
await shoot("challenge", "You did it!");

await browser.close();
site.close();
