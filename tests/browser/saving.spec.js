// Whatever a person made, opened or began is there after a reload or a restart.

import { expect, solver, test } from "./support.js";

const LONG_PROGRAM = `${"FORWARD 1;\nBACKWARD 1;\n".repeat(50_000)}TORIGHT 3;`;

test("a new puzzle, its seed and its solution are back after a restart", async ({ restart }) => {
  let me = await restart();
  await me.tab("Merge");
  await me.press("Try it myself");
  await me.showAll();
  await expect(me.page.getByLabel("Seed")).toHaveValue("");
  await me.select("Difficulty", "Medium");
  await me.page.getByLabel("Seed").fill("7");
  await me.press("New puzzle");
  const core = await solver();
  const puzzle = core.generate("merge", "play", 7, "medium");
  await me.page.waitForURL((url) => url.hash === `#${core.code({ puzzle })}`);
  const task = { puzzle, goal: "play", instructions: "", hints: true, solver: true };
  await me.click(...core.worked(task, "chess").attempt.moves.flatMap(({ from, to }) => [from, to]));
  await expect(me.result).toContainText("That's the shortest!");

  me = await restart();
  await expect(me.result).toContainText("That's the shortest!");
  await me.showAll();
  await expect(me.page.getByLabel("Seed")).toHaveValue("7");
  await expect(me.page.getByLabel("Difficulty")).toHaveValue("medium");
  await me.press("New puzzle");
  await expect(me.page.getByLabel("Seed")).toHaveValue("8");
  await me.press("Back to the solver");
  await me.example("A chain");
  await me.press("Try it myself");
  await me.showAll();
  await expect(me.page.getByLabel("Seed")).toHaveValue("");
});

test("each board keeps its attempt, through another board, a change and another method", async ({
  restart,
}) => {
  let me = await restart();
  await me.tab("Knight");
  await me.resize("5x5");
  await me.press("Try it myself");
  await me.click([1, 2], [2, 4]);
  await me.press("Back to the solver");
  await me.resize("6x6");
  await me.press("Try it myself");
  await me.click([2, 1]);
  await me.press("Back to the solver");
  await me.select("Method", "Warnsdorff");

  me = await restart();
  await me.press("Try it myself");
  await expect(me.moves()).toHaveText("0,0 2,1");
  await me.press("Back to the solver");
  await me.press("Examples");
  await me.page.getByRole("button", { name: /^5 × 5/ }).click();
  await me.press("Try it myself");
  await expect(me.moves()).toHaveText("0,0 1,2 2,4");
});

test("a typed attempt stays with its board while the board is changed elsewhere", async ({
  me,
}) => {
  await me.press("Try it myself");
  await me.choose("Visit the stars");
  await me.write("TORIGHT 2;");
  await me.press("Back to the solver");
  await me.choose("Wall");
  await me.click([3, 3]);
  await me.page.reload();
  await me.press("Try it myself");
  await expect(me.field("Program")).toHaveText("TORIGHT 2;");
});

test("a link and a dropped program are saved without being edited", async ({ me, restart }) => {
  await me.write("TORIGHT 2;");
  let friend = await restart(await me.link());
  await expect(friend.result).toContainText("A1 B1 C1");
  await friend.drop("program.txt", "FORWARD 3;");
  await expect(friend.result).toContainText("A1 A2 A3 A4");

  friend = await restart();
  await expect(friend.result).toContainText("A1 A2 A3 A4");
  await friend.press("Examples");
  await friend.yourBoards().nth(1).click();
  await expect(friend.result).toContainText("A1 B1 C1");
});

test("Your boards lists a board once, however often it is opened, and no example", async ({
  me,
  visit,
}) => {
  await me.write("TORIGHT 2;");
  const again = await visit(await me.link(), { beside: me });
  await again.example("A spiral");
  await again.press("Examples");
  await expect(again.yourBoards()).toHaveCount(1);
  await again.page.getByRole("button", { name: /^Delete/ }).click();
  await expect(again.yourBoards()).toHaveCount(0);
  await again.page.keyboard.press("Escape");
  await again.press("Undo", again.page.getByRole("alert"));
  await again.press("Examples");
  await expect(again.yourBoards()).toHaveCount(1);
});

