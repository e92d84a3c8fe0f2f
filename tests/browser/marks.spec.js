// The teacher's table, for made-up hand-ins: names, blank attempts, and what cannot be graded.

import { writeFileSync } from "node:fs";
import { command, expect, solver, test } from "./support.js";

/** The king's lesson, and a way to make the code of a hand-in for it. */
async function lesson() {
  const core = await solver();
  const { assignment } = core.open("lesson1-king");
  const handIn = (name, attempts = []) => core.code({ handIn: { name, assignment, attempts } });
  return { assignment, handIn };
}

async function grade(teacher, title, text) {
  await teacher.press("Teach");
  await teacher.choose("Grade");
  await teacher.press(title);
  const file = { name: "class.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await teacher.upload("Choose files", file);
}

test("names match in the page as on the command line", async ({ me }, testInfo) => {
  const { assignment, handIn } = await lesson();
  const text = [
    ...["Zoe", "Иван", "Émile", "E\u0301MILE", "Emile", "\u3164", "Ann A", "Anna"].map((name) =>
      handIn(name),
    ),
    handIn("иван", [{ program: "FORWARD 1" }]),
    handIn("Anna", [{ program: "FORWARD 1" }]),
  ].join("\n");
  await grade(me, assignment.title, text);
  await expect(me.pupils).toHaveText([
    "???",
    "Ann A",
    "Anna1 earlier",
    "Emile",
    "Émile",
    "Zoe",
    "иван1 earlier",
  ]);
  const [copy, file] = ["lesson.txt", "class.txt"].map((name) => testInfo.outputPath(name));
  writeFileSync(copy, "lesson1-king");
  writeFileSync(file, text);
  expect(String(await me.download("Export CSV"))).toBe(
    command("grade", "--assignment", copy, file),
  );
});

test("a task that was started again is not begun, for the pupil and the teacher", async ({
  me,
  visit,
}) => {
  const { assignment } = await lesson();
  const pupil = await visit("#lesson1-king");
  await pupil.signIn("Sample");
  await pupil.write("BEGIN FORWARD 1; END");
  await expect(pupil.task(1)).toHaveAccessibleName(/: begun/);
  await pupil.press("Start again");
  await expect(pupil.task(1)).toHaveAccessibleName(/: not begun/);
  await grade(me, assignment.title, await pupil.handIn());
  await expect(me.page.getByRole("cell").first()).toHaveText("not begun");
});

test("a flood of damaged codes gives a short list, and a count of the rest", async ({ me }) => {
  const { assignment, handIn } = await lesson();
  await grade(me, assignment.title, `${"handin1-99-a\n".repeat(20_000)}${handIn("Sample")}`);
  await expect(me.page.getByText("1 hand-in graded, with 20,000 things")).toBeVisible();
  const problems = me.page.getByRole("region", { name: "To look at", exact: true });
  await expect(problems).toContainText("leaves out 19,900 more");
  await expect(problems.getByRole("listitem")).toHaveCount(100);
});

test("a program that runs far too long is not judged, and the next pupil is", async ({ me }) => {
  const core = await solver();
  const king = {
    board: [".".repeat(4096)],
    start: [0, 0],
    route: "shortest",
    program: "",
    marks: [[0, 9]],
    reachAllowed: true,
  };
  const task = { instructions: "", goal: "play", hints: true, solver: false, puzzle: { king } };
  const document = { tasks: { title: "One long row", tasks: [task] } };
  const file = JSON.stringify({ format: "boardwalk", version: 1, document });
  const { assignment } = core.open(file);
  const handIn = (name, program) =>
    core.code({ handIn: { name, assignment, attempts: [{ program }] } });
  await me.press("Teach");
  await me.choose("Grade");
  await me.upload("Choose a file", {
    name: "row.json",
    mimeType: "text/plain",
    buffer: Buffer.from(file),
  });
  const pacing = "TORIGHT 4000; TOLEFT 4000;\n".repeat(1500);
  await me.field("Hand-ins").fill(`${handIn("Hog", pacing)}\n${handIn("Newt", "TORIGHT 9")}`);
  await me.press("Add these");
  await expect(me.page.locator("button.mark")).toHaveText(["? not judged", "✓ correct"]);
  await expect(me.page.getByText("“Hog” handed in work that takes far too long")).toBeVisible();
});
