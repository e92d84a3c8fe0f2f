import { expect, test } from "./support.js";

test.beforeEach(({ me }) => me.tab("Merge"));

test("the first example takes two moves, and the grid after each can be copied", async ({ me }) => {
  await me.solve();
  await expect(me.result).toContainText("[1,0]→[0,1] [1,2]→[0,1]");
  await me.press("Step forward");
  await me.press("Copy as 0s and 1s");
  await expect.poll(me.clipboard).toBe("010\n001\n000\n");
});

test("a grid is clicked out, with the minimum following, and both methods solve it", async ({
  me,
}) => {
  await me.resize("5x5");
  await me.boardMenu();
  await me.press("Clear");
  await me.page.keyboard.press("Escape");
  await me.click([0, 0], [1, 1]);
  await expect(me.result).toContainText("takes 1 move.");
  await me.drag([2, 2], [4, 4]);
  await expect(me.result).toContainText("takes 2 moves.");
  await me.select("Method", "Breadth-first search");
  await me.press("Solve");
  await expect(me.result).toContainText(/2 moves, found after \d+ positions.*\[1,1\]→\[0,0\]/);
  await me.press("Undo");
  await me.press("Undo");
  await expect(me.result).toContainText("takes 1 move.");
});

test("a pasted grid is read, and a bad one keeps its text and names its place", async ({ me }) => {
  await me.boardMenu();
  await me.press("Paste a board");
  const box = me.dialog.getByRole("textbox");
  await box.fill("0 1 0\n1 2 1\n0 0 0");
  await me.press("Use this board");
  await expect(me.dialog.getByRole("alert")).toContainText("Line 2");
  await expect(box).toHaveValue(/1 2 1/);
  await box.fill("[[1,0,1],[0,1,0],[0,0,0]]");
  await me.press("Use this board");
  await expect(me.result).toContainText("takes 1 move");
});

test("Why? draws a proof whose sum is the answer", async ({ me }) => {
  await me.example("All black");
  await me.press("Why?");
  await expect(me.page.getByText("8 forced + 24 pairs = 32 moves")).toBeVisible();
  expect(await me.hear([0, 3])).toContain("can never move");
  expect(await me.hear([1, 3])).toContain("has to move");
  expect(await me.hear([4, 3])).toContain("joined to");
});

test("search is stepped by levels, and the matching by paths", async ({ me }) => {
  await me.press("Explore");
  await me.press("Next level");
  await expect(me.page.getByText(/After 1 move: 2 positions/)).toBeVisible();
  await me.example("All black");
  await me.choose("Matching");
  await me.press("One step");
  await expect(me.page.getByText(/Here is a path/)).toBeVisible();
  await me.select("Pace", "Fast");
  await me.press("Go");
  await expect(me.page.getByRole("definition")).toHaveText(["8", "24", "32"]);
});

test("the race shows the search stop while the matching goes on", async ({ me }) => {
  await me.press("Explore");
  await me.choose("Race");
  await expect(me.page.getByText(/swamped after \d × \d\. Matching gets through 256/)).toBeVisible({
    timeout: 60_000,
  });
});

test("a 1000×1000 grid is filled, solved, scrubbed and downloaded", async ({ me }) => {
  await me.resize("1000x1000");
  await expect(me.board).toHaveAccessibleName(/1,000 rows/);
  await me.boardMenu();
  await me.press("Random fill");
  await me.page.keyboard.press("Escape");
  await expect(me.result).toContainText(/takes \d{3},\d{3} moves/);
  await me.press("Solve");
  await expect(me.result).toContainText("→");
  const before = await me.picture();
  await me.page.getByRole("slider", { name: "Move" }).fill("200000");
  await expect(me.result.locator("[aria-current=true]")).toContainText("200000:");
  expect(await me.picture()).not.toBe(before);
  expect(await me.result.locator("*").count()).toBeLessThan(60);
  const [, minimum] = (await me.result.innerText()).replaceAll(",", "").match(/takes (\d+)/);
  const moves = String(await me.download("Download the moves"))
    .trim()
    .split("\n");
  expect(moves).toHaveLength(Number(minimum));

  await me.press("Share");
  await expect(me.dialog).toContainText("too big for a link");
  await expect.poll(() => new URL(me.page.url()).hash).toBe("");
  await me.page.reload();
  await expect(me.result).toContainText(Number(minimum).toLocaleString("en"));
});

test("merging by hand is scored against the best, and a new puzzle follows its seed", async ({
  me,
}) => {
  await me.press("Try it myself");
  await me.click([1, 0], [0, 0]);
  await expect(me.result).toContainText("cannot move to 0,0");
  await me.click([1, 0], [0, 1]);
  await me.drag([1, 2], [0, 1]);
  await expect(me.result).toContainText("That's the shortest!");
  await me.press("Undo");
  await expect(me.result).toContainText("1 move so far");
  await me.showAll();

  const generated = async (seed) => {
    await me.page.getByLabel("Seed").fill(seed);
    const before = me.page.url();
    await me.press("New puzzle");
    await expect(me.page).not.toHaveURL(before);
    return me.page.url();
  };
  await me.page.waitForURL(/#merge1-/);
  const first = await generated("7");
  expect(await generated("8")).not.toBe(first);
  expect(await generated("7")).toBe(first);
});

test("pasted moves have their first wrong step marked", async ({ me }) => {
  await me.press("Try it myself");
  await me.showAll();
  await me.choose("Paste an answer");
  await me.field("Your answer").fill("[1,0] to [0,1]\n[1,2] to [0,2]");
  await expect(me.result).toContainText("Move 2 breaks the rules");
  expect(await me.hear([0, 2])).toContain("crossed out");
});

test("a board is saved as SVG and as PNG", async ({ me }) => {
  await me.boardMenu();
  expect(String(await me.download("Save as SVG"))).toMatch(
    /^<svg .*<title>Merging black squares<\/title>/,
  );
  expect(String((await me.download("Save as PNG")).subarray(1, 4))).toBe("PNG");
});
