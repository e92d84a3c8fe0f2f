import { expect, expectAccessible, PHONE, solver, test } from "./support.js";

const card = (me) => me.page.getByRole("region", { name: "You did it!" });
const round = (me, title) => me.page.getByRole("button", { name: new RegExp(`^${title}:`) });
const RING = [
  [1, 2],
  [2, 0],
  [0, 1],
  [2, 2],
  [1, 0],
  [0, 2],
  [2, 1],
];

function withShareSheet() {
  navigator.share = async (shared) => {
    window.shared = shared;
  };
}

async function sendResult(me) {
  await me.tap("Send my result");
  return me.page.evaluate(() => window.shared.url);
}

async function challengeLink(me) {
  await me.press("Share");
  await expect(me.page.getByRole("radio", { name: "Challenge" })).toBeChecked();
  const link = await me.field("Link").inputValue();
  await me.press("Close");
  return link;
}

async function open(me, title) {
  await me.press("Play");
  await round(me, title).click();
  await expect(me.page.locator("header")).toContainText(title);
}

test("by touch alone, a puzzle is made, sent, won and sent back", async ({ visit }) => {
  const phone = { ...PHONE, before: withShareSheet };
  const me = await visit("", phone);
  await me.page.getByRole("tab", { name: "Merge" }).tap();
  await me.page.getByRole("button", { name: /^Board \d/ }).tap();
  await me.tap("Clear");
  await me.page.touchscreen.tap(5, 5);
  await me.tap([0, 1], [1, 0], [1, 2], [2, 1], "Share");
  const link = await me.field("Link").inputValue();
  expect(link).toContain("#challenge2-");

  const friend = await visit(link, phone);
  await expect(friend.page.getByRole("button")).toHaveText([
    "Play",
    "",
    "Undo",
    "Restart",
    "Hint",
    "Open in the playground",
  ]);
  await friend.tap([2, 1], [1, 0]);
  await friend.swipe([1, 0], [0, 1]);
  await friend.tap([1, 2], [0, 1]);
  await expect(card(friend)).toContainText(/Not the best.*3 moves, but it can be done in 2/);
  await expect(card(friend)).toBeInViewport({ ratio: 1 });
  const back = await sendResult(friend);

  await me.page.goto(back);
  await expect(me.page.getByText("Score to beat: 3 moves.")).toBeVisible();
  await expect(me.button("See your friend's moves")).toBeHidden();
  expect(await me.hear([2, 1])).toContain("black");
  await me.tap([1, 0], [0, 1]);
  await me.page.reload();
  await expect(me.result).toContainText("1 move so far");
  await me.tap([1, 2], [0, 1]);
  await expect(card(me)).toContainText(/That's the shortest!.*You beat your friend, who took 3/);
  await me.tap("See your friend's moves");
  await expect(me.result).toContainText("how your friend did it");
  await expect.poll(() => me.hear([1, 0])).toContain("black");
  await me.tap("Back to my result", "Why?");
  await expect(me.page.getByText("2 forced + 0 pairs = 2 moves")).toBeVisible();
  await me.tap("Back to my result");
  const again = await visit(await sendResult(me), PHONE);
  await expect(again.page.getByText("Your friend took 2 moves. Can you match that?")).toBeVisible();
});

test("a challenge keeps the sender's program to itself, and a board with no game goes with its answer", async ({
  me,
  visit,
}) => {
  await me.press("Try it myself");
  await me.choose("Visit the stars");
  await me.press("Change the stars");
  await me.click([3, 4]);
  await me.write("REACH E5 // secret");
  const friend = await visit(await challengeLink(me));
  expect(await friend.program()).not.toContain("secret");
  await friend.click([3, 4]);
  await expect(friend.result).toContainText("Run it!");
  await expect(card(friend)).toBeHidden();
  await friend.press("Run");
  await expect(card(friend)).toContainText("That's the shortest!");
  expect(await friend.hear([3, 4])).toContain("star, collected");
  await friend.press("Send my result");
  await expect(friend.field("Link")).toHaveValue(/#challenge2-/);
  await friend.press("Close", friend.dialog);
  await friend.press("Open in the playground");
  await expect(friend.button("Optimize")).toBeVisible();
  await friend.page.goBack();
  await expect(card(friend)).toBeVisible();

  await me.tab("Knight");
  await me.resize("4x4");
  await me.press("Share");
  await expect(me.field("Link")).toHaveValue(/#knight1-/);
  await me.choose("Challenge");
  await expect(me.dialog).toContainText("This board does not make a game.");
});

test("the olympiad's program is a challenge to shorten", async ({ me, visit }) => {
  const friend = await visit(await challengeLink(me));
  await friend.page.getByLabel("Join 1 and 2").check();
  await expect(card(friend)).toContainText("This program takes 4 moves.");
  await friend.press("Why?");
  await expect(friend.page.getByText("✓ chosen")).toBeVisible();
});

test("a knight who is stuck is told so at once, with no solver", async ({ me, visit }) => {
  await me.tab("Knight");
  await me.resize("3x4");
  const friend = await visit(await challengeLink(me), { crashes: true });
  await friend.page.route(/solver/, (route) => route.abort());
  await friend.click([2, 1], [0, 2], [1, 0], [2, 2], [0, 1], [2, 0], [1, 2]);
  await expect(friend.result).toContainText("The knight is stuck, at 8 of 12 squares.");
  await friend.press("Undo");
  await expect(friend.result).toContainText("7 of 12 squares.");
});

test("stars outlast a restart, and a hint costs one until the level is played again", async ({
  restart,
}) => {
  let me = await restart();
  await open(me, "Knight, level 1");
  await me.press("Hint");
  await expect(me.result).toContainText("Next, move from 0,0");
  await me.page.reload();
  await me.click(...RING);
  await expect(card(me)).toContainText("With help");
  await me.press("Next");
  await expect(me.page.locator("header")).toContainText("level 2");
  await me.page.goBack();
  await expect(round(me, "Knight, level 1")).toHaveAccessibleName(/2 stars/);
  await round(me, "Knight, level 1").click();
  await me.press("Restart");
  await me.click(...RING);
  await expect(card(me)).toContainText("No hints");
  me = await restart();
  await expect(round(me, "Knight, level 1")).toHaveAccessibleName(/3 stars/);
});

test("a day's puzzle is the same in every time zone, and days in a row make a streak", async ({
  visit,
}) => {
  async function on(time, options) {
    const me = await visit("", options);
    await me.page.clock.setFixedTime(time);
    await me.press("Play");
    return me;
  }
  async function daily(me, date) {
    await round(me, `Merge, ${date}`).click();
    await expect(me.page).toHaveURL(/#challenge2-/);
    return me.page.url();
  }
  async function win(me) {
    const core = await solver();
    const { puzzle, goal } = core.open(me.page.url()).challenge;
    const task = { puzzle, goal, instructions: "", hints: true, solver: true };
    for (const { from, to } of core.worked(task, "chess").attempt.moves) await me.click(from, to);
    await expect(card(me)).toContainText("That's the shortest!");
  }
  const east = await on("2027-03-01T12:00:00+13:00", { timezoneId: "Pacific/Auckland" });
  const west = await on("2027-03-01T23:00:00-08:00", { timezoneId: "America/Los_Angeles" });
  expect(await daily(east, "1 Mar")).toBe(await daily(west, "1 Mar"));
  await win(east);
  const next = await on("2027-03-02T12:00:00+13:00", { beside: east });
  await expect(next.page.getByText("1 day in a row")).toBeVisible();
  expect(await daily(next, "2 Mar")).not.toBe(west.page.url());
  await win(next);
  await next.press("Play");
  await expect(next.page.getByText("2 days in a row")).toBeVisible();
  const later = await on("2027-03-04T12:00:00+13:00", { beside: east });
  await expect(later.page.getByText("Solve one to start a streak")).toBeVisible();
});

test("the site can be previewed and installed", async ({ me }) => {
  const { page } = me;
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { icons, display } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  const preview = await page.locator("[property='og:image']").getAttribute("content");
  const sizeOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  };
  for (const { src, sizes } of [...icons, { src: preview, sizes: "1200x630" }])
    expect(await page.evaluate(sizeOf, src)).toBe(sizes);
});

for (const options of [{ ...PHONE, colorScheme: "light" }, { colorScheme: "dark" }]) {
  test(`axe finds nothing in the games, in ${options.colorScheme}`, async ({ visit }) => {
    const me = await visit("", options);
    await me.press("Share");
    await expect(me.field("Link")).toBeVisible();
    await expectAccessible(me);
    await me.press("Close");
    await open(me, "King, level 6");
    await me.press("REACH");
    await expectAccessible(me);
    await open(me, "Knight, level 1");
    await me.press("Hint");
    await expectAccessible(me);
    await me.click(...RING);
    await expect(card(me)).toBeVisible();
    await expectAccessible(me);
    await me.press("Play");
    await expect(round(me, "Knight, level 1")).toBeVisible();
    await expectAccessible(me);
  });
}

test("the star for no hints follows the try, whatever is undone or looked at", async ({ me }) => {
  await open(me, "Knight, level 1");
  await me.press("Open in the playground");
  await me.page.goBack();
  await me.click(...RING);
  await expect(card(me)).toContainText("With help");
  await me.press("Restart");
  await me.press("Undo");
  await expect(card(me)).toContainText("With help");

  await open(me, "King, level 8");
  await me.write("TORIGHT 1");
  await me.press("Open in the playground");
  expect(await me.program()).toContain("TORIGHT 1");
});

test("a friend's score is still there after a look at Play, and Why? costs a win no star", async ({
  visit,
}) => {
  const core = await solver();
  const puzzle = core.load(core.level("merge", 0), "010\n101\n010");
  const path = [
    [2, 1],
    [1, 0],
    [1, 0],
    [0, 1],
    [1, 2],
    [0, 1],
  ];
  const rival = { moves: [0, 2, 4].map((at) => ({ from: path[at], to: path[at + 1] })) };
  const me = await visit(`#${core.code({ challenge: { puzzle, goal: "play", rival } })}`);
  await me.click(...path);
  await me.press("Why?");
  await me.page.reload();
  await expect(card(me)).toContainText(/Not the best.*No hints.*It's a tie/);
  await me.press("Play");
  await me.page.getByRole("button", { name: /^Merge.* 3 × 3/ }).click();
  await expect(me.page.getByText("Score to beat: 3 moves.")).toBeVisible();
  await me.press("Play");
  await me.page.goBack();
  await expect(me.page.getByText("Score to beat: 3 moves.")).toBeVisible();
});

test("a game's board is large on a projector, and on a phone on its side", async ({
  me,
  visit,
}) => {
  const sideways = await visit("", { ...PHONE, viewport: { width: 640, height: 360 } });
  for (const someone of [me, sideways]) await open(someone, "Knight, level 1");
  await me.press("Settings");
  await me.page.getByLabel(/^Projector mode/).click();
  for (const someone of [me, sideways]) {
    await expect.poll(async () => (await someone.camera()).cell).toBeGreaterThan(70);
    await expect(someone.button("Hint")).toBeInViewport({ ratio: 1 });
    await someone.click(...RING);
    await expect(card(someone)).toBeInViewport({ ratio: 1 });
  }
});

test("a challenge's buttons stay in reach under a long goal, and beside a warning", async ({
  visit,
}) => {
  const core = await solver();
  const { tasks } = core.open("course1-tests").assignment;
  const { puzzle } = tasks.find((task) => task.puzzle.king.brief?.others.length > 0);
  const link = `#${core.code({ challenge: { puzzle, goal: "program", rival: undefined } })}`;
  await expect((await visit(link, PHONE)).button("Run")).toBeInViewport({ ratio: 1 });

  function refuse() {
    Storage.prototype.setItem = () => {
      throw new Error("The storage is off.");
    };
  }
  const me = await visit("", { ...PHONE, before: refuse });
  await open(me, "Knight, level 1");
  await me.tap("Hint");
  const gap = async () => {
    const [buttons, warning] = await Promise.all(
      [".game-buttons", ".message"].map((it) => me.page.locator(it).boundingBox()),
    );
    return warning.y - buttons.y - buttons.height;
  };
  await expect.poll(gap).toBeGreaterThan(-1);
});
