// What the page says of a puzzle agrees with what it shows.

import { expect, test } from "./support.js";

async function explore(me, view) {
  await me.press("Explore");
  await me.choose(view);
}

async function knightOn(me, size, tool, square) {
  await me.tab("Knight");
  await me.resize(size);
  await me.choose(tool);
  await me.click(square);
}

test("on the straight route, Optimize gives the moves that the king really makes", async ({
  me,
}) => {
  await me.write("REACH H8;");
  await me.press("Optimize");
  await expect(me.result).toContainText(
    "makes 14 moves, and would make 7 if REACH went diagonally",
  );
  await me.write("FORWARD 1; TORIGHT 1; REACH H8;");
  await me.press("Optimize");
  await expect(me.result).toContainText(/saves 1 move: 7 instead of 8.*now makes 14/);
});

test("a stop at a wall on the straight route outlasts Optimize", async ({ me }) => {
  await me.write("FORWARD 1; TORIGHT 1; REACH H8;");
  await me.choose("Wall");
  await me.click([6, 4]);
  await me.press("Optimize");
  // Why? asks the optimizer too, so its answer shows that the optimizer has spoken.
  await me.press("Why?");
  await expect(me.page.getByRole("status").filter({ hasText: "into the wall" })).toHaveCount(2);
  await expect(me.result.locator(".headline.no")).toContainText("into the wall on E2");
  await expect(me.button("Apply")).toBeHidden();
});

test("Why? lists only the pairs that may be replaced", async ({ me }) => {
  await me.write("FORWARD 1; FORWARD 2; TORIGHT 3; REACH E5; TOLEFT 1;");
  await me.press("Why?");
  const table = me.page.getByRole("group", { name: /pair by pair/ });
  await expect(table.getByRole("button")).toHaveText([/FORWARD 2\s+TORIGHT 3/]);
  await me.write("FORWARD 1; FORWARD 2;");
  await expect(me.page.getByText("so it has no pairs")).toBeVisible();
});

test("Count keeps to the flag", async ({ me }) => {
  await knightOn(me, "5x5", "End", [4, 4]);
  await explore(me, "Count");
  await expect(me.page.getByText("56 tours.")).toBeVisible();
  await me.page.getByLabel("Only tours from the start square").uncheck();
  await expect(me.page.getByText("304 tours.")).toBeVisible();
});

test("random walks finish no tour where there is none", async ({ me }) => {
  await knightOn(me, "3x4", "End", [1, 0]);
  await explore(me, "Random");
  await expect(me.page.getByText(/finishes \d+ tours/)).toBeVisible();
  for (const spoil of [
    () => me.click([0, 1]),
    () => me.page.getByLabel("Finish one jump from the start").check(),
  ]) {
    await spoil();
    await expect(me.result).toContainText("There is no tour");
    await expect(me.page.getByText(/never finishes a tour/)).toBeVisible();
  }
});

test("no method takes back a proof that there is no tour", async ({ me, visit }) => {
  await knightOn(me, "8x8", "Hole", [7, 7]);
  for (const method of ["Backtrack", "Pruned", "Warnsdorff"]) {
    await me.select("Method", method);
    await expect(me.result).toContainText("There is no tour");
    await me.press("Solve");
    await expect(me.result).toContainText("There is no tour");
    // A puzzle that has just been opened is solved by its own method, unasked.
    const other = await visit(await me.link());
    await expect(other.result).toContainText("There is no tour");
  }
});

test("the experiments agree with a proof that there is no tour", async ({ me }) => {
  await knightOn(me, "8x8", "Hole", [7, 7]);
  await explore(me, "Watch");
  await me.select("Watch it think", "Warnsdorff's rule");
  await me.press("Go to the end");
  await expect(me.page.getByText("It is stuck, as any method would be")).toBeVisible();
  await me.choose("Every start");
  await expect(me.page.getByText("From 31 of the squares there is no tour at all.")).toBeVisible();
  await me.choose("Compare");
  await expect(me.page.getByText("no search can find one")).toBeVisible();
});

test("a hint is about the position that has been stepped back to", async ({ me }) => {
  await me.tab("Knight");
  await me.resize("3x4");
  await me.press("Try it myself");
  await me.click([2, 1]);
  await me.press("Hint");
  await me.press("Another hint");
  await expect(me.page.getByText(/went wrong at move 2, from 0,0 to 2,1/)).toBeVisible();
  await me.press("Step through");
  await me.press("Step back");
  await expect(me.page.getByText(/went wrong/)).toBeHidden();
  await me.press("Hint");
  await me.press("Another hint");
  await expect(me.page.getByText("Next, move from 0,0 to 1,2.")).toBeVisible();
});

test("a repeated number is crossed out where it does not belong", async ({ me }) => {
  await me.tab("Knight");
  await me.resize("3x4");
  await me.press("Try it myself");
  await me.showAll();
  await me.choose("Paste an answer");
  await me.field("Your answer").fill("1 4 7 3\n12 9 2 5\n3 6 11 8");
  await expect(me.result).toContainText("stands on both");
  expect(await me.hear([0, 3])).toContain("crossed out");
  expect(await me.hear([2, 0])).not.toMatch(/crossed out|joined/);
});

test("a click in Merge paints the grid that is shown, and undoes in one step", async ({ me }) => {
  await me.tab("Merge");
  const grid = me.result.locator("pre");
  await me.solve();
  await expect(grid).toHaveText("010 101 000");
  await me.press("Step forward");
  await me.click([2, 1]);
  await me.solve();
  await expect(grid).toHaveText("010 001 010");
  await me.press("Undo");
  await expect(grid).toHaveText("010 101 000");

  await explore(me, "Search");
  await me.press("Next level");
  await me.click([2, 2]);
  await expect(me.page.getByText(/After 0 moves/)).toBeVisible();
  await me.solve();
  await expect(grid).toHaveText(/^010\s(001|100)\s001\s*$/);
});
