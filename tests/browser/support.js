// What every browser test starts from: the built site under a sub-path, and people who visit it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { chromiumOptions, serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";

export { loadSolver as solver } from "../../scripts/lib/library.js";
export { expect };
export const dist = join(root, "dist");
export const data = (...path) => join(root, "tests/data", ...path);

/** A page, with the things that a person does on it. */
function person(page) {
  const named =
    (role) =>
    (name, within = page) =>
      within.getByRole(role, { name, exact: true });
  const board = page.getByRole("application").last();
  const me = {
    page,
    board,
    result: page.getByRole("region", { name: "Result" }),
    dialog: page.getByRole("dialog"),
    button: named("button"),
    field: named("textbox"),
    press: (name, within) => me.button(name, within).click(),
    choose: (name) => named("radio")(name).check(),
    /** Shows what Try it myself keeps back at first. */
    showAll: () => me.press("Paste an answer, or use a seed"),
    tab: (name) => named("tab")(name).click(),
    select: (name, label, within) => named("combobox")(name, within).selectOption({ label }),
    /** The editor's own Select All cannot be overtaken by a redraw, as one made from outside can. */
    async write(program) {
      await me.field("Program").press("ControlOrMeta+a");
      await (program ? page.keyboard.insertText(program) : page.keyboard.press("Delete"));
    },
    /** Presses Solve, and goes back to where its answer begins. */
    async solve() {
      await me.press("Solve");
      await expect(page.getByRole("slider")).not.toHaveAttribute("max", "0");
      await me.press("Go to the end");
      await me.press("Go to the start");
    },
    program: () => me.field("Program").innerText(),
    /** The pixels on the board, once what was last done has been drawn. */
    async picture() {
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      return board.evaluate((canvas) => canvas.toDataURL());
    },
    async camera() {
      await expect(board).toHaveAttribute("data-camera");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const [x, y, cell] = (await board.getAttribute("data-camera")).split(" ").map(Number);
      return { x, y, cell };
    },
    async pointAt([row, column]) {
      await board.evaluate((canvas) => {
        const { top, bottom } = canvas.getBoundingClientRect();
        if (top < 0 || bottom > innerHeight) canvas.scrollIntoView({ block: "nearest" });
      });
      const [{ x, y, cell }, box] = [await me.camera(), await board.boundingBox()];
      return [box.x + x + (column + 0.5) * cell, box.y + y + (row + 0.5) * cell];
    },
    async click(...squares) {
      for (const square of squares) await page.mouse.click(...(await me.pointAt(square)));
    },
    /** Taps buttons by their names, and squares. */
    async tap(...all) {
      for (const it of all) {
        if (Array.isArray(it)) await page.touchscreen.tap(...(await me.pointAt(it)));
        else await page.getByRole("button", { name: it, exact: true }).tap();
      }
    },
    async swipe(from, to) {
      const [[x, y], [toX, toY]] = [await me.pointAt(from), await me.pointAt(to)];
      const session = await page.context().newCDPSession(page);
      const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y }]);
      for (let part = 1; part <= 10; part += 1)
        await send("touchMove", [
          { x: x + ((toX - x) * part) / 10, y: y + ((toY - y) * part) / 10 },
        ]);
      // A finger that rests before it lifts leaves the page where it is.
      await page.waitForTimeout(150);
      await send("touchEnd", []);
    },
    async drag(from, to) {
      await page.mouse.move(...(await me.pointAt(from)));
      await page.mouse.down();
      await page.mouse.move(...(await me.pointAt(to)));
      await page.mouse.up();
    },
    /** What a screen reader hears of a square. */
    async hear([row, column]) {
      await board.focus();
      for (const key of [
        "Home",
        "Shift+ArrowUp",
        ...Array(row).fill("ArrowDown"),
        ...Array(column).fill("ArrowRight"),
      ]) {
        await page.keyboard.press(key);
      }
      return page.locator("[data-speaks=square]").last().textContent();
    },
    boardMenu: () => page.getByRole("button", { name: /^Board \d/ }).click(),
    async resize(size) {
      await me.boardMenu();
      await me.field("Size (rows x columns)").fill(size);
      await me.press("Resize");
    },
    async example(title) {
      await me.press("Examples");
      await me.press(title);
    },
    /** The entries of the Examples menu under "Your boards", newest first. */
    yourBoards: () => page.getByRole("button", { name: /^[\d,]+ × [\d,]+ \(/ }),
    moves: () => me.result.getByRole("group", { name: "The moves" }),
    async link(button = "Share") {
      await me.press(button);
      if (button === "Share") await me.choose("With the answer");
      const link = await me.field("Link").inputValue();
      await me.press("Close");
      return link;
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async download(button, within) {
      const [file] = await Promise.all([page.waitForEvent("download"), me.press(button, within)]);
      return readFileSync(await file.path());
    },
    async upload(button, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), me.press(button)]);
      await chooser.setFiles(files);
    },
    async drop(name, bytes) {
      await page.evaluate(
        ([name, base64]) => {
          const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([bytes], name));
          document.body.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        [name, Buffer.from(bytes).toString("base64")],
      );
    },
    async assign() {
      await me.press("Teach");
      await me.choose("Assign");
    },
    /** Adds a task with the board that is open in the puzzle's tab. */
    async addTask(kind) {
      await me.press(`Add a ${kind} task`);
      await me.button(`Use the board in the ${kind} tab`).last().click();
    },
    /** Chooses one of the things that a lesson's menu offers. */
    async fromLesson(title, action) {
      await me.press("More", page.getByRole("region", { name: title }));
      await me.press(action);
    },
    pupils: page.locator("tbody").getByRole("rowheader"),
    async signIn(name) {
      await me.field("Your name or nickname").fill(name);
      await me.press("Start");
    },
    task: (number) => page.getByRole("button", { name: new RegExp(`^Task ${number}:`) }),
    async handIn() {
      await me.press("Hand in");
      await me.press("Copy my hand-in");
      await me.dialog.getByText("Copied").waitFor();
      await me.press("Close");
      return me.clipboard();
    },
  };
  return me;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const CONTEXT = {
  viewport: { width: 1366, height: 650 },
  permissions: ["clipboard-read", "clipboard-write"],
  serviceWorkers: "block",
};

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const site = await serve(dist);
    await use(site);
    site.close();
  },

  /** Opens an address, or a fragment, in a fresh profile; or in another tab, `beside` someone.
   * `routes` may answer requests, and `seeing` may stand between the person and the page. */
  visit: async ({ browser, site }, use) => {
    const [contexts, complaints] = [[], []];
    await use(async (address = "", given = {}) => {
      const { before, routes, seeing, beside, within, crashes, ...options } = given;
      const context =
        within ?? beside?.page.context() ?? (await browser.newContext({ ...CONTEXT, ...options }));
      contexts.push(context);
      if (before) await context.addInitScript(before);
      await routes?.(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on(
        "console",
        (message) => message.type() === "error" && !crashes && complaints.push(message.text()),
      );
      page.on(
        "request",
        (request) =>
          /^https?:/.test(request.url()) &&
          !request.url().startsWith(site.url) &&
          complaints.push(request.url()),
      );
      await page.goto(new URL(address, site.url).href);
      await page.locator("header, .refusal").first().waitFor();
      return person(seeing?.(page) ?? page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    // No test may cause an error, break the security policy, or load anything from elsewhere.
    expect(complaints).toEqual([]);
  },

  /** Starts a browser with a profile on disk. Each later call first quits the one before. */
  restart: async ({ playwright, visit }, use) => {
    let within;
    await use(async (address) => {
      await within?.close();
      within = await playwright.chromium.launchPersistentContext(
        test.info().outputPath("profile"),
        { ...chromiumOptions(), ...CONTEXT },
      );
      return visit(address, { within });
    });
  },

  me: async ({ visit }, use) => use(await visit()),
});

/** What the native command prints. */
export function command(...args) {
  return execFileSync("cargo", ["run", "--quiet", "--", ...args], { cwd: root, encoding: "utf8" });
}

export async function expectAccessible({ page }) {
  await page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finished)));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
