import { expect, expectAccessible, test } from "./support.js";

test.beforeEach(({ me }) => me.tab("Knight"));

async function explore(me, view) {
  await me.press("Explore");
  await me.choose(view);
}

test("the first example is the textbook's tour, in both of its forms", async ({ me }) => {
  await me.press("Solve");
  await me.press("The tour as tables");
  await expect(me.result).toContainText("1 10 23 64 7 4 13 18");
  await expect(me.result).toContainText("27,241,112");
  await expect(me.result.getByRole("row").nth(2).getByRole("cell")).toHaveText(["2", "2", "1"]);
  await me.press("Jumps");
  await expect(me.page.getByRole("img", { name: /0: 1 up, 2 right/ })).toBeVisible();
});

test("an endless search shows progress, leaves the page alive, and is cancelled", async ({
  me,
}) => {
  await me.resize("30x30");
  await me.press("Solve");
  await expect(me.result).toContainText(/placements so far/);
  await me.choose("Hole");
  await me.press("Cancel");
  await expect(me.result).toContainText("Cancelled");
  await me.select("Method", "Automatic");
  await me.press("Solve");
  await expect(me.result).toContainText("tour of 900 squares");
});

test("an answer for the board as it was is never shown", async ({ me }) => {
  await me.click([0, 7]);
  await me.press("Solve");
  await me.resize("4x4");
  await expect(me.result).toContainText("There is no tour");
  // The search from that corner would have finished by now.
  await me.page.waitForTimeout(6000);
  await expect(me.result).toContainText("There is no tour");
});

test("painting a square that kills the tour shows why at once", async ({ me }) => {
  await me.choose("Hole");
  await me.click([3, 3]);
  await expect(me.result).toContainText("Every jump changes colour");
  expect(await me.hear([1, 0])).toMatch(/group \d/);
  await me.click([3, 3]);
  await expect(me.result).toContainText("There is a tour");
});

test("a tour ends where it is told to, or closes", async ({ me }) => {
  await me.select("Method", "Automatic");
  await me.choose("End");
  await me.click([0, 1]);
  await me.press("Solve");
  await me.press("The tour as tables");
  await expect(me.result.locator("pre")).toHaveText(/^\s*1 64 /);
  await me.page.getByLabel("Finish one jump from the start").check();
  await me.press("Solve");
  await expect(me.result).toContainText("A closed tour");
});

test("a search is watched with the one player, forward and backward", async ({ me }) => {
  await me.resize("5x5");
  await explore(me, "Watch");
  await me.select("Watch it think", "Backtracking with dead ends");
  await me.press("Step forward");
  await expect(me.page.getByRole("definition")).toHaveText(["1", "0", "2"]);
  await expect(me.page.locator(".cm-running")).toHaveText("JUMP move");
  expect(await me.hear([0, 1])).toMatch(/\d onward jumps/);
  await me.press("Go to the end");
  await expect(me.page.getByText("It found a tour.")).toBeVisible();
  await me.press("Step back");
  await expect(me.page.getByRole("definition").last()).toHaveText("24");
});

test("the methods' costs stand side by side", async ({ me }) => {
  await explore(me, "Compare");
  await expect(me.page.getByRole("listitem")).toHaveText([
    /Warnsdorff.?63 /,
    /Pruned.*a tour/,
    /Backtrack.?27,241,112 /,
  ]);
});

test("Warnsdorff from every start sticks only at 3,2", async ({ me }) => {
  await explore(me, "Every start");
  await expect(
    me.page.getByText("It finds a tour from 63 of 64 squares. From 3,2 it sticks at 60 squares."),
  ).toBeVisible();
});

test("random walks follow their seed", async ({ me }) => {
  await explore(me, "Random");
  const histogram = () =>
    me.page.getByRole("img", { name: /Squares visited/ }).getAttribute("aria-label");
  const withSeed = async (seed) => {
    await me.page.getByLabel("Seed").fill(seed);
    return histogram();
  };
  const first = await histogram();
  expect(await withSeed("2")).not.toBe(first);
  expect(await withSeed("1")).toBe(first);
});

test("tours are counted", async ({ me }) => {
  await me.resize("5x5");
  await explore(me, "Count");
  await expect(me.page.getByText("304 tours.")).toBeVisible();
  await me.page.getByLabel("Only tours from the start square").uncheck();
  await expect(me.page.getByText("1,728 tours.")).toBeVisible();
});

test("8×8 gets an estimate that narrows, can be stopped and is explained", async ({ me }) => {
  await me.page.getByLabel("Finish one jump from the start").check();
  await explore(me, "Count");
  const estimate = me.page.getByText(/^An estimate: about/);
  await expect(estimate).toBeVisible();
  await me.press("Cancel");
  await expect(me.page.getByText(/You stopped it after \d+ of 48 samples/)).toBeVisible();
  const early = await estimate.textContent();
  await me.press("Go on");
  // The command line gives the same, in the manual.
  await expect(estimate).toHaveText(
    "An estimate: about 13,300,000,000,000 closed tours. We are 95% sure that the true number is between 13,100,000,000,000 and 13,600,000,000,000.",
    { timeout: 60_000 },
  );
  expect(await estimate.textContent()).not.toBe(early);
  const bare = await me.picture();
  await me.press("Why does sampling work?");
  await expect(me.page.getByText(/Here is a real sample/)).toBeVisible();
  await expect(me.page.getByRole("list", { name: /luck/ })).toContainText(/× [\d.]+ at /);
  await expect.poll(() => me.picture()).not.toBe(bare);
  await expectAccessible(me);
});

