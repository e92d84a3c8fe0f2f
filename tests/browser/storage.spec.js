// What earlier visits left in the browser's storage, sound or not.

import { readFileSync } from "node:fs";
import { data, expect, solver, test } from "./support.js";

const sample = (version) => JSON.parse(readFileSync(data(`formats/storage-v${version}.json`)));

/** A first visit to a browser that holds `records`, and `texts` in IndexedDB. */
async function visitWith(visit, records, { texts = {}, full = false } = {}) {
  const first = await visit();
  await first.page.goto(new URL("notices.txt", first.page.url()).href);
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
  await expect(me.page.getByRole("rowheader")).toHaveText(["Sample"]);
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
  await expect(me.result).toContainText("Correct");
});
