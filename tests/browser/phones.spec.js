import { expect, PHONE, test } from "./support.js";

const scrolled = (me) => me.page.evaluate(() => scrollY);

/** The goal, the board and the verdict are whole on the screen, with nothing over them. */
async function expectTogether(me, name) {
  await expect(me.result.getByRole("status").first()).not.toBeEmpty();
  for (const part of [".goal p", "canvas", ".verdict .headline"]) {
    const element = me.page.locator(part).first();
    await expect(element, `${name}: ${part}`).toBeInViewport({ ratio: 0.99 });
    const isOnTop = await element.evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, `${name}: ${part}`).toBe(true);
  }
  expect(await me.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const viewport of [{ width: 390, height: 720 }, PHONE.viewport]) {
  test(`goal, board and verdict stay together at ${viewport.width} wide`, async ({ visit }) => {
    const me = await visit("", { ...PHONE, viewport });
    async function check(name) {
      for (const top of [9999, 0]) {
        await me.page.evaluate((top) => scrollTo(0, top), top);
        await expectTogether(me, `${name} at ${top}`);
      }
    }
    for (const kind of ["King", "Knight", "Merge"]) {
      await me.tab(kind);
      await me.press("Why?");
      await check(kind);
      await me.press("Try it myself");
      await check(`trying ${kind}`);
      await me.press("Play");
      await me.page.getByRole("button", { name: new RegExp(`^${kind}, level 20`) }).click();
      await check(`${kind}'s level`);
      await me.page.goto(`${me.page.url().replace(/#.*/, "")}#lesson1-${kind.toLowerCase()}`);
      await me.signIn("Owl");
      await check(`${kind}'s lesson`);
      await me.page.goto(me.page.url().replace(/#.*/, ""));
    }
  });
}

test("the board stays in view while a program is typed with the keyboard up", async ({ visit }) => {
  const me = await visit("#lesson1-king", PHONE);
  await me.signIn("Owl");
  await me.field("Program").tap();
  await me.page.setViewportSize({ width: 360, height: 340 });
  await me.page.keyboard.type("\nFORWARD 1");
  await expectTogether(me, "typing");
  await expect(me.page.locator(".editor")).toBeInViewport({ ratio: 0.99 });
  const [verdict, editor] = await Promise.all(
    [".verdict", ".editor"].map((it) => me.page.locator(it).boundingBox()),
  );
  expect(editor.y).toBeGreaterThanOrEqual(verdict.y + verdict.height - 1);
});

test("a program with loops, tests and a procedure is built by taps, and no key moves", async ({
  visit,
}) => {
  const me = await visit("", PHONE);
  await me.tap("Try it myself");
  await me.choose("Write a program");
  await me.page.evaluate(() => scrollTo(0, 130));
  await me.tap("REPEAT");
  const keys = () => me.page.locator(".keypad").boundingBox();
  const place = await keys();
  await me.tap("One more", "IF", "FREE(FORWARD)", "FORWARD", "One more", "One more", "One less");
  await me.tap("Other lines", "ELSE", "BACKWARD", "Remove this line", "TORIGHT");
  await me.tap("Go down a line", "Go down a line", "REACH", [4, 4], [0, 7]);
  await me.tap("Other lines", "PROCEDURE part1()", "WHILE", "FREE(TOLEFT)", "TOLEFT");
  expect(await keys()).toEqual(place);
  await expect(me.field("Program")).not.toBeFocused();
  await me.tap(...Array(4).fill("Go down a line"), "Other lines", "part1();");
  expect((await me.program()).replace(/\s+/g, " ").trim()).toBe(
    "PROCEDURE part1() WHILE FREE(TOLEFT) DO TOLEFT 1; END; END; BEGIN part1(); REPEAT 3 TIMES " +
      "IF FREE(FORWARD) THEN FORWARD 2; ELSE TORIGHT 1; END; END; REACH E4; REACH H8; END",
  );
  await expect(me.moves()).toContainText(/^A1 A2 .* H8/);
});

test("a swipe on the board scrolls or plays, and never moves the start", async ({ visit }) => {
  const me = await visit("", PHONE);
  await me.tab("Knight");
  await expect(me.result).toContainText("There is a tour");
  await me.swipe([3, 1], [3, 6]);
  await me.swipe([6, 3], [2, 3]);
  expect(await scrolled(me)).toBeGreaterThan(50);
  await expect(me.button("Undo")).toBeDisabled();
  await me.choose("Hole");
  await me.swipe([3, 1], [3, 4]);
  expect(await me.hear([3, 3])).toContain("hole");
  await me.tap("Undo", "Try it myself");
  const before = await scrolled(me);
  await me.swipe([0, 0], [2, 1]);
  await expect(me.result).toContainText("2 of 64 squares");
  expect(await scrolled(me)).toBe(before);
});

test("the zoom buttons stand beside the board, and the view follows the move", async ({
  visit,
}) => {
  const me = await visit("", PHONE);
  await me.tab("Merge");
  await me.resize("60x60");
  await me.boardMenu();
  await me.press("Random fill");
  await me.page.keyboard.press("Escape");
  await me.press("Why?");
  await expect(me.page.getByText("Zoom in to see the marks.")).toBeVisible();
  const [board, zoom] = [await me.board.boundingBox(), await me.button("Zoom in").boundingBox()];
  expect(zoom.x).toBeGreaterThanOrEqual(board.x + board.width);
  await me.tap("Zoom in", "Zoom in", "Zoom in");
  await expect(me.page.getByText("Zoom in to see the marks.")).toBeHidden();
  await me.press("Solve");
  await me.press("Go to the end");
  const atEnd = await me.camera();
  await me.page.getByRole("slider", { name: "Move" }).fill("1");
  expect((await me.camera()).y).toBeLessThan(atEnd.y - 500);
});

test("a finger is told to tap, and a mouse to click", async ({ me, visit }) => {
  for (const [someone, word] of [
    [me, "Click"],
    [await visit("", PHONE), "Tap"],
  ]) {
    await someone.tab("Knight");
    await someone.press("Try it myself");
    await expect(someone.result).toContainText(`${word} a square`);
  }
});

test("Undo brings the cursor back, and no key changes a line that is out of sight", async ({
  visit,
}) => {
  const me = await visit("", PHONE);
  const program = async () => (await me.program()).replace(/\s+/g, " ").trim();
  await me.tap("Play", "King, level 8: not solved", "REPEAT", "TORIGHT", "BACKWARD");
  await me.tap("Undo", "FORWARD");
  expect(await program()).toBe("BEGIN REPEAT 2 TIMES TORIGHT 1; FORWARD 1; END; END");
  await me.tap(...Array(5).fill("TOLEFT"));
  const before = await program();
  await me.page.locator(".cm-scroller").evaluate((box) => box.scrollTo(0, 0));
  await me.tap("Remove this line");
  expect(await program()).toBe(before);
  await me.tap("Remove this line");
  expect(await program()).toBe(before.replace("TOLEFT 1; ", ""));
});