test("a link to a 401×401 board, and an attempt on it, outlast a reload and a restart", async ({
  me,
  restart,
}) => {
  await me.tab("Knight");
  await me.select("Method", "Automatic");
  await me.resize("401x401");
  await expect(me.board).toHaveAccessibleName(/401 rows/);
  let friend = await restart(await me.link());
  await expect(friend.board).toHaveAccessibleName(/401 rows/);
  await friend.page.reload();
  await expect(friend.board).toHaveAccessibleName(/401 rows/);
  await friend.press("Try it myself");
  await expect(friend.button("Start again")).toBeVisible();
  await friend.hear([1, 2]);
  await friend.page.keyboard.press("Enter");
  await friend.page.reload();
  await expect(friend.moves()).toHaveText("0,0 1,2");
  friend = await restart();
  await expect(friend.moves()).toHaveText("0,0 1,2");
});

test("a link to a program of 100,000 lines outlasts a reload and a restart", async ({
  restart,
}) => {
  const core = await solver();
  const [{ puzzle }] = core.open("lesson1-king").assignment.tasks;
  const king = { ...puzzle.king, marks: [], program: LONG_PROGRAM };
  let me = await restart(`#${core.code({ puzzle: { king } })}`);
  await expect(me.result).toContainText("100,003 moves");
  await me.page.reload();
  await expect(me.result).toContainText("100,003 moves");
  await expect
    .poll(() => me.page.evaluate(() => JSON.stringify(localStorage).length))
    .toBeLessThan(9000);
  me = await restart();
  await expect(me.result).toContainText("100,003 moves");
});

