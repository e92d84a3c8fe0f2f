// The oldest browsers that are promised, and those just before them.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FLOOR } from "../../scripts/lib/floor.js";
import { age } from "./older.js";
import { expect, test } from "./support.js";

const look = (part, property) =>
  part.evaluate((element, name) => getComputedStyle(element)[name], property);

/** Which of three things that are put into the page take effect. */
function intrusions(me) {
  return me.page.evaluate(async () => {
    const add = (tag, textContent, nonce = "") =>
      document.body.append(Object.assign(document.createElement(tag), { textContent, nonce }));
    add("script", "window.ran = true");
    add("style", "body { order: 7 }", "editor");
    // Playwright lifts the ban on evaluating text, but only until its own call returns.
    await new Promise((later) => setTimeout(later));
    setTimeout("window.evaluated = true");
    await new Promise((later) => setTimeout(later));
    const style = getComputedStyle(document.body).order === "7";
    return { script: !!window.ran, text: !!window.evaluated, style };
  });
}

for (const [name, version] of Object.entries(FLOOR).filter(([name]) => name !== "safari")) {
  test.describe(`with only what ${name} ${version} has`, () => {
    let before;
    test.beforeEach(({ site }) => {
      before = age(site, { [name]: version });
    });

    test("the three puzzles are solved, and the page keeps its looks", async ({ visit }) => {
      const me = await visit("", { before });
      expect(await me.page.evaluate(() => "toSpliced" in [])).toBe(false);
      await me.write("FORWARD 2; TORIGHT 2;");
      await me.press("Optimize");
      await expect(me.result).toContainText("saves 2 moves");
      expect(await look(me.page.locator(".cm-scroller").first(), "display")).toBe("flex");
      const { y, height } = await me.page.locator("main").boundingBox();
      expect(y + height).toBeCloseTo(me.page.viewportSize().height, 0);
      await me.tab("Knight");
      await me.press("Solve");
      await me.press("The tour as tables");
      await expect(me.result).toContainText("1 10 23 64 7 4 13 18");
      await me.tab("Merge");
      await me.solve();
      await expect(me.result).toContainText("[1,0]→[0,1]");
      await me.click([2, 1]);
      await me.press("Undo");
      expect(await me.hear([2, 1])).toContain("white");

      await me.press("Settings");
      await me.choose("Light");
      const colour = (option) => look(me.dialog.getByText(option, { exact: true }), "color");
      expect(await colour("Light")).not.toBe(await colour("Dark"));
      await me.page.getByLabel(/^Projector mode/).click();
      await expect(me.page.getByRole("button", { name: /^Board \d/ })).toBeHidden();
    });

    test("a task is set, moved, handed in and graded", async ({ visit }) => {
      const teacher = await visit("", { before });
      await teacher.assign();
      await teacher.addTask("King");
      await teacher.addTask("Merge");
      await teacher.button("Move down").first().click();
      const pupil = await visit(await teacher.link("Get the link"), { before });
      await pupil.signIn("Owl");
      await pupil.click([1, 0], [0, 1], [1, 2], [0, 1]);
      await pupil.press("Hand in");
      const handIn = await pupil.field("Your hand-in").inputValue();
      await teacher.press("Grade it");
      await teacher.field("Hand-ins").fill(handIn);
      await teacher.press("Add these");
      expect(await look(teacher.button("✓ correct"), "backgroundColor")).toBe("rgb(214, 229, 219)");
    });

    test("the single file shares a link to the public address", async ({ visit, site }) => {
      const me = await visit(pathToFileURL(join(site.folder, "boardwalk.html")).href, { before });
      await me.tab("Knight");
      await me.press("Solve");
      await me.press("The tour as tables");
      await expect(me.result).toContainText("1 10 23 64 7 4 13 18");
      await me.press("Settings");
      await me.field("Public address").fill("school.example:no");
      await expect(me.dialog).toContainText("not a web address");
      await me.field("Public address").fill("school.example/boardwalk");
      await me.press("Close");
      expect(await me.link()).toMatch(/^https:\/\/school\.example\/boardwalk#knight1-/);
    });

    test("the site opens offline", async ({ visit, site }) => {
      const me = await visit("", { before, serviceWorkers: "allow" });
      await me.page.waitForFunction(() => navigator.serviceWorker.controller);
      site.close();
      await me.page.reload();
      await expect(me.result).toContainText("A1 A2 A3");
    });

    test("the security policy allows only what this browser needs", async ({ visit }) => {
      const me = await visit("", { before, crashes: true });
      await expect(me.result).toContainText("A1 A2 A3");
      const safari = name === "safari_ios";
      expect(await intrusions(me)).toEqual({ script: false, text: safari, style: safari });
    });
  });
}

test("a current browser gets none of the allowances for old ones", async ({ visit }) => {
  for (const address of ["", "boardwalk.html"]) {
    const me = await visit(address, { crashes: true });
    expect(await intrusions(me)).toEqual({ script: false, text: false, style: false });
  }
});

const TOO_OLD = /^This browser is too old .* Safari 15\.4, Chrome or Edge 100, or Firefox 102\.$/;

for (const browser of [{ safari_ios: "15.3" }, { chrome: "99" }, { firefox: "101" }]) {
  test(`${Object.entries(browser)[0].join(" ")} is told that it is too old`, async ({
    visit,
    site,
  }) => {
    const before = age(site, browser);
    for (const address of ["", "boardwalk.html"]) {
      const me = await visit(address, { before });
      await expect(me.page.getByRole("alert")).toHaveText([TOO_OLD]);
    }
  });
}

test.describe("the reason for not starting is the true one", () => {
  const MAIN = /main-\w+\.js$/;
  const FAULTS = {
    "a script that cannot be parsed": [
      MAIN,
      (route) => route.fulfill({ contentType: "text/javascript", body: "a ?! b" }),
      TOO_OLD,
    ],
    "a script that does not arrive": [MAIN, (route) => route.abort(), /Check the connection/],
    "wasm that does not arrive": [/\.wasm$/, (route) => route.abort(), /Check the connection/],
  };
  for (const [name, [address, answer, reason]] of Object.entries(FAULTS)) {
    test(name, async ({ page, site }) => {
      await page.route(address, answer);
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toHaveText([reason]);
    });
  }

  test("wasm that the browser will not run", async ({ visit }) => {
    const before = () => {
      WebAssembly.instantiate = () => Promise.reject(new EvalError("Refused."));
    };
    const me = await visit("", { before, crashes: true });
    await expect(me.page.getByRole("alert")).toContainText("needs WebAssembly");
  });
});

/** As on iOS, a canvas of more than 4096 × 4096 pixels cannot be drawn on. */
function capCanvases() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    return this.width * this.height > 2 ** 24 ? null : getContext.apply(this, args);
  };
}

