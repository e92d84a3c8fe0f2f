import { readdirSync, readFileSync } from "node:fs";
import { command, data, expect, solver, test } from "./support.js";

const MARKUP = `<img src=x onerror="window.ran=1"><b>&amp;</b>`;

async function assign(teacher, title, instructions) {
  await teacher.assign();
  await teacher.field("Title").fill(title);
  await teacher.addTask("Merge");
  await teacher.field("Instructions").fill(instructions);
  await teacher.addTask("King");
  await teacher.addTask("Knight");
  const third = teacher.page.getByRole("region", { name: "Task 3" });
  await teacher.press("Change the board", third);
  await teacher.resize("3x4");
  await teacher.press("Use this board");
  await teacher.select("Goal", "Paste an answer", third);
  await third.getByLabel("Offer hints").uncheck();
  return teacher.link("Get the link");
}

async function startGrading(teacher, file) {
  await teacher.press("Teach");
  await teacher.choose("Grade");
  await teacher.upload("Choose a file", file);
}

test("the whole trip: assign, three pupils hand in, grade and export", async ({
  me: teacher,
  visit,
}) => {
  const link = await assign(teacher, "Week 1", "End the game.");
  expect(link.length).toBeLessThan(2000);

  const star = await visit(link);
  await star.signIn("Звезда");
  await expect(star.page.getByText("End the game.")).toBeVisible();
  await expect(
    star.page
      .getByRole("tab")
      .or(star.button("Teach"))
      .or(star.button("Examples"))
      .or(star.button("Show a best answer")),
  ).toHaveCount(0);
  await expect(star.result).not.toContainText("2");
  await star.click([1, 0], [0, 1], [1, 2], [0, 1]);
  await star.press("Next task");
  await star.page.getByLabel("Join 1 and 2").check();
  await star.press("Next task");
  await expect(star.button("Hint")).toHaveCount(0);
  await star.field("Your answer").fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await expect(star.task(3)).toHaveAccessibleName("Task 3: done");
  const first = await star.handIn();
  await expect(star.page).toHaveURL(link);

  const sum = await visit(link);
  await sum.signIn("=1+1");
  await sum.click([1, 0], [0, 1]);
  await sum.task(3).click();
  await sum.field("Your answer").fill("0,0 1,1");
  await sum.press("Hand in");
  const second = await sum.download("Save it as a file");

  const idle = await visit(link);
  await idle.signIn("太郎");
  const third = await idle.handIn();

  await teacher.press("Grade it");
  await teacher
    .field("Hand-ins")
    .fill(`Your hand-in\n${first}\n"${first}"\n${third.slice(0, -30)}\n`);
  await teacher.press("Add these");
  await teacher.drop("second.txt", second);
  await expect(teacher.pupils).toHaveCount(2);
  await (await visit(`#${third}`, { beside: teacher })).press("I am the teacher: grade it");
  await expect(teacher.page.getByRole("row")).toHaveText([
    /Pupil/,
    /=1\+1unfinishednot begun✗ illegal0/,
    /Звезда(✓ correct){3}3/,
    /太郎(not begun){3}0/,
    /Solved by(1 of 3){3}/,
    /Commonest mistake.*1 pupil: .*not a knight's jump/,
  ]);
  await expect(teacher.page.getByRole("region", { name: "To look at" })).toContainText(
    /^To look atPasted text, line 4: .*cut short/,
  );

  await teacher.press("✗ illegal");
  await expect(teacher.result).toContainText("not a knight's jump");
  await teacher.press("Close");
  const csv = String(await teacher.download("Export CSV"));
  expect(csv).toMatch(/^\ufeffName,Correct/);
  expect(csv).toContain("\r\nЗвезда,3,3,correct,2,2,");
  expect(csv).toMatch(/\r\n"?'=1\+1"?,0,/);
  await expect(teacher.page.getByText(/for practice, not exams/)).toBeVisible();
});

test("a task that cannot be solved cannot be set, and an assignment is reopened from its link", async ({
  me,
  visit,
}) => {
  const link = await assign(me, "Week 2", "Think first.");
  await me.tab("Knight");
  await me.resize("4x4");
  await me.assign();
  await me.addTask("Knight");
  await expect(me.page.getByText("Task 4 cannot be set")).toBeVisible();
  await expect(me.button("Get the link")).toBeDisabled();

  const elsewhere = await visit();
  await elsewhere.press("Teach");
  await elsewhere.drop("link.txt", link);
  await expect(elsewhere.field("Instructions").first()).toHaveValue("Think first.");
  expect(await elsewhere.link("Get the link")).toBe(link);
});