test("a program too large for a link, and for localStorage, outlasts a restart", async ({
  restart,
}) => {
  let me = await restart();
  await me.drop("long.txt", `TORIGHT 2;\n${`// ${"x".repeat(96)}\n`.repeat(90_000)}`);
  await expect(me.result).toContainText("A1 B1 C1");
  await me.page.waitForFunction(() =>
    Object.keys(localStorage).some((key) => /work.king/.test(key)),
  );
  me = await restart();
  await expect(me.result).toContainText("A1 B1 C1");
});

test("each version of a large board replaces the one before in IndexedDB", async ({ me }) => {
  const texts = () =>
    me.page.evaluate(
      () =>
        new Promise((done) => {
          indexedDB.open("boardwalk").onsuccess = ({ target: { result } }) => {
            const all = result.transaction("texts").objectStore("texts").getAllKeys();
            all.onsuccess = () => done(all.result);
          };
        }),
    );
  const sum = () =>
    me.page.evaluate(() => {
      const key = Object.keys(localStorage).find((key) => /work.merge/.test(key));
      return JSON.parse(localStorage[key] ?? "{}").sum;
    });
  await me.tab("Merge");
  await me.resize("300x300");
  await me.boardMenu();
  let before;
  for (let fills = 0; fills < 3; fills += 1) {
    await me.press("Random fill");
    await expect.poll(async () => ![undefined, before].includes(await sum())).toBe(true);
    before = await sum();
  }
  await expect.poll(texts).toEqual([expect.stringContaining(before)]);
});

test("after an edit and a reload made at once, the address is that of the edited puzzle", async ({
  me,
  visit,
}) => {
  const link = await me.link();
  const friend = await visit(link);
  await friend.write("TORIGHT 2;");
  await friend.page.reload();
  await expect(friend.result).toContainText("A1 B1 C1");
  await expect(friend.page).toHaveURL(await friend.link());
  expect(friend.page.url()).not.toBe(link);
});

test("a tab whose storage was wiped still has the puzzle in its address", async ({ me }) => {
  await me.write("TORIGHT 2;");
  await expect(me.page).toHaveURL(await me.link());
  await me.page.evaluate(() => localStorage.clear());
  await me.page.reload();
  await expect(me.result).toContainText("A1 B1 C1");
});

test("an assignment that was opened is there after a restart, and asks who is there", async ({
  me: teacher,
  restart,
}) => {
  await teacher.assign();
  await teacher.field("Title").fill("Week 1");
  await teacher.addTask("Merge");
  let me = await restart(await teacher.link("Get the link"));
  await me.signIn("Owl");
  await me.click([1, 0], [0, 1]);
  me = await restart();
  await me.press("Examples");
  await me.page.getByRole("button", { name: /^Week 1/ }).click();
  await me.signIn("Owl");
  await me.page.getByRole("button", { name: /^Go on from/ }).click();
  await expect(me.moves()).toHaveText("[1,0]→[0,1]");
});

test("where storage may not last, the page says so and offers the file", async ({ visit }) => {
  const before = () =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const me = await visit("", { before });
  await expect(me.page.getByText("may forget your work")).toHaveCount(0);
  await me.tab("Knight");
  await me.press("Try it myself");
  await me.click([1, 2]);
  await expect(me.page.getByRole("alert")).toContainText("may forget your work");
  const elsewhere = await visit();
  await elsewhere.drop("work.txt", await me.download("Save a copy"));
  await elsewhere.press("Go on as Me");
  await expect(elsewhere.moves()).toHaveText("0,0 1,2");
  await me.press("Dismiss");
  await me.page.goto(new URL("#lesson1-king", me.page.url()).href);
  await expect(me.page.getByRole("main")).toContainText("may forget your work");
  await expect(me.page.getByRole("alert")).toBeEmpty();
});

test("Open takes a program, as dropping does, and says what is wrong with anything else", async ({
  me,
}) => {
  await me.press("Share");
  await me.press("Open a link or file");
  await me.field("Paste a link or a code").fill("https://school.example/");
  await me.press("Open");
  await expect(me.dialog).toContainText("not a Boardwalk link or file");
  await me.upload("Choose a file", {
    name: "program.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("TORIGHT 2;"),
  });
  await expect(me.result).toContainText("A1 B1 C1");
});

test("projector mode outlasts a reload, but is not there for the next visitor", async ({
  me,
  visit,
}) => {
  await me.press("Settings");
  await me.page.getByLabel(/^Projector mode/).click();
  await me.page.reload();
  await expect(me.button("Leave projector mode")).toBeVisible();
  await expect((await visit("", { beside: me })).button("Share")).toBeVisible();
});

test("a reload over a slow network comes back to the last edit", async ({ visit, site }) => {
  const author = await visit();
  await author.write("BEGIN FORWARD 2; END");
  const me = await visit(await author.link());
  // The old page lives on meanwhile, for long enough to change its address after each of two edits.
  await me.page.route(site.url, (route) => setTimeout(() => route.continue(), 1500));
  await me.write("BEGIN FORWARD 5; END");
  await me.button("TORIGHT").evaluate((button) => void setTimeout(() => button.click(), 600));
  await me.page.reload();
  await expect(me.field("Program")).toHaveText(/FORWARD 5;\s*TORIGHT 1;/);
  await expect(me.page).toHaveURL(await me.link());
});

test("Undo leaves a board that was played on in the list, with its moves", async ({ restart }) => {
  let me = await restart();
  await me.tab("Knight");
  for (const size of ["7x7", "6x6", "5x5"]) await me.resize(size);
  await me.press("Try it myself");
  await me.click([1, 2], [2, 4]);
  await me.press("Back to the solver");
  await me.press("Undo");
  await me.press("Undo");
  await expect(me.board).toHaveAccessibleName(/7 rows/);

  me = await restart();
  await expect(me.board).toHaveAccessibleName(/7 rows/);
  await me.press("Examples");
  await expect(me.yourBoards()).toHaveText([/^7 × 7/, /^5 × 5/]);
  await me.yourBoards().last().click();
  await me.press("Try it myself");
  await expect(me.moves()).toHaveText("0,0 1,2 2,4");
});

test("a board that was played on in another tab outlasts a change in this one", async ({
  me,
  visit,
}) => {
  await me.tab("Knight");
  await me.resize("7x7");
  await me.resize("5x5");
  await expect(me.board).toHaveAccessibleName(/5 rows/);
  const other = await visit("", { beside: me });
  await other.press("Try it myself");
  await other.click([1, 2]);
  await me.page.waitForFunction(() => Object.keys(localStorage).some((key) => /moves/.test(key)));
  await me.resize("6x6");
  await me.press("Examples");
  await expect(me.yourBoards()).toHaveText([/^6 × 6/, /^5 × 5/]);
  await other.page.reload();
  await expect(other.moves()).toHaveText("0,0 1,2");
});

test("a reload comes back to this tab's goal, not another tab's", async ({ me, visit }) => {
  await me.tab("Knight");
  await me.press("Try it myself");
  await me.click([1, 2]);
  const other = await visit("", { beside: me });
  await other.showAll();
  await other.choose("Paste an answer");
  await me.page.reload();
  await expect(me.moves()).toHaveText("0,0 1,2");
});