async function largestPicture(me) {
  await me.resize("4096x4096");
  await expect(me.board).toHaveAccessibleName(/4,096 rows/);
  await me.boardMenu();
  const png = await me.download("Save as PNG");
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

test("the largest board is saved as large as the browser's canvas allows", async ({ visit }) => {
  expect(await largestPicture(await visit("", { before: capCanvases }))).toEqual([4095, 4095]);
  expect(await largestPicture(await visit())).toEqual([4354, 4354]);
});

test("the board is drawn on a screen with more pixels than a canvas may have", async ({
  visit,
}) => {
  const screen = { viewport: { width: 1700, height: 2000 }, deviceScaleFactor: 3.5 };
  const me = await visit("", { before: capCanvases, ...screen });
  await me.camera();
  const pixels = await me.board.evaluate(({ width, height }) => width * height);
  expect(pixels / 2 ** 24).toBeCloseTo(0.995, 2);
});

test("a long press on the board selects nothing in Safari", async ({ me }) => {
  const sheet = await me.page.locator("link[rel=stylesheet]").evaluate(({ href }) => href);
  const text = await (await me.page.request.get(sheet)).text();
  expect(text).toMatch(/\.board canvas\{[^}]*-webkit-user-select:none/);
});

/** As in Safari, the clipboard can be written only while a click is being handled. */
function copyOnlyInClick() {
  const clicking = () => window.event?.type === "click";
  for (const name of ["write", "writeText"]) {
    const write = navigator.clipboard[name].bind(navigator.clipboard);
    navigator.clipboard[name] = (what) =>
      clicking() ? write(what) : Promise.reject(new DOMException("", "NotAllowedError"));
  }
  const command = document.execCommand.bind(document);
  document.execCommand = (name) => clicking() && command(name);
}

test("text that takes a while to make is copied where only a click may copy", async ({ visit }) => {
  const me = await visit("", { before: copyOnlyInClick });
  await me.tab("Merge");
  await me.boardMenu();
  await me.press("Copy the board");
  await expect(me.dialog).toContainText("Copied");
  expect(await me.clipboard()).toBe("010\n101\n000\n");
});

test("a long link's QR code is printed large enough to scan", async ({ me }) => {
  await me.press("Settings");
  await me.field("Public address").fill("school.example");
  await me.press("Close");
  await me.assign();
  await me.addTask("King");
  const noise = createHash("shake256", { outputLength: 850 }).update("made up").digest("base64");
  await me.field("Instructions").fill(noise);
  expect((await me.link("Get the link")).length).toBeGreaterThan(1100);
  await me.press("Worksheet");
  await me.page.emulateMedia({ media: "print" });
  const code = me.page.getByRole("img", { name: "QR code" });
  const svg = atob((await code.getAttribute("src")).split(",")[1]);
  const modules = Number(svg.match(/viewBox="\S+ \S+ (\d+)/)[1]);
  const millimetres = ((await code.boundingBox()).width / 96) * 25.4;
  expect(millimetres / modules).toBeGreaterThan(0.33);
});

test("a button that becomes disabled keeps the focus", async ({ me }) => {
  await me.tab("Merge");
  await me.press("Explore");
  await me.press("Next level");
  const back = me.page.getByRole("button", { name: /^Previous/ });
  await back.press("Enter");
  await expect(back).toBeDisabled();
  await me.picture();
  await expect(back).toBeFocused();
});
