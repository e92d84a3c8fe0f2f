// The class book, for a made-up class.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsx from "write-excel-file/node";
import { command, data, expect, expectAccessible, solver, test } from "./support.js";

const file = (name, bytes) => ({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, it]) => [name, typeof it === "string" ? strToU8(it) : it]),
    ),
  );
const rowOf = (me, name) => me.page.getByRole("row", { name: new RegExp(`^${name}`) });
const problems = (me) => me.page.getByRole("region", { name: "To look at", exact: true });

/** A sheet as Microsoft Forms lays it out. */
function responses(rows) {
  const time = (text) => ({ value: new Date(`${text}Z`), format: "m/d/yy h:mm:ss" });
  const lines = rows.map(([at, email, link], id) => [
    id + 1,
    time("2027-01-04T08:00"),
    time(at),
    email,
    link,
  ]);
  return writeXlsx([
    ["Id", "Start time", "Completion time", "Email", "Your hand-in"],
    ...lines,
  ]).toBuffer();
}

async function gradeLesson(me, code = "lesson1-king") {
  const core = await solver();
  const { assignment } = core.lessons().find((lesson) => lesson.code === code);
  await me.press("Teach");
  await me.choose("Grade");
  await me.press(assignment.title);
  const best = assignment.tasks.map((task) => core.worked(task, "chess").attempt);
  const handIn = (name, attempts) => core.code({ handIn: { name, assignment, attempts } });
  return { assignment, handIn, solving: (name, tasks) => handIn(name, best.slice(0, tasks)) };
}

async function paste(me, text) {
  await me.field("Hand-ins").fill(text);
  await me.press("Add these");
}