test("pupils who share a computer keep apart, and a hand-in resumes on a wiped one", async ({
  visit,
}) => {
  const first = await visit("#lesson1-merge");
  await first.signIn("Owl");
  await first.task(2).click();
  await first.press("Hint");
  await first.task(1).click();
  const core = await solver();
  const [{ from, to }] = bestHandIn(core, "lesson1-merge", "").attempts[0].moves;
  await first.click(from, to);
  const moved = await first.result.innerText();
  const handIn = await first.handIn();
  await first.page.reload();
  await expect(first.result).toContainText("→");

  const second = await visit("#lesson1-merge", { beside: first });
  await expect(second.page.locator("body")).not.toContainText("Owl");
  await second.signIn("Fox");
  await expect(second.result).not.toContainText("→");
  await second.press("Not you?");
  await second.signIn("owl");
  await second.page.getByRole("button", { name: /^Go on from/ }).click();
  await expect(second.result).toContainText(moved.match(/\[.*\]/)[0]);

  const wiped = await visit(`#${handIn}`);
  expect(new URL(wiped.page.url()).hash).toBe("");
  await wiped.press("Go on as Owl");
  await expect(wiped.result).toContainText(moved.match(/\[.*\]/)[0]);
});

/** A hand-in with a best answer to each task of a lesson. */
function bestHandIn(core, code, name) {
  const { assignment } = core.open(code);
  const attempts = assignment.tasks.map((task) => core.worked(task, "chess").attempt);
  return { name, assignment, attempts };
}

for (const lesson of ["lesson1-king", "lesson1-knight", "lesson1-merge"]) {
  test(`every task of ${lesson} is solved in the page`, async ({ visit }) => {
    const me = await visit(`#${lesson}`);
    await me.signIn("Sample");
    for (const [index, attempt] of bestHandIn(await solver(), lesson, "").attempts.entries()) {
      await me.task(index + 1).click();
      if (attempt.program) await me.write(attempt.program);
      for (const pair of attempt.substitutions ?? [])
        await me.page.getByLabel(`Join ${pair + 1} and`).check();
      await me.click(
        ...(attempt.jumps ?? []),
        ...(attempt.moves ?? []).flatMap(({ from, to }) => [from, to]),
      );
      await expect(me.task(index + 1)).toHaveAccessibleName(/: done/);
    }
    expect((await me.handIn()).length).toBeLessThan(1900);
  });
}

test("the made-up class of 30 gets the command line's CSV, and outlasts a reload", async ({
  me,
}) => {
  await startGrading(me, data("class/assignment.json"));
  await me.upload(
    "Choose files",
    readdirSync(data("class/hand-ins")).map((name) => data("class/hand-ins", name)),
  );
  await expect(me.pupils).toHaveCount(30);
  const printed = command(
    "grade",
    "--assignment",
    data("class/assignment.json"),
    data("class/hand-ins"),
  );
  expect(String(await me.download("Export CSV"))).toBe(printed);
  await me.page.reload();
  await expect(me.pupils).toHaveCount(30);
});

test("500 hand-ins in one pasted column are graded and listed fifty at a time", async ({ me }) => {
  const core = await solver();
  const { handIn } = core.open(readFileSync(data("class/hand-ins/01.txt"), "utf8"));
  const column = Array.from({ length: 500 }, (_, index) =>
    core.code({ handIn: { ...handIn, name: `Sample ${index}` } }),
  );
  await startGrading(me, data("class/assignment.json"));
  await me.field("Hand-ins").fill(column.join("\n"));
  await me.press("Add these");
  await expect(me.page.getByText("500 hand-ins graded.")).toBeVisible();
  await me.select("Show", "Pupils 451 to 500");
  await expect(me.pupils).toHaveCount(50);
  await expect(me.pupils.last()).toHaveText("Sample 499");
  expect(
    String(await me.download("Export CSV"))
      .trim()
      .split("\n"),
  ).toHaveLength(501);
});

