import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, test } from "./support.js";

async function firstVisit(visit) {
  const me = await visit("", { serviceWorkers: "allow" });
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  return me;
}

/** A copy of the site as a later release would be: its scripts and its English have other names. */
function laterRelease(folder) {
  cpSync(dist, folder, { recursive: true });
  const scripts = readdirSync(join(folder, "assets")).filter((name) => /\.js$|^en-/.test(name));
  const later = (name) => name.replace(".", "later.");
  for (const file of ["index.html", "offline.js", ...scripts.map((name) => `assets/${name}`)]) {
    const text = scripts.reduce(
      (text, name) => text.replaceAll(name, later(name)),
      readFileSync(join(folder, file), "utf8"),
    );
    const version = file === "offline.js" ? text.replace(/"[0-9a-f]{16}"/g, '"later"') : text;
    writeFileSync(join(folder, file), version.replace("Write a program that moves", "Later, move"));
  }
  for (const name of scripts)
    renameSync(join(folder, "assets", name), join(folder, "assets", later(name)));
  return folder;
}

test("after one visit everything works offline, even what was never opened", async ({
  visit,
  site,
}) => {
  const me = await firstVisit(visit);
  site.close();
  await me.page.reload();
  await me.tab("Knight");
  await me.press("Solve");
  await me.press("The tour as tables");
  await expect(me.result).toContainText("1 10 23 64 7 4 13 18");
  await me.assign();
  await expect(me.button("Add a King task")).toBeVisible();
});

test("an update neither mixes versions nor loses work", async ({ visit, site }) => {
  const old = await firstVisit(visit);
  await old.write("FORWARD 2; TORIGHT 2;");
  await old.page.waitForURL(/#king1-/);
  site.folder = laterRelease(test.info().outputPath("later"));

  const fresh = await visit("", { beside: old });
  await expect(fresh.page.getByText("Later, move")).toBeVisible();
  await expect(fresh.result).toContainText("A3 B3 C3");
  await expect
    .poll(() =>
      fresh.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting),
    )
    .toBe(true);

  // The host no longer has the old tab's parts, which it has yet to load.
  await old.press("Optimize");
  await expect(old.result).toContainText("saves 2 moves");
  await old.press("Share");
  await expect(old.field("Link")).toBeVisible();

  site.close();
  await old.page.reload();
  await expect(old.page.getByText("Later, move")).toBeVisible();
  await expect(old.result).toContainText("A3 B3 C3");
});

test("the single file runs everything from disk", async ({ visit }) => {
  const alone = test.info().outputPath("boardwalk.html");
  cpSync(join(dist, "boardwalk.html"), alone);
  const me = await visit(pathToFileURL(alone).href);
  await expect(me.result).toContainText("A1 A2 A3 B3 C3 D3 E3 E4");
  await me.tab("Knight");
  await me.press("Solve");
  await me.press("The tour as tables");
  await expect(me.result).toContainText("1 10 23 64 7 4 13 18");
  await me.tab("Merge");
  await me.click([2, 1]);
  await me.page.waitForURL(/#merge1-/);
  await me.page.reload();
  expect(await me.hear([2, 1])).toContain("black");
  await me.press("Teach");
  await me.choose("Lessons");
  await me.fromLesson(/^The king/, "Answer key");
  await expect(me.page.getByText(/A best answer takes/)).toHaveCount(6);
});

test("the single file is saved under its name, online and offline", async ({ visit, site }) => {
  const me = await firstVisit(visit);
  const stored = await me.page.evaluate(async () => !!(await caches.match("boardwalk.html")));
  expect(stored).toBe(false);
  await me.press("Settings");
  const whole = readFileSync(join(dist, "boardwalk.html"), "utf8");
  const inEnglish = whole.replace(/(?<=id="assets\/(?!en-)[\w-]+\.json">)[^<]+/g, "");
  for (const [prepare, expected] of [
    [() => {}, whole],
    [site.close, inEnglish],
  ]) {
    prepare();
    const [file] = await Promise.all([
      me.page.waitForEvent("download"),
      me.page.getByRole("link", { name: "Boardwalk as one file" }).click(),
    ]);
    expect(file.suggestedFilename()).toBe("boardwalk.html");
    expect(readFileSync(await file.path(), "utf8") === expected).toBe(true);
  }
});

test("what is stored for the single file holds no second copy of the wasm", () => {
  const parts = JSON.parse(readFileSync(join(dist, "boardwalk.parts.json"), "utf8"));
  expect(parts.filter(({ file }) => file?.endsWith(".wasm"))).toHaveLength(2);
});

test("the single file says so when it cannot be had", async ({ visit, site }) => {
  const me = await visit("", { crashes: true });
  await me.press("Settings");
  const link = me.page.getByRole("link", { name: "Boardwalk as one file" });
  await link.waitFor();
  site.close();
  await link.click();
  await expect(me.dialog.getByRole("alert")).toContainText("Check the connection");
});