test("two weeks: assign, hand in twice, grade a sheet, reply, and export the term", async ({
  me,
  visit,
}, testInfo) => {
  test.skip(!process.env.BOARDWALK_SOFFICE, "LibreOffice is not installed");
  test.slow();
  await me.assign();
  await me.field("Title").fill("Week 1");
  await me.addTask("Merge");
  await me.press("Add a King task");
  const second = me.page.getByRole("region", { name: "Task 2" });
  await me.select("Goal", "Answer a question", second);
  await me.field("The question").fill("How many squares has this board?");
  await me.page.getByLabel("The right number").fill("64");
  await me.press("Write hints", second);
  await me.field("Your hints, one a line").pressSequentially("Count a row.\nTimes eight.");
  const link = await me.link("Get the link");

  async function answer(pupil, number) {
    await pupil.task(2).click();
    await pupil.field("Your answer").fill(number);
    await pupil.press("Check");
    return pupil.handIn();
  }
  const [owl, sum] = [await visit(link), await visit(link)];
  await owl.signIn("Owl");
  await owl.click([1, 0], [0, 1]);
  const early = await owl.handIn();
  await owl.click([1, 2], [0, 1]);
  const late = await answer(owl, "64");
  await sum.signIn("=1+1");
  await sum.click([1, 0], [0, 1], [1, 2], [0, 1]);
  await sum.press("Next task");
  await sum.press("Hint");
  const wrong = await answer(sum, "16");

  await me.press("Grade it");
  const sheet = await responses([
    ["2027-01-05T13:10", "owl@example.org", late],
    ["2027-01-05T09:30", "sum@example.org", `${wrong} <${wrong}>`],
    ["2027-01-05T09:05", "OWL@example.org", early],
  ]);
  await me.upload("Choose files", file("Week 1.xlsx", sheet));
  await expect(me.page.getByRole("row")).toHaveText([
    /^Pupil/,
    /^=1\+1sum@example.org2027-01-05 09:30:00✓ correct✗ wrong1 hint1/,
    /^Owlowl@example.org2027-01-05 13:10:001 earlier(✓ correct){2}2/,
    "Solved by2 of 21 of 2",
    "Commonest mistake1 pupil: “16” is not the answer.",
  ]);
  await expect(problems(me)).toBeHidden();
  await me.press("1 earlier");
  await expect(rowOf(me, "Earlier: Owl")).toContainText("09:05:00unfinishednot begun0");
  await expectAccessible(me);

  await me.press("✗ wrong");
  await expect(me.field("Your answer")).toHaveValue("16");
  await me.field("Your comment on this task").fill("<b>Multiply</b>, do not add.");
  await me.press("Copy the reply link");
  await expect(me.dialog).toContainText("Copied");
  await expectAccessible(me);
  const home = await visit(`#${await me.clipboard()}`);
  await expect(home.page.getByText("commented on 1 task")).toBeVisible();
  await home.press("Go on as =1+1");
  await expect(
    home.page.getByText("Your teacher says: <b>Multiply</b>, do not add."),
  ).toBeVisible();
  await expect(home.page.getByText("Count a row.")).toBeVisible();
  await expect(home.task(1)).toHaveAccessibleName("Task 1: done");
  await me.press("Close");

  await me.press("Grade another");
  const { solving } = await gradeLesson(me, "course1-loops");
  const form = `"Timestamp","Username","Link"\n"2027/01/12 1:00:00 PM EET","owl@example.org","${solving("Owlet", 6)}"\n"2027/01/12 9:00:00 AM EET","owl@example.org","${solving("Owlet", 1)}"\n`;
  await me.drop("Week 2.csv.zip", zipOf({ "Week 2.csv": form }));
  await expect(me.pupils).toHaveCount(1);
  await paste(me, solving("007", 10));
  await expect(me.pupils).toHaveCount(2);

  await me.choose("Term");
  await expect(me.pupils).toHaveCount(3);
  await expectAccessible(me);
  const exported = testInfo.outputPath("term.xlsx");
  writeFileSync(exported, await me.download("Export .xlsx"));
  // With these options, text comes out in quotation marks and a number does not.
  execFileSync("soffice", [
    `-env:UserInstallation=${pathToFileURL(testInfo.outputPath("office"))}`,
    ...["--headless", "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true"],
    ...["--outdir", testInfo.outputDir, exported],
  ]);
  expect(readFileSync(testInfo.outputPath("term.csv"), "utf8").trim().split(/\r?\n/)).toEqual([
    '"Name","Email","Week 1","Lesson 2: Again and again","Average"',
    '"=1+1","sum@example.org",50,,50',
    '"007",,,100,100',
    '"Owlet","owl@example.org",100,75,88',
  ]);
  expect(String(await me.download("Export for a gradebook"))).toBe(
    "\ufeffEmail,Mark,Week 1,Lesson 2: Again and again\r\nsum@example.org,50,50,\r\nowl@example.org,88,100,75\r\n",
  );

  const wiped = await visit();
  await wiped.drop("book.json", await me.download("Save the class book"));
  await expect(wiped.page.getByRole("row")).toHaveText(
    await me.page.getByRole("row").allTextContents(),
  );
  await wiped.press("Week 1");
  await wiped.page.getByRole("button", { name: "✗ wrong with a comment" }).click();
  await expect(wiped.field("Your comment on this task")).toHaveValue(/Multiply/);
});

test("names are joined and parted, and one paste is removed", async ({ me }) => {
  const { solving } = await gradeLesson(me);
  await paste(me, `${solving("Fox", 1)}\n${solving("Foxy", 3)}`);
  await paste(me, `${solving("fox", 2)}\nhandin1-99-abc`);
  await expect(me.pupils).toHaveText(["fox1 earlier", "Foxy"]);
  await expect(problems(me)).toContainText("Pasted text (2), line 2");

  await me.press("More for fox");
  await me.press("This hand-in is someone else's");
  await expect(me.pupils).toHaveText(["fox", "Fox", "Foxy"]);
  await me.press("More for Foxy");
  await me.select("The same pupil as", "Fox");
  await me.page.reload();
  await expect(me.pupils).toHaveText(["fox", "Fox1 earlier"]);
  await expect(rowOf(me, "Fox 1 earlier")).toContainText(/(✓ correct){3}not begun/);

  await me.press("Pastes and files");
  await me.page.getByRole("button", { name: /Pasted text \(2\).*1 hand-in/ }).click();
  await expect(me.pupils).toHaveText(["Fox1 earlier"]);
  await expect(problems(me)).toBeHidden();
  await me.press("Undo");
  await me.press("More for Foxy");
  await me.press("This hand-in is someone else's");
  await expect(me.pupils).toHaveText(["fox", "Fox", "Foxy"]);
});