test("a seed is typed while estimates arrive, and outlasts a change of question", async ({
  me,
}) => {
  await explore(me, "Count");
  const [seed, estimate] = [me.page.getByLabel("Seed"), me.page.getByText(/estimate: about/)];
  await me.press("Why does sampling work?");
  await seed.selectText();
  for (const digit of "24") {
    await me.page.keyboard.press(digit);
    await expect(estimate).toBeVisible();
    await expect(seed).toBeFocused();
  }
  await me.page.getByLabel("Only tours from the start square").uncheck();
  await expect(me.page.getByText(/Here is a real sample/)).toBeVisible();
  await expect(seed).toHaveValue("24");
});

test("a count that takes a while replaces its estimate", async ({ me }) => {
  await me.resize("6x6");
  await explore(me, "Count");
  await me.page.getByLabel("Only tours from the start square").uncheck();
  await expect(me.page.getByText("6,637,920 tours.")).toBeVisible({ timeout: 30_000 });
  await expect(me.page.getByText(/An estimate/)).toBeHidden();
});

test("Why? steps through the cases of a proof", async ({ me }) => {
  await me.select("Method", "Automatic");
  await me.resize("3x8");
  await me.page.getByLabel("Finish one jump from the start").check();
  await expect(me.result).toContainText("is made or it is not");
  await me.press("Why?");
  await expect(me.page.getByText("Case 1 of 5")).toBeVisible();
  const first = await me.picture();
  await me.press("Previous case");
  await expect(me.page.getByText("Case 5 of 5")).toBeVisible();
  await expect(me.page.getByText(/Suppose that the jump .* is not made/).first()).toBeVisible();
  await expect.poll(() => me.picture()).not.toBe(first);
  await me.press("Next case");
  await expect(me.page.getByText("Case 1 of 5")).toBeVisible();
  await expect(me.page.getByText(/must use both/)).toBeVisible();
  await me.press("Try it myself");
  await me.press("Hint");
  await expect(me.page.locator(".hints")).toContainText("There is no tour. Either the jump");
});

test("a million squares are toured, zoomed and panned", async ({ me }) => {
  await me.select("Method", "Automatic");
  await me.resize("1000x1000");
  await expect(me.board).toHaveAccessibleName(/1,000 rows/);
  await me.press("Solve");
  await expect(me.result).toContainText("1,000,000 squares");
  await me.page.mouse.move(...(await me.pointAt([500, 500])));
  await me.page.mouse.wheel(0, -1400);
  await expect.poll(async () => (await me.camera()).cell).toBeGreaterThan(30);
  const { x } = await me.camera();
  await me.press("Drag to move the view");
  await me.drag([500, 500], [500, 502]);
  expect((await me.camera()).x).toBeGreaterThan(x + 50);
  await expect(me.result).toContainText("1,000,000 squares");
});

test("jumping by hand: an illegal jump is explained, and hints lead back from a wrong one", async ({
  me,
}) => {
  await me.resize("3x4");
  await me.press("Try it myself");
  expect(await me.hear([1, 2])).toContain("legal move");
  await me.click([1, 1]);
  await expect(me.result).toContainText("not a knight's jump");
  await me.click([2, 1]);
  await me.press("Hint");
  await expect(me.page.getByText(/cannot be finished/)).toBeVisible();
  await me.press("Another hint");
  await expect(me.page.getByText(/It went wrong/)).toBeVisible();
  await me.press("Another hint");
  await me.press("Take me back there");
  await me.click([1, 2], [2, 0], [0, 1], [1, 3], [2, 1], [0, 2], [2, 3], [1, 1], [0, 3], [2, 2]);
  await me.page.reload();
  await me.click([1, 0]);
  await expect(me.result).toContainText("Correct");
});

test("a pasted board of another size offers its own board, and its wrong jump is marked", async ({
  me,
}) => {
  await me.press("Try it myself");
  await me.showAll();
  await me.choose("Paste an answer");
  await me.field("Your answer").fill("[[0,3,6],[5,8,1],[2,7,4]]");
  await me.press("Use this answer's own board and start");
  await expect(me.result).toContainText("not a knight's jump");
  expect(await me.hear([1, 1])).toContain("crossed out");
});

test("after stepping back, play goes on from the square that is shown", async ({ me }) => {
  await me.press("Try it myself");
  await me.click([1, 2], [2, 4]);
  await me.press("Step through");
  await me.press("Go to the start");
  await me.click([2, 1]);
  await expect(me.result.getByRole("group")).toHaveText("0,0 2,1");
  await me.press("Undo");
  await expect(me.result.getByRole("group")).toHaveText("0,0 1,2 2,4");
});
