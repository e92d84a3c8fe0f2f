// What earlier visits left in the browser's storage, sound or not.

import { readFileSync } from "node:fs";
import { data, expect, solver, test } from "./support.js";

const sample = (version) => JSON.parse(readFileSync(data(`formats/storage-v${version}.json`)));

/** A first visit to a browser that holds `records`, and `texts` in IndexedDB. */
async function visitWith(visit, records, { texts = {}, full = false } = {}) {
  const first = await visit();
  const body = '<link rel="icon" href="data:,">';
  await first.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }));
  await first.page.goto(new URL("blank", first.page.url()).href);
  await first.page.evaluate(
    async ([records, texts, full]) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(records))
        localStorage.setItem(key, JSON.stringify(value));
      for (let size = full ? 1 << 23 : 0; size > 0; size >>= 1) {
        try {
          localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
        } catch {}
      }
      const opening = indexedDB.open("boardwalk");
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      await new Promise((opened) => opening.addEventListener("success", opened));
      const writing = opening.result.transaction("texts", "readwrite");
      for (const [key, text] of Object.entries(texts)) writing.objectStore("texts").put(text, key);
      await new Promise((written) => writing.addEventListener("complete", written));
    },
    [records, texts, full],
  );
  return visit("", { beside: first });
}

test("what version 1 left opens, though the storage has no room to spare", async ({ visit }) => {
  const me = await visitWith(visit, sample(1), { full: true });
  me.page.on("dialog", (dialog) => dialog.accept());
  await me.press("Teach");
  await me.choose("Grade");
  await expect(me.pupils).toHaveText(["Sample"]);
  await me.tab("Merge");
  await me.press("Try it myself");
  await expect(me.field("Your answer")).toHaveValue("[1,0] to [0,1]");
  await me.field("Your answer").fill("[1,0] to [0,1] and more");
  await me.page.reload();
  await expect(me.field("Your answer")).toHaveValue("[1,0] to [0,1] and more");
});

test("an attempt from version 1 brings back its board, which that did not save", async ({
  visit,
}) => {
  const core = await solver();
  const puzzle = core.generate("merge", "play", 7, "medium");
  const task = { puzzle, goal: "play", instructions: "", hints: true, solver: true };
  const attempts = [core.worked(task, "chess").attempt];
  const code = core.code({
    handIn: { name: "", assignment: { title: "", tasks: [task] }, attempts },
  });
  const me = await visitWith(visit, { "boardwalk/1/attempt/merge/play": code });
  await me.tab("Merge");
  await me.example("A chain");
  await me.press("Examples");
  await me.yourBoards().click();
  await me.press("Try it myself");
  await expect(me.result).toContainText("That's the shortest!");
});

test("what version 2 left opens, with its long text", async ({ visit }) => {
  const { localStorage, indexedDB } = sample(2);
  const me = await visitWith(visit, localStorage, { texts: indexedDB });
  await expect(me.field("Your answer")).toHaveValue("[1,0] to [0,1]");
  await me.choose("Merge the squares");
  await expect(me.page.getByLabel("Seed")).toHaveValue("7");
  await expect(me.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await me.tab("King");
  await expect(me.result).toContainText("A1 B1 C1");
  await me.tab("Knight");
  await me.press("Examples");
  await expect(me.yourBoards()).toHaveText([/^6 × 6/, /^5 × 5/]);
  await me.yourBoards().last().click();
  await me.press("Try it myself");
  await expect(me.moves()).toHaveText("0,0 1,2 2,4");
  await me.press("Teach");
  await expect(me.field("Title")).toHaveValue("Made-up homework");
  await me.choose("Grade");
  await expect(me.pupils).toHaveText(["Sample"]);
  await me.tab("Merge");
  await me.press("Examples");
  await me.page.getByRole("button", { name: /^Made-up homework/ }).click();
  await me.signIn("Sample");
  await me.page.getByRole("button", { name: /^Go on from/ }).click();
  await expect(me.moves()).toHaveText("[1,0]→[0,1]");
});

for (const [what, folder] of Object.entries({
  board: "work/merge/",
  draft: "work/draft/",
  attempt: "work/typed/",
  "batch of hand-ins": "/batch/",
})) {
  test(`a long ${what} that cannot be read is reported, and not written over`, async ({
    visit,
  }) => {
    const { localStorage: records, indexedDB: texts } = sample(2);
    const key = Object.keys(records).findLast((key) => key.includes(folder));
    records[key] = { ...records[key], code: undefined, sum: "5000-00000000" };
    const me = await visitWith(visit, records, { texts });
    if (folder === "/batch/") {
      await me.press("Teach");
      await me.choose("Grade");
    }
    await expect(me.page.getByRole("alert")).toContainText("can no longer read some of the work");
    expect(await me.page.evaluate((key) => localStorage[key], key)).toContain("5000-00000000");
  });
}