test("the commonest mistake opens on the board, with the pupil's pairs or program", async ({
  me,
}) => {
  const { handIn } = await gradeLesson(me);
  const at = (task, attempt) => [...Array(task - 1).fill(undefined), attempt];
  const greedy = ["A", "B", "C"].map((name) => handIn(name, at(4, { substitutions: [0] })));
  await paste(me, [...greedy, handIn("D", at(1, { program: "FORWARD 99; // mine" }))].join("\n"));
  await me.page.getByRole("button", { name: /^3 pupils: They took commands 1 and 2/ }).click();
  await expect(me.page.getByLabel("Join 1 and 2")).toBeChecked();
  await expect(me.page.getByLabel("Join 1 and 2")).toBeDisabled();
  await me.press("Close");
  await me.page.getByRole("button", { name: /^1 pupil: / }).click();
  await expect(me.field("What was written")).toHaveText("FORWARD 99; // mine");
});

test("Moodle's zip gives the command line's marks, and a bad file loses no other", async ({
  me,
}, testInfo) => {
  const { solving } = await gradeLesson(me);
  const typed = (code) =>
    `<p><a href="https://example.org/#${code}">https://example.org/#${code}</a></p>`;
  const moodle = zipOf({
    "Owl_11_assignsubmission_onlinetext_/onlinetext.html": typed(solving("Owl", 2)),
    "Fox_12_assignsubmission_file_/mine.zip": zipOf({ "Fox.txt": solving("Fox", 4) }),
    "__MACOSX/._Fox.txt": "x",
  });
  await me.upload("Choose files", file("moodle.zip", moodle));
  await expect(me.page.getByText("2 hand-ins graded.")).toBeVisible();
  const [copy, zip] = ["lesson.txt", "moodle.zip"].map((name) => testInfo.outputPath(name));
  writeFileSync(copy, "lesson1-king");
  writeFileSync(zip, moodle);
  expect(String(await me.download("Export CSV"))).toBe(command("grade", "--assignment", copy, zip));

  const bomb = Buffer.from(zipOf({ "a.txt": randomBytes(400_000) }));
  bomb.writeUInt32LE(300 << 20, bomb.lastIndexOf("PK\x01\x02") + 24);
  await me.upload("Choose files", [
    file("large.zip", bomb),
    file("cut.zip", moodle.subarray(0, 200)),
    file("Newt.txt", solving("Newt", 1)),
  ]);
  await expect(
    me.page.getByText(/“large.zip” unpacks to more than 256 MiB.*“cut.zip” is damaged/),
  ).toBeVisible();
  await expect(me.pupils).toHaveText(["Fox", "Newt", "Owl"]);
});

