// What a teacher writes, sends and collects is kept, and is shown only to someone who asks for it.

import { expect, solver, test } from "./support.js";

const STARTER = "The program that pupils start from, if any";

async function sendOneTask(teacher, title) {
  await teacher.assign();
  await teacher.field("Title").fill(title);
  await teacher.addTask("Merge");
  return teacher.link("Get the link");
}

/** An assignment of `count` tasks, whose instructions compress badly. */
async function wordy(count) {
  const core = await solver();
  const [task] = core.open("lesson1-merge").assignment.tasks;
  const words = (index) =>
    Array.from({ length: 30 }, (_, at) => ((index * 31 + at + 7) ** 5).toString(36)).join(" ");
  const tasks = Array.from({ length: count }, (_, index) => ({
    ...task,
    instructions: words(index),
  }));
  return { tasks, code: core.code({ assignment: { title: "Long", tasks } }) };
}

test("a starter program and the ban on REACH outlast a change of board and a new puzzle", async ({
  me,
}) => {
  await me.assign();
  await me.addTask("King");
  await me.select("Goal", "Visit the stars");
  await me.field(STARTER).fill("FORWARD 1;");
  await me.page.getByLabel("REACH is allowed").uncheck();
  await me.press("Change the board");
  await me.choose("Star");
  await me.click([5, 0]);
  await me.write("FORWARD 2;");
  await me.press("Use this board");
  await expect(me.field(STARTER)).toHaveValue("FORWARD 1;");
  await me.press("More");
  await me.press("New puzzle");
  await expect(me.page.getByLabel("Seed")).not.toHaveValue("");
  await me.page.keyboard.press("Escape");
  await expect(me.field(STARTER)).toHaveValue("FORWARD 1;");
  await expect(me.page.getByLabel("REACH is allowed")).not.toBeChecked();
});

test("looking at another goal loses neither the given program nor the starter", async ({ me }) => {
  await me.assign();
  await me.addTask("King");
  await me.field("The given program").fill("FORWARD 2; TORIGHT 2;");
  await me.select("Goal", "Visit the stars");
  await me.field(STARTER).fill("FORWARD 1;");
  await me.select("Goal", "Shorten it");
  await expect(me.field("The given program")).toHaveValue("FORWARD 2; TORIGHT 2;");
  await me.select("Goal", "Visit the stars");
  await expect(me.field(STARTER)).toHaveValue("FORWARD 1;");
});

test("removing the hand-ins keeps the assignment that was sent", async ({ me, visit }) => {
  const link = await sendOneTask(me, "Week 1");
  const pupil = await visit(link);
  await pupil.signIn("Owl");
  await me.press("Grade it");
  await me.field("Hand-ins").fill(await pupil.handIn());
  await me.press("Add these");
  await expect(me.pupils).toHaveText("Owl");
  await me.choose("Assign");
  await me.field("Title").fill("Week 2");
  await me.choose("Grade");
  await me.press("Remove from this browser");
  await me.press("Remove them");
  await expect(me.pupils).toHaveCount(0);
  await me.page.reload();
  await me.press("Grade another");
  await me.page.getByRole("button", { name: /^Week 1/ }).click();
  await expect(me.pupils).toHaveCount(0);
  await me.choose("Assign");
  await me.press("Assignments");
  await me.page.getByRole("button", { name: /^Week 1/ }).click();
  await expect(me.field("Title")).toHaveValue("Week 1");
  expect(await me.link("Get the link")).toBe(link);
});

test("more hand-ins than localStorage holds are there after a restart", async ({
  visit,
  restart,
}) => {
  let me = await restart();
  const pupil = await visit(await sendOneTask(me, "Week 1"));
  await pupil.signIn("Owl");
  await me.press("Grade it");
  await expect(me.field("Hand-ins")).toBeVisible();
  await me.drop(
    "mail.txt",
    `${await pupil.handIn()}\n${`${"A made-up letter. ".repeat(50)}\n`.repeat(7000)}`,
  );
  await expect(me.pupils).toHaveText("Owl");
  await me.page.waitForFunction(() => Object.keys(localStorage).some((key) => /batch/.test(key)));
  me = await restart();
  await me.press("Teach");
  await me.choose("Grade");
  await expect(me.pupils).toHaveText("Owl");
});

test("the file of a long hand-in has the instructions that its link leaves out", async ({
  visit,
}) => {
  const { code, tasks } = await wordy(14);
  const me = await visit(`#${code}`);
  await me.signIn("Owl");
  const link = await me.handIn();
  expect(link.length).toBeLessThan(1900);
  await me.press("Hand in");
  const wiped = await visit();
  await wiped.drop("owl.txt", await me.download("Save it as a file"));
  await wiped.press("Go on as Owl");
  await expect(wiped.page.getByText(tasks[0].instructions)).toBeVisible();

  const later = await visit(`#${link}`, { beside: me });
  await later.press("Go on as Owl");
  await expect(later.page.getByText(tasks[0].instructions)).toBeVisible();
});

