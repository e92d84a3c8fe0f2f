// A seeded walk through every screen, with reloads and restarts, that keeps its own list of the work
// that it has left behind and looks for all of it at the end. BOARDWALK_SEED picks another walk.

import { expect, solver, test } from "./support.js";

const ACTIONS = 300;
const KINDS = ["King", "Knight", "Merge"];
const NAMES = ["Owl", "Fox", "Звезда"];
const PROGRAMS = [
  "FORWARD 2; TORIGHT 1;",
  "BEGIN REACH C3; END // done",
  "TORIGHT 9;",
  "BEGIN JUMP",
];
const EXAMPLES = {
  King: ["A spiral", "A wall in the way"],
  Knight: ["Round a pond", "From corner to corner", "No tour: count the colours"],
  Merge: ["A chain", "A diamond"],
};

function dice(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 0x7fffffff;
    return state % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** The work that a screen shows: its headings, fields and choices, and the moves made by hand. */
function onScreen({ page }, byHand) {
  return page.evaluate((byHand) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const fields = all("main input[type=text], main textarea").map(({ value }) => value);
    return {
      where: all("[aria-selected=true], nav [aria-current=true], .who bdi, .goal, .paper h2").map(
        ({ textContent }) => textContent,
      ),
      board: all("canvas").map((canvas) => canvas.getAttribute("aria-label")),
      fields,
      ticks: all("main .check input").map(({ checked }) => checked),
      program: all(".editor").map(
        ({ shadowRoot }) => shadowRoot?.querySelector(".cm-content")?.textContent,
      )[0],
      moves: byHand ? all(".moves").map(({ textContent }) => textContent) : [],
      pupils: all(".marks tbody th bdi").map(({ textContent }) => textContent),
    };
  }, byHand);
}