test("programs' outputs are marked from a zip, by the rule that the task names", async ({ me }) => {
  await me.tab("Knight");
  await me.resize("3x4");
  await me.assign();
  await me.addTask("Knight");
  await me.select("Goal", "Paste an answer");
  await me.press("Grade it");
  const outputs = zipOf({
    "Owl_11_assignsubmission_file_/out.txt": " 1, 4, 7,10\n12, 9, 2, 5\n 3, 6,11, 8\n",
    "Owl_11_assignsubmission_file_/tour.c": "int main() { return 0; }",
    "Owl_14_assignsubmission_file_/out.txt": "1 4 7 10",
    "Fox_12_assignsubmission_file_/out.txt": "1 4 7 10\n12 9 2 5\n3 6 8 11\n",
    "Newt_13_assignsubmission_file_/out.txt": "Segmentation fault",
  });
  await me.upload("Choose programs' outputs for task 1", file("outputs.zip", outputs));
  await expect(me.page.locator("tbody tr")).toHaveText([
    /^Fox✗ illegal/,
    /^Newt\? unread/,
    /^Owl✓ correct/,
    /^Owl \(2\)[^✓]+$/,
  ]);
  const later = zipOf({
    "class/fox/result.txt": "1 4 7 10\n12 9 2 5\n3 6 11 8",
    "class/Newt.txt": "",
  });
  await me.upload("Choose programs' outputs for task 1", file("later.zip", later));
  await expect(rowOf(me, "fox 1 earlier")).toContainText("✓ correct");
});

test("changing a sent assignment says so, and its versions are told apart", async ({
  me,
  visit,
}) => {
  const warning = me.page.getByText("this change makes it a new one");
  await me.assign();
  await me.field("Title").fill("Week 1");
  await me.addTask("Merge");
  const pupil = await visit(await me.link("Get the link"));
  await pupil.signIn("Owl");
  await me.press("Grade it");
  await paste(me, await pupil.handIn());
  await expect(me.pupils).toHaveCount(1);
  await me.choose("Assign");
  await me.field("Instructions").fill("Mended.");
  await expect(warning).toBeHidden();
  await me.page.reload();
  await me.addTask("King");
  await expect(warning).toBeInViewport();
  await me.link("Get the link");
  await expect(warning).toBeHidden();
  await me.press("Assignments");
  await expect(me.page.getByRole("button", { name: /^Week 1 .*hand-in/ })).toHaveText([
    /no hand-ins/,
    /1 hand-in/,
  ]);
});

test("a new task is blank, whatever the teacher was playing with", async ({ me }) => {
  await me.write("FORWARD 3; // scratch");
  await me.assign();
  await me.press("Add a King task");
  await expect(me.field("The program that pupils start from, if any")).toHaveValue("");
  await expect(me.button("Get the link")).toBeDisabled();
  await me.choose("Lessons");
  await expect(me.page.getByRole("region", { name: /^Lesson 1/ }).getByRole("button")).toHaveText([
    "Get the link",
    "More",
  ]);
});