test("a full assignment takes no more tasks, and says so", async ({ me }) => {
  await me.assign();
  await expect(me.field("Title")).toBeVisible();
  await me.drop("long.txt", (await wordy(99)).code);
  await expect(me.field("Title")).toHaveValue("Long");
  await me.addTask("Merge");
  await expect(me.button("Add a King task")).toBeDisabled();
  await expect(me.page.getByText("at most 100 tasks")).toBeVisible();
  await me.page.reload();
  await expect(me.page.getByRole("region", { name: "Task 100" })).toBeVisible();
});

test("a hand-in that is opened on the teacher's computer asks who is there", async ({
  me,
  visit,
}) => {
  const link = await sendOneTask(me, "Week 1");
  const [owl, fox] = [await visit(link), await visit(link)];
  await owl.signIn("Owl");
  await fox.signIn("Fox");
  await (await visit(`#${await owl.handIn()}`, { beside: me })).press("I am the teacher: grade it");

  const shared = await visit(`#${await fox.handIn()}`, { beside: me });
  await expect(shared.button("Go on as Fox")).toBeVisible();
  await shared.page.reload();
  await expect(shared.page.locator("body")).not.toContainText("Owl");
  await shared.press("I am the teacher: grade it");
  await expect(shared.pupils).toHaveText(["Fox", "Owl"]);
});

test("a name is found in any case, and one that cannot be seen is refused", async ({ visit }) => {
  const me = await visit("#lesson1-king");
  await me.field("Your name or nickname").fill("\u200b\u3164");
  await expect(me.button("Start")).toBeDisabled();
  await expect(me.page.getByText("Nobody could see that name")).toBeVisible();
  await me.signIn("Иван");
  await me.press("Not you?");
  await me.signIn("ИВАН\u200b");
  await expect(me.page.getByRole("button", { name: /^Go on from/ })).toBeVisible();
});

test("a worksheet opens at its top, outlasts a reload, and Back leads to its page", async ({
  me,
}) => {
  await me.page.setViewportSize({ width: 390, height: 720 });
  await me.press("Teach");
  await me.choose("Lessons");
  await me.fromLesson(/^Merge/, "Worksheet");
  await expect(me.page.getByRole("article").getByRole("heading").first()).toBeInViewport();
  await me.page.reload();
  await expect(me.page.getByRole("article")).toContainText("Task 6");
  await me.page.goBack();
  await expect(me.page.getByRole("heading", { name: "Learn to program" })).toBeVisible();
});

test("a given program never becomes a starter, by way of another task or of Undo", async ({
  me,
}) => {
  const task = (number) => me.page.getByRole("region", { name: `Task ${number}` });
  await me.assign();
  await me.addTask("King");
  await me.addTask("King");
  await me.field("The given program", task(1)).fill("FORWARD 2; TORIGHT 2;");
  await me.select("Goal", "Visit the stars", task(1));
  await me.select("Goal", "Visit the stars", task(2));
  await expect(me.field(STARTER, task(2))).toHaveValue("");
  await me.press("Undo");
  await me.select("Goal", "Visit the stars", task(2));
  await expect(me.field(STARTER, task(2))).toHaveValue("");
  await me.select("Goal", "Shorten it", task(1));
  await expect(me.field("The given program", task(1))).toHaveValue("FORWARD 2; TORIGHT 2;");
});

test("a reload comes back to this tab's marks, not another tab's", async ({ me, visit }) => {
  const other = await visit("", { beside: me });
  for (const [index, tab] of [me, other].entries()) {
    await sendOneTask(tab, `Week ${index + 1}`);
    await tab.press("Grade it");
    await tab.field("Hand-ins").fill("no hand-in here");
    await tab.press("Add these");
  }
  await me.page.reload();
  await expect(me.page.getByRole("heading", { level: 2 }).first()).toHaveText("Week 1");
});

test("a task's picture, its verdict and the answer key follow a change of notation", async ({
  me,
}) => {
  async function nameSquares(notation) {
    await me.press("Settings");
    await me.choose(notation);
    await me.press("Close");
  }
  await me.write("BEGIN FORWARD 9; END");
  await me.assign();
  await me.addTask("King");
  const card = me.page.getByRole("region", { name: "Task 1" });
  await expect(card).toContainText("He stops on A8.");
  const picture = card.getByRole("img", { name: "King, 8 × 8" });
  const lettered = await picture.getAttribute("src");
  await nameSquares("Row, column (4,4)");
  await expect(card).toContainText("He stops on 0,0.");
  await expect(picture).not.toHaveAttribute("src", lettered);

  await me.press("Remove this task");
  await me.addTask("Merge");
  await me.press("Answer key");
  await expect(me.page.getByRole("article")).toContainText("[1,0]→[0,1]");
  await nameSquares("Chess (E4)");
  await expect(me.page.getByRole("article")).toContainText("A2→B3");
});

test("the right choice stays right while it is typed through another's words", async ({ me }) => {
  await me.assign();
  await me.addTask("King");
  await me.select("Goal", "Answer a question");
  const choices = me.page.getByRole("textbox", { name: /^Choices/ });
  await choices.fill("1\n12");
  await me.select("The right choice", "12");
  await choices.press("ControlOrMeta+End");
  for (const key of ["Backspace", "3"]) await choices.press(key);
  await expect(me.page.getByText("The answer is “13”.")).toBeVisible();
});
