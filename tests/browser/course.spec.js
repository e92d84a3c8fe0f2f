// A pupil's way through the course.

import { expect, expectAccessible, PHONE, solver, test } from "./support.js";

async function solve(me, core, task) {
  const { attempt } = core.worked(task, "chess");
  if (attempt.program) await me.write(attempt.program);
  else if (attempt.jumps) await me.click(...attempt.jumps);
  else if (task.question.choices.length > 0)
    await me.page
      .getByRole("radio")
      .nth(task.question.answer - 1)
      .check();
  else {
    await me.field("Your answer").fill(attempt.pasted);
    await me.press("Check");
  }
}

test("each lesson ends on its card, and leads to the next under the same name", async ({ me }) => {
  test.slow();
  const core = await solver();
  const course = core.lessons().filter(({ code }) => code.startsWith("course"));
  await me.press("Play");
  await me.press(course[0].assignment.title);
  await me.signIn("Owl");
  for (const { assignment } of course) {
    await expect(me.page.locator("header")).toContainText(assignment.title);
    for (const [index, task] of assignment.tasks.slice(0, 8).entries()) {
      await expect(me.page.getByText(task.instructions)).toBeVisible();
      await solve(me, core, task);
      await me.press(index < 7 ? "Next task" : "Finish");
    }
    await expect(me.dialog).toContainText(assignment.closing);
    if (assignment !== course.at(-1).assignment) await me.press("Next lesson");
  }
  await expect(me.button("Next lesson")).toBeHidden();
  await expectAccessible(me);
  await me.press("Try a harder extra");
  await expect(me.page.getByRole("heading", { name: "Task 9 (extra)" })).toBeVisible();

  const link = await me.handIn();
  await me.page.evaluate(() => localStorage.clear());
  await me.page.goto(`${me.page.url().replace(/#.*/, "")}#${link}`);
  await me.press("Go on as Owl");
  await expect(me.page.getByText(course[5].assignment.tasks[7].instructions)).toBeVisible();
});

test("a solved task keeps its best attempt while the pupil experiments", async ({ visit }) => {
  const core = await solver();
  const [task] = core.lessons()[0].assignment.tasks;
  const me = await visit("#course1-sequences");
  await me.signIn("Owl");
  await solve(me, core, task);
  await expect(me.task(1)).toHaveAccessibleName(/: done/);
  await me.write("BACKWARD 9;");
  await me.page.reload();
  expect(await me.program()).toBe("BACKWARD 9;");
  await me.write("BACKWARD 8;");
  await expect(me.task(1)).toHaveAccessibleName(/: done/);
  const { attempts, asides } = core.open(await me.handIn()).handIn;
  expect([attempts[0].program, asides?.[0].draft]).toEqual([
    task.puzzle.king.brief.answer,
    undefined,
  ]);
  await me.press("Back to my best answer");
  await expect(me.result).toContainText("Correct");
});

test("on a phone, written hints come first and stay, and a tap fills the empty line", async ({
  visit,
}) => {
  const { tasks } = (await solver()).open("course1-procedures").assignment;
  const me = await visit("#course1-procedures", PHONE);
  await me.signIn("Owl");
  await me.task(2).tap();
  await me.tap("FORWARD");
  expect((await me.program()).replace(/\s+/g, " ")).toMatch(/hop\(\) FORWARD 1; END; BEGIN/);
  await me.tap("Hint");
  await me.page.reload();
  await expect(me.page.locator(".hints p")).toHaveText([tasks[1].writtenHints[0]]);
  await me.tap(...tasks[1].writtenHints.slice(1).map(() => "Another hint"));
  await expect(me.page.getByText(tasks[1].writtenHints.at(-1))).toBeInViewport();
  await expect(me.button("Another hint")).toBeDisabled();
  await expectAccessible(me);
  await me.task(3).tap();
  await expect(me.button("Run")).toBeHidden();
  await expectAccessible(me);
});

test("Why? opens once a task is solved", async ({ visit }) => {
  const core = await solver();
  const task = core.open("lesson1-king").assignment.tasks[5];
  const me = await visit("#lesson1-king");
  await me.signIn("Owl");
  await me.task(6).click();
  await expect(me.result).toContainText("moves");
  await expect(me.button("Why?")).toBeHidden();
  for (const pair of core.worked(task, "chess").attempt.substitutions)
    await me.page.getByLabel(`Join ${pair + 1} and`).check();
  await me.press("Why?");
  await expect(me.page.getByText("✓ chosen").first()).toBeVisible();
});

test("a question with choices is set, printed and answered", async ({ me, visit }) => {
  await me.assign();
  await me.press("Add a Merge task");
  await me.select("Goal", "Answer a question");
  await me.field("The question").fill("Which colour merges?");
  const choices = me.page.getByLabel(/^Choices/);
  await choices.pressSequentially("White\nBlack");
  await me.select("The right choice", "Black");
  await choices.fill("Red\n\nWhite\nBlack");
  await expect(me.page.getByText("The answer is “Black”.")).toBeVisible();
  const pupil = await visit(await me.link("Get the link"));
  await me.press("Worksheet");
  await expect(me.page.getByRole("listitem")).toHaveText(["Red", "White", "Black"]);
  await me.press("Back");
  await me.press("Answer key");
  await expect(me.page.getByRole("article")).toContainText("The answer.Black");
  await pupil.signIn("Owl");
  await expect(pupil.button("Hint")).toBeHidden();
  await pupil.choose("White");
  await expect(pupil.result).toContainText("“White” is not the answer.");
  await pupil.choose("Black");
  await expect(pupil.button("Finish")).toBeVisible();
});

test("the keys change a starter's number, wrap it in a loop, and use a parameter", async ({
  visit,
}) => {
  async function begin(lesson, task) {
    const me = await visit(`#course1-${lesson}`, PHONE);
    await me.signIn("Owl");
    await me.task(task).tap();
    return me;
  }
  let me = await begin("sequences", 1);
  await me.tap("One more", "One more");
  await expect(me.button("Next task")).toBeInViewport();
  await me.task(5).tap();
  await me.tap("Run");
  await expect(me.result).toContainText("wall");

  me = await begin("loops", 8);
  await me.tap(...Array(8).fill("Go up a line"), "REPEAT", "One more", "Go down a line");
  await me.tap("Other lines", ...Array(9).fill("Move the line down"));
  await me.page.keyboard.press("Escape");
  await expect(me.result).toContainText("Correct");

  me = await begin("procedures", 8);
  await me.tap("Other lines", "FORWARD n;", "Other lines", "hop(1);", "One more", "Other lines");
  expect(await me.program()).toMatch(/FORWARD n;\s+hop\(2\);/);
  await me.tap("Type with the keyboard");
  await expect(me.field("Program")).toBeFocused();
});