test("a class book of version 1 opens, and a damaged one changes nothing", async ({ me }) => {
  const book = readFileSync(data("formats/class-book-v1.json"), "utf8");
  await me.drop("book.json", book.slice(0, -40));
  await expect(me.page.getByText("cut short or damaged")).toBeVisible();
  await me.drop("book.json", book.replace('"grading/', '"settings/'));
  await expect(me.page.getByText(/damaged in record \d/)).toBeVisible();
  expect(await me.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("sent");
  await me.drop("book.json", `\ufeff${book.replaceAll("\n", "\r\n")}`);
  await expect(me.page.locator("tbody tr")).toHaveText([/^fox33%/, /^Fox50%/]);
});

test("a lecturer's term of 300 pupils by 20 assignments is exported", async ({ me }) => {
  const core = await solver();
  const [task] = core.open("lesson1-merge").assignment.tasks;
  const week = (_, time) => {
    const assignment = { title: `Week ${time}`, tasks: [task] };
    const handIn = (_, at) =>
      core.code({ handIn: { name: `Sample ${at}`, assignment, attempts: [] } });
    const form = { name: "form", text: Array.from({ length: 300 }, handIn).join("\n") };
    const id = core.assignmentId(assignment);
    return [
      { key: `work/sent/${id}`, label: "", time, text: core.code({ assignment }) },
      { key: `grading/${id}/batch/1`, label: "", time, text: JSON.stringify([form]) },
    ];
  };
  const records = Array.from({ length: 20 }, week).flat();
  await me.drop(
    "book.json",
    JSON.stringify({ format: "boardwalk-class-book", version: 1, records }),
  );
  const sheet = unzipSync(await me.download("Export .xlsx"))["xl/worksheets/sheet1.xml"];
  expect(strFromU8(sheet).match(/<row /g)).toHaveLength(301);
});

test("the latest hand-in is the latest by the form's clock, unless the teacher picks another", async ({
  me,
}) => {
  const { solving } = await gradeLesson(me);
  const rows = [
    ["1/13/2025 9:07:00", "owl", solving("Owl", 6)],
    ["1/13/2025 9:06:00", "owl", solving("Owl", 1)],
    ["1/12/2025 9:05:00", "owl", solving("Owl", 6)],
    ["1/12/2025 9:00:00", "fox", solving("Fox", 2)],
    ["1/12/2025 9:01:00", "fox", solving("Zed", 1)],
  ];
  await paste(
    me,
    rows.map(([time, user, code]) => `${time}\t${user}@example.org\t${code}`).join("\n"),
  );
  await expect(rowOf(me, "Owl")).toContainText(/9:07:00.*(✓ correct){6}/);
  await expect(me.page.getByText("Zed and Fox both came from fox@example.org")).toBeVisible();
  await me.press("1 earlier", rowOf(me, "Owl"));
  await me.press("More for Owl", rowOf(me, "Earlier: Owl"));
  await me.press("Count this hand-in");
  await me.press("More for Zed");
  await me.press("This hand-in is someone else's");
  await me.choose("Term");
  await expect(me.page.locator("tbody tr")).toHaveText([/^Foxfox@\S+33%/, /^Owl\S+17%/, /^Zed17%/]);
});

test("a teacher's address joins nobody, and Moodle's folders tell namesakes apart", async ({
  me,
}) => {
  const { solving } = await gradeLesson(me);
  await paste(
    me,
    ["A", "B", "C"].map((name) => `teacher@example.org,${solving(name, 1)}`).join("\n"),
  );
  await expect(me.pupils).toHaveText(["A", "B", "C"]);
  const folders = ["Kim Lo_1", "Kim Wu_2"].map((it) => [
    `${it}_assignsubmission_file_/a.txt`,
    solving("Kim", 1),
  ]);
  await me.drop("moodle.zip", zipOf(Object.fromEntries(folders)));
  await expect(me.pupils).toHaveText(["A", "B", "C", "Kim Lo", "Kim Wu"]);
});

test("a comment stays when a form's sheet gives the address, and Spanish afternoons come last", async ({
  me,
}) => {
  const { solving } = await gradeLesson(me);
  const [morning, afternoon] = [solving("Owl", 1), solving("Owl", 2)];
  await paste(me, afternoon);
  await me.button("✓ correct").first().click();
  await me.field("Your comment on this task").fill("Neat.");
  await me.press("Close");
  const row = (time, code) => `2027/01/05 ${time}\towl@example.org\t${code}\n`;
  await paste(me, row("3:00:00 p. m.", afternoon) + row("9:00:00 a. m.", morning));
  await expect(me.pupils).toContainText(["owl@example.org"]);
  await expect(me.page.locator("tbody .mark.correct")).toHaveCount(2);
  await me.page.locator("tbody .mark.correct").first().click();
  await expect(me.field("Your comment on this task")).toHaveValue("Neat.");
});

test("hand-ins for another lesson are graded there with one press", async ({ me }) => {
  const loops = (await gradeLesson(me, "course1-loops")).solving("Owl", 2);
  await me.press("Grade another");
  const { solving } = await gradeLesson(me);
  await paste(me, `${solving("Fox", 1)}\n${loops}`);
  await expect(me.pupils).toContainText(["Fox"]);
  await me.press("Grade under “Lesson 2: Again and again”");
  await expect(me.pupils).toContainText(["Owl"]);
  await expect(me.page.locator("tbody .mark.correct")).toHaveCount(2);
});