test("a few hundred random actions lose nothing and cause no error", async ({ restart, site }) => {
  test.setTimeout(600_000);
  const { below, pick } = dice(Number(process.env.BOARDWALK_SEED ?? 20261));
  const core = await solver();
  let me = await restart();
  let [screen, kind, goal, pupil] = ["play", "King"];
  /** Links of boards that were replaced; moves by board; hand-ins by name; drafts; the class. */
  const kept = {
    boards: new Map(),
    moves: new Map(),
    handIns: new Map(),
    drafts: [],
    graded: new Set(),
  };
  const done = new Set();

  const byHand = () => screen === "try" && kind !== "King" && goal !== "Paste an answer";
  const look = () => onScreen(me, byHand());
  const link = async () => new URL(await me.link()).hash;
  const handIn = async () => (await me.handIn()).replace(/.*#/, "");
  const rows = () => expect(me.page.locator(".marks tbody th bdi"));
  const closeMenu = () => me.page.keyboard.press("Escape");
  const toSolver = async () => {
    await me.tab(kind);
    await expect(me.button("Try it myself")).toBeVisible();
    screen = "play";
  };

  async function square() {
    const [height, width] = (await me.board.getAttribute("aria-label")).match(/\d+/g).map(Number);
    return [below(height), below(width)];
  }

  /** The board in a link, whatever its method. */
  function boardOf(hash) {
    return JSON.stringify(core.open(hash).puzzle, (key, value) => (key === "method" ? 0 : value));
  }

  async function leaveBoard() {
    kept.boards.set(await link(), kind);
  }

  async function noteMoves() {
    if (!byHand()) return;
    const hash = await link();
    kept.moves.set(boardOf(hash), { hash, kind, moves: (await look()).moves });
  }

  async function showGoals() {
    await expect(me.button("New puzzle")).toBeVisible();
    if (await me.button("Paste an answer, or use a seed").count()) await me.showAll();
  }

  async function chooseGoal() {
    const goals = me.page.getByRole("radiogroup", { name: "Goal" }).locator("label");
    await showGoals();
    const names = await goals.allInnerTexts();
    goal = below(3) === 0 ? pick(names) : names[0];
    await me.choose(goal);
  }

  /** Works on the task on the screen, whatever its kind. */
  async function work() {
    await expect(me.button("Start again")).toBeVisible();
    const joins = me.page.getByLabel(/^Join/);
    if (await me.field("Your answer").count())
      return me.field("Your answer").fill(`0,0 1,${below(4)}`);
    if (await me.field("Program").count()) return me.write(pick(PROGRAMS));
    if (await joins.count()) return joins.nth(below(await joins.count())).click();
    const [row, column] = await square();
    await me.click([row, column], [Math.max(0, row - 1), Math.max(0, column - 1)], [1, 2], [2, 1]);
  }

  async function enter(name) {
    await me.signIn(name);
    if (kept.handIns.has(name)) await me.page.getByRole("button", { name: /^Go on from/ }).click();
    if (kept.handIns.has(name)) expect(await handIn()).toBe(kept.handIns.get(name));
    else kept.handIns.set(name, await handIn());
    [screen, pupil] = ["pupil", name];
  }

  async function openLesson() {
    await me.page.goto(`${site.url}#lesson1-king`);
    await enter(pick(NAMES));
  }

  async function toTeach(page) {
    await me.press("Teach");
    await me.choose(page);
    screen = page.toLowerCase();
    if (page !== "Grade") return;
    await me.page.getByRole("heading", { level: 2 }).first().waitFor();
    if (await me.button("Grade another").count()) await me.press("Grade another");
    await me.page.getByRole("button", { name: /^The king: why greedy fails/ }).click();
    await rows().toHaveCount(kept.graded.size);
  }

  async function reload() {
    const [before, board] = [await look(), ["play", "try"].includes(screen) && (await link())];
    // A visit leaves the site's own address alone until something changes.
    const untouched = await me.page.evaluate(() => history.state === null);
    await me.page.reload();
    await expect.poll(look).toEqual(before);
    if (board) expect(await link()).toBe(board);
    if (board && !untouched) await expect(me.page).toHaveURL(site.url + board);
  }

  async function quit() {
    const [before, board] = [await look(), ["play", "try"].includes(screen) && (await link())];
    if (screen === "pupil") kept.handIns.set(pupil, await handIn());
    me = await restart();
    if (screen === "pupil") return openLesson();
    if (screen === "assign" || screen === "grade")
      await toTeach(screen === "grade" ? "Grade" : "Assign");
    await expect.poll(look).toEqual(before);
    if (board) expect(await link()).toBe(board);
  }

  const anywhere = { reload, reloadAgain: reload, quit: () => (below(2) ? quit() : reload()) };
  const actions = {
    play: {
      async tab() {
        kind = pick(KINDS);
        await toSolver();
      },
      click: async () => me.click(await square()),
      async paint() {
        if (kind !== "Merge") await me.choose(kind === "King" ? "Wall" : "Hole");
        await me.drag(await square(), await square());
      },
      async resize() {
        await me.resize(`${4 + below(3)}x${4 + below(3)}`);
      },
      options: () =>
        kind === "King"
          ? me.write(pick(PROGRAMS))
          : me.page.getByLabel("Method").selectOption({ index: below(2) }),
      solve: () => me.press(kind === "King" ? "Optimize" : "Solve"),
      why: () => me.press(kind === "King" ? "Why?" : pick(["Why?", "Explore"])),
      async example() {
        await leaveBoard();
        await me.example(pick(EXAMPLES[kind]));
      },
      async link() {
        await leaveBoard();
        const puzzle = core.generate(kind.toLowerCase(), "play", below(1000), "easy");
        await me.page.goto(`${site.url}#${core.code({ puzzle })}`);
        await expect.poll(link).toBe(`#${core.code({ puzzle })}`);
      },
      async try() {
        await me.press("Try it myself");
        screen = "try";
        await chooseGoal();
      },
      tryAgain: () => actions.play.try(),
      teach: () => toTeach(pick(["Assign", "Grade"])),
      lesson: openLesson,
    },
    try: {
      work: () => work().then(noteMoves),
      workOn: () => work().then(noteMoves),
      workMore: () => work().then(noteMoves),
      goal: chooseGoal,
      async hint() {
        if (await me.button("Hint").count()) await me.press("Hint");
      },
      undo: () => me.page.keyboard.press("Control+z").then(noteMoves),
      async generate() {
        await leaveBoard();
        const before = await link();
        await showGoals();
        await me.page.getByLabel("Seed").fill(String(below(100_000)));
        await me.select("Difficulty", "Medium");
        await me.press("New puzzle");
        await expect.poll(link).not.toBe(before);
      },
      leave: toSolver,
      leaveAgain: toSolver,
    },
    assign: {
      title: () => me.field("Title").fill(`Week ${below(1000)}`),
      add: () => me.press(`Add a ${pick(KINDS)} task`),
      async instruct() {
        await actions.assign.add();
        await me
          .field("Instructions")
          .last()
          .fill(`Made-up words ${below(1000)}`);
      },
      async startNew() {
        const title = `Draft ${kept.drafts.length}`;
        await me.field("Title").fill(title);
        kept.drafts.push({ title, seen: await look() });
        await me.press("Assignments");
        await me.press("Start a new one");
      },
      async worksheet() {
        await me.choose("Lessons");
        const paper = pick(["Worksheet", "Teacher's note"]);
        await me.button("More").nth(below(3)).click();
        await me.press(paper);
        await reload();
        await me.page.goBack();
        await me.choose("Assign");
        await expect(me.field("Title")).toBeVisible();
      },
      grade: () => toTeach("Grade"),
      leave: toSolver,
    },
    grade: {
      async collect() {
        const code = pick([...kept.handIns.values(), "no hand-in here"]);
        await me.field("Hand-ins").fill(code);
        await me.press("Add these");
        // A pupil who hands in again keeps one row.
        if (code.startsWith("handin")) kept.graded.add(core.open(code).handIn.name);
        await rows().toHaveCount(kept.graded.size);
      },
      collectMore: () => actions.grade.collect(),
      assign: () => toTeach("Assign"),
      leave: toSolver,
    },
    pupil: {
      work,
      workOn: work,
      task: () => me.task(1 + below(6)).click(),
      async swap() {
        kept.handIns.set(pupil, await handIn());
        await me.press("Not you?");
        await enter(pick(NAMES));
      },
      async leave() {
        kept.handIns.set(pupil, await handIn());
        await me.page.goto(site.url);
        await toSolver();
      },
    },
  };

  for (let count = 1; count <= ACTIONS; count += 1) {
    const [name, act] = pick(Object.entries({ ...actions[screen], ...(below(2) && anywhere) }));
    done.add(`${screen} ${name}`);
    await test.step(`${count}: ${screen} ${name}`, act);
    if (screen === "assign") await expect(me.field("Title")).toBeVisible();
  }
  for (const name of Object.keys(actions)) expect([...done]).toContain(`${name} reload`);
  for (const [name, list] of Object.entries(kept)) expect([...list], name).not.toEqual([]);
  if (screen === "pupil") await actions.pupil.leave();

  me = await restart();
  for (kind of KINDS) {
    await toSolver();
    const found = [await link()];
    await me.press("Examples");
    await expect(me.button(EXAMPLES[kind][0])).toBeVisible();
    const saved = await me.yourBoards().count();
    const names = await me.dialog.getByRole("button").allInnerTexts();
    await closeMenu();
    for (const title of [names[0], ...EXAMPLES[kind]]) {
      await me.example(title);
      found.push(await link());
    }
    for (let index = 0; index < saved; index += 1) {
      await me.press("Examples");
      await me.yourBoards().nth(index).click();
      found.push(await link());
    }
    const wanted = [...kept.boards].filter(([, of]) => of === kind).map(([hash]) => hash);
    expect(found).toEqual(expect.arrayContaining(wanted));
    const boards = found.map(boardOf);
    for (const [board, played] of kept.moves) {
      if (played.kind === kind && played.moves.join().match(/→|\d \d/))
        expect(boards).toContain(board);
    }
  }
  for (const played of kept.moves.values()) {
    await me.page.goto(site.url + played.hash);
    await expect.poll(link).toBe(played.hash);
    if (await me.button("Back to the solver").count()) await me.press("Back to the solver");
    await me.press("Try it myself");
    await showGoals();
    await me.choose(played.kind === "Knight" ? "Jump the knight" : "Merge the squares");
    await expect.poll(async () => (await onScreen(me, true)).moves).toEqual(played.moves);
  }
  await toTeach("Grade");
  await toTeach("Assign");
  for (const { title, seen } of kept.drafts) {
    await me.press("Assignments");
    await me.page.getByRole("button", { name: new RegExp(`^${title} \\(`) }).click();
    await expect.poll(look).toEqual(seen);
  }
  await me.page.goto(`${site.url}#lesson1-king`);
  for (const name of kept.handIns.keys()) {
    await enter(name);
    await me.press("Not you?");
  }
});
