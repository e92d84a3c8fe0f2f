// The minimum of a large Merge grid, which is mended from edit to edit.

import { expect, solver, test } from "./support.js";

/** In the page: notes the worker of each `mend`. While `held` is a list, the job waits there. */
function watchMends() {
  window.mends = [];
  window.Worker = class extends Worker {
    postMessage(message) {
      if (message.job !== "mend") return super.postMessage(message);
      window.mends.push(this);
      if (window.held) window.held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }

    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

const mends = (me) => me.page.evaluate(() => window.mends.length);
const workers = (me) => me.page.evaluate(() => new Set(window.mends).size);

function hold(me) {
  return me.page.evaluate(() => {
    window.held = [];
  });
}

function release(me) {
  return me.page.evaluate(() => {
    for (const send of window.held) send();
    window.held = undefined;
  });
}

async function fill(me) {
  await me.boardMenu();
  await me.page.locator(".board-menu input[type=range]").fill("95");
  const before = await mends(me);
  await me.press("Random fill");
  await me.page.keyboard.press("Escape");
  await expect.poll(() => mends(me)).toBeGreaterThan(before);
}

async function paintable(visit, options) {
  const me = await visit("", { before: watchMends, ...options });
  await me.tab("Merge");
  await me.resize("200x200");
  await expect.poll(() => mends(me)).toBe(1);
  await fill(me);
  await expectExact(me);
  return me;
}

/** The page's minimum is the length of the game that Solve would give for the grid on show. */
async function expectExact(me) {
  await expect(me.result).toContainText(/takes [\d,]+ moves/);
  await me.boardMenu();
  await me.page.evaluate(() => navigator.clipboard.writeText(""));
  await me.page.locator(".board-menu").getByRole("button", { name: /^Copy/ }).click();
  await expect.poll(async () => (await me.clipboard()).length).toBeGreaterThan(0);
  await me.page.keyboard.press("Escape");
  const rows = (await me.clipboard()).trim().split("\n");
  const size = [rows.length, rows[0].length];
  const bytes = (row) => row.match(/.{1,8}/g).map((it) => [...it].reverse().join(""));
  const bits = Uint8Array.from(rows.flatMap(bytes), (byte) => Number.parseInt(byte, 2));
  const puzzle = { merge: { grid: { size, bits }, method: "auto" } };
  const { moves } = (await solver()).solve(puzzle, "rowColumn").headline.arguments;
  await expect(me.result).toContainText(`takes ${moves.toLocaleString("en")} moves`);
}

test("one worker keeps the minimum exact through clicks, drags, undo and new grids", async ({
  visit,
}) => {
  const me = await paintable(visit);
  for (const edit of [
    () => me.click([100, 100]),
    () => me.click([1, 7], [50, 51], [50, 53], [120, 9], [50, 51]),
    () => me.drag([10, 10], [190, 150]),
    () => me.press("Undo"),
    () => me.press("Redo"),
    () => me.resize("150x321"),
    () => me.click([70, 70]),
    () => fill(me),
    () => me.press("Undo"),
  ]) {
    const before = await mends(me);
    await edit();
    await expect.poll(() => mends(me)).toBeGreaterThan(before);
    await expectExact(me);
  }
  await me.press("Solve");
  await expect(me.result).toContainText("→");
  await me.click([30, 30]);
  await expectExact(me);
  expect(await workers(me)).toBe(1);
});

test("of the clicks made while the worker is busy, only the last is sent", async ({ visit }) => {
  const me = await paintable(visit);
  // With the clock stopped, the busy worker is never given up on.
  await me.page.clock.install();
  const points = [];
  for (const row of [20, 40, 60, 80]) points.push(await me.pointAt([row, 100]));
  await me.page.clock.pauseAt(Date.now() + 60_000);
  const before = await mends(me);
  await hold(me);
  for (const point of points) await me.page.mouse.click(...point);
  await expect(me.result).not.toContainText("takes");
  await release(me);
  await expect(me.result).toContainText("takes");
  await me.page.clock.resume();
  await expectExact(me);
  expect([await mends(me), await workers(me)]).toEqual([before + 2, 1]);
});

test("a worker that is cancelled or overdue is ended, and the next is exact", async ({ visit }) => {
  const me = await paintable(visit);
  const ended = () => me.page.evaluate(() => window.mends.at(-1).ended);
  await hold(me);
  await me.click([20, 20]);
  await me.press("Cancel");
  await expect.poll(ended).toBe(true);
  await release(me);
  await me.result.getByRole("button").click();
  await expectExact(me);

  await hold(me);
  await me.click([40, 40]);
  await expect(me.button("Cancel")).toBeVisible();
  await me.page.evaluate(() => {
    window.held = undefined;
  });
  await me.click([60, 60]);
  await expectExact(me);
  expect(await workers(me)).toBe(3);
});

test("a crash is reported, and the next click is exact", async ({ visit }) => {
  const me = await paintable(visit, { crashes: true });
  await hold(me);
  await me.click([20, 20]);
  await me.page.evaluate(() => {
    window.held = undefined;
    window.mends.at(-1).dispatchEvent(new ErrorEvent("error", { message: "crashed" }));
  });
  await expect(me.result).toContainText("Your work is safe");
  await me.click([40, 40]);
  await expectExact(me);
  expect(await workers(me)).toBe(2);
});