test("markup in a title, an instruction or a name stays text everywhere", async ({
  me: teacher,
  visit,
}) => {
  const pupil = await visit(await assign(teacher, MARKUP, MARKUP));
  await pupil.signIn(MARKUP);
  await expect(pupil.page.getByText(MARKUP, { exact: true })).toHaveCount(3);

  await teacher.button("More").first().click();
  const svg = String(await teacher.download("Save as SVG"));
  const title = await teacher.page.evaluate(
    (svg) =>
      new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title").textContent,
    svg,
  );
  expect(title).toBe(MARKUP);

  await teacher.page.keyboard.press("Escape");
  await teacher.press("Worksheet");
  await expect(teacher.page.getByRole("article").getByText(MARKUP, { exact: true })).toHaveCount(2);
  await expect(teacher.page.getByRole("article")).not.toContainText("REACH D3");
  await teacher.press("Back");
  await teacher.press("Answer key");
  await expect(teacher.page.getByRole("article")).toContainText(`Answer key: ${MARKUP}`);
  await expect(teacher.page.getByRole("article")).toContainText("REACH D3");
  await teacher.press("Back");
  await teacher.press("Grade it");
  await teacher.field("Hand-ins").fill(await pupil.handIn());
  await teacher.press("Add these");
  await expect(teacher.pupils).toHaveText(MARKUP);
});

test("each teacher's note prints on one page", async ({ me }) => {
  await me.press("Teach");
  await me.choose("Lessons");
  for (const { assignment } of (await solver()).lessons()) {
    await me.fromLesson(assignment.title, "Teacher's note");
    await expect(me.page.getByRole("article").getByRole("listitem").first()).toBeVisible();
    for (const format of ["A4", "Letter"]) {
      expect(
        (await me.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g),
      ).toHaveLength(1);
    }
    await me.press("Back");
  }
});

test("projector mode enlarges the text and steps with a clicker", async ({ me }) => {
  const size = () =>
    me.result.evaluate((result) => Number.parseFloat(getComputedStyle(result).fontSize));
  const before = await size();
  await me.press("Settings");
  await me.page.getByLabel(/^Projector mode/).click();
  expect(await size()).toBeGreaterThan(before * 1.4);
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageDown", "PageUp"])
    await me.page.keyboard.press(key);
  await expect(me.result.locator("[aria-current=true]")).toHaveText("A3");
  await me.page.keyboard.press("Escape");
  await expect(me.button("Share")).toBeVisible();
});

test("a task with stars leaves the teacher's own program behind", async ({ me }) => {
  await me.assign();
  await me.addTask("King");
  await me.select("Goal", "Visit the stars");
  await me.press("Change the board");
  await me.choose("Star");
  await me.click([5, 0]);
  await me.write("FORWARD 2;");
  await me.page.reload();
  await me.press("Use this board");
  const starter = me.field("The program that pupils start from, if any");
  await expect(starter).toHaveValue("");
  await starter.fill("FORWARD 2;");
  await expect(me.page.getByText("Task 1 cannot be set")).toBeVisible();
});

test("what was sent can still be graded after the draft has changed", async ({ me, visit }) => {
  const pupil = await visit(await assign(me, "Week 3", ""));
  await pupil.signIn("Owl");
  await me.field("Title").fill("Week 4");
  await me.choose("Grade");
  await me.press("Grade another");
  await me.page.getByRole("button", { name: /^Week 3 .*, no hand-ins/ }).click();
  await me.field("Hand-ins").fill(await pupil.handIn());
  await me.press("Add these");
  await expect(me.pupils).toHaveText("Owl");
});

test("undo outlasts a visit to another task, and Back asks who is there", async ({ visit }) => {
  const me = await visit("#lesson1-king");
  await me.signIn("Owl");
  await me.write("TORIGHT 2;");
  await me.press("Start again");
  await me.task(2).click();
  await me.task(1).click();
  await me.press("Undo");
  await expect(me.result).toContainText("A1 B1 C1");
  await me.page.goto(me.page.url().replace("king", "merge"));
  await me.page.goBack();
  await expect(me.page.getByRole("heading", { name: /The king/ })).toBeVisible();
  await expect(me.page.locator("body")).not.toContainText("Owl");
});

test("a lesson opened from the page can be left, after a reload or by Back", async ({ me }) => {
  await me.example("The king: why greedy fails");
  await me.page.waitForURL(/#lesson1-king/);
  await me.page.reload();
  await expect(me.button("Leave the tasks")).toBeVisible();
  await me.page.goBack();
  await expect(me.button("Optimize")).toBeVisible();
});

test("a seed gives the same puzzle in wasm as on the command line", async () => {
  const core = await solver();
  for (const kind of ["king", "knight", "merge"]) {
    for (const difficulty of ["easy", "medium", "hard"]) {
      const native = JSON.parse(
        command("generate", kind, "--seed", "7", "--difficulty", difficulty, "--json"),
      );
      const puzzle = core.generate(kind, kind === "king" ? "substitute" : "play", 7, difficulty);
      const input = puzzle.king?.program ?? core.gridText(core.preview(puzzle, "chess").scene, 0);
      expect([input, puzzle[kind].start]).toEqual([native.input, native.start]);
    }
  }
});
