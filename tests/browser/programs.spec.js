import { expect, test } from "./support.js";

const lit = (me) => me.page.locator(".cm-running");
const calls = (me) => me.page.getByRole("group", { name: "Calls and variables" });
const breakAt = (me, line) =>
  me.page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true }).click();

async function ownProgram(me, example) {
  await me.tab("Knight");
  await me.select("Method", "My program");
  await me.press("Start from");
  await me.press(example);
}

/** Sets the draft's one task, and returns the pupils' link. */
async function assign(me, answer) {
  await me.field("Your own answer").fill(answer);
  await expect(me.page.getByText(/Your own answer passes/)).toBeVisible();
  return me.link("Get the link");
}

async function grade(me, handIn) {
  await me.press("Grade it");
  await me.page.getByRole("textbox").fill(handIn);
  await me.press("Add these");
  await expect(me.button("✓ correct")).toBeVisible();
}

test("a king's program is written, broken, debugged and handed in", async ({ me, visit }) => {
  await me.resize("3x4");
  await me.assign();
  await me.addTask("King");
  await me.select("Goal", "Write a program");
  await me.press("Change the board");
  await me.choose("Star");
  await me.click([2, 3]);
  await me.press("Use this board");
  await me.press("1 board");
  await me.press("Add a copy");
  await me.press("Change board 2");
  await me.choose("Star");
  await me.click([2, 3], [2, 1]);
  await me.choose("Wall");
  await me.click([2, 2]);
  await me.page.reload();
  await me.press("Use this board");
  await me.select("To pass", "Few commands");
  await me.press("Words on offer");
  await me.page.getByRole("checkbox", { name: "REACH" }).uncheck();
  await me.page.keyboard.press("Escape");
  await expect(me.button("Get the link")).toBeDisabled();
  const link = await assign(me, "WHILE NOT DONE DO TORIGHT 1 END // secret");
  await me.press("Get the link");
  expect(String(await me.download("Save as a file"))).not.toContain("secret");
  await me.press("Close");
  expect(String(await me.download("Save my copy, with answers"))).toContain("secret");
  await me.press("Answer key");
  await expect(me.page.locator("pre")).toContainText("secret");
  await me.page.goBack();

  const pupil = await visit(link, { viewport: { width: 390, height: 720 } });
  await pupil.signIn("Owl");
  await expect(pupil.page.getByText("Use at most 6 commands. Do without REACH.")).toBeVisible();
  await expect(pupil.button("REACH")).toBeHidden();
  await pupil.write("BEGIN\n  REPEAT 3 TIMES\n    TORIGHT 1;\nEND");
  await expect(pupil.result).toContainText("Line 2, column 3: This REPEAT has no END.");
  await pupil.press("Fix line 2: END;");
  await expect(pupil.button("Board 1: passes")).toBeVisible();
  await pupil.press("Board 2: fails");
  await expect(lit(pupil)).toHaveText("TORIGHT 1");
  expect(await pupil.hear([2, 2])).toMatch(/wall.*crossed out/);
  await pupil.choose("Line");
  await pupil.press("Step back");
  await pupil.press("Step back");
  await expect(lit(pupil)).toHaveText("REPEAT 3");
  await pupil.write("");
  await pupil.page.keyboard.type("BEGIN\nWHILE FREE(TORIGHT) DO\nTORIGHT 1;\nEND;\nEND");
  expect(await pupil.program()).toBe(
    "BEGIN\n  WHILE FREE(TORIGHT) DO\n    TORIGHT 1;\n  END;\nEND",
  );
  await expect(pupil.result).toContainText("works on all 2 boards");
  await grade(me, await pupil.handIn());
});

test("a knight's program is written, broken, debugged and handed in", async ({ me, visit }) => {
  const search = (back) =>
    `PROCEDURE tour()\nFOR m := 0 TO 7 DO\nIF FREE(m) THEN\nJUMP m\ntour()\n${back}\nEND\nEND\nEND\ntour()`;
  await me.tab("Knight");
  await me.resize("3x4");
  await me.assign();
  await me.addTask("Knight");
  await me.select("Goal", "Write a program");
  const pupil = await visit(await assign(me, search("IF NOT DONE THEN BACK END")));
  await pupil.signIn("Wren");
  await pupil.write(search("BACK; JUMP m + 8"));
  await expect(pupil.result).toContainText("Line 6, column 7: The jumps are numbered from 0 to 7");
  await expect(calls(pupil)).toContainText(/tour\(\).*m = \d.*main part/);
  await pupil.choose("BACK");
  await pupil.press("Go to the start");
  await pupil.press("Step forward");
  await expect(lit(pupil)).toHaveText("BACK");
  const depth = await calls(pupil).getByRole("row").count();
  await pupil.choose("Out of call");
  await pupil.press("Step back");
  await expect(lit(pupil)).toHaveText("tour()");
  await expect(calls(pupil).getByRole("row")).toHaveCount(depth - 1);
  await pupil.write(search("IF NOT DONE THEN BACK END"));
  await expect(pupil.result).toContainText("Correct");
  await grade(me, await pupil.handIn());
});

test("the textbook's whole search is scrubbed, searched, linked to and reloaded", async ({
  me,
  visit,
}) => {
  await ownProgram(me, "Backtracking");
  await expect(me.result).toContainText("27,241,112 placements", { timeout: 60_000 });
  await me.choose("Line");
  await me.page.getByRole("slider", { name: "Step" }).fill("300000003");
  await expect(calls(me)).toContainText("FREE asks about 6,5: FALSE");
  expect(await me.hear([6, 5])).toContain("asked about: no");
  await breakAt(me, 8);
  await me.choose("Breakpoint");
  await me.press("Step back");
  await expect(lit(me)).toHaveText("BACK");
  const [shown, link] = [await calls(me).innerText(), await me.link()];
  expect(link).toMatch(/#knight2-.*&step=2999999\d\d$/);
  const friend = await visit(link);
  await expect(calls(friend)).toHaveText(shown, { useInnerText: true, timeout: 60_000 });
  await friend.page.close();

  await me.resize("3x4");
  await me.press("Go to the start");
  await me.select("Speed", "Fastest");
  await me.press("Run");
  await expect(lit(me)).toHaveText("BACK");
  await expect(me.button("Run")).toBeVisible();
  const stopped = await calls(me).innerText();
  await me.page.reload();
  await expect(calls(me)).toHaveText(stopped, { useInnerText: true });
  await expect(me.page.locator(".cm-breakpoint")).toHaveText("8");
});

test("a long loop can be cancelled and stepped through, and an endless one is named at once", async ({
  me,
}) => {
  await me.write("n := 0\nWHILE n >= 0 DO\n  n := (n + 1) MOD 1000000007 * 1 DIV 1\nEND");
  await expect(me.result).toContainText("steps so far");
  await me.press("Cancel");
  await me.choose("Line");
  await me.page.getByRole("slider", { name: "Step" }).fill("201");
  await expect(calls(me)).toContainText("n = 100");
  await me.write("PRINT 7\nWHILE TRUE DO\n  FORWARD 1; BACKWARD 1\nEND");
  await expect(me.result).toContainText(/Line 2, column 1: This loop never ends.*Printed\s*7/);
});

test("Find loops shortens a program and says why, and Optimize writes one out", async ({ me }) => {
  await expect(me.button("Find loops")).toBeHidden();
  await me.write("FORWARD 1; TORIGHT 2;\n".repeat(3));
  await me.press("Find loops");
  await expect(me.result).toContainText("3 commands instead of 6");
  await me.press("Why?");
  await expect(me.page.getByRole("row").last().getByRole("cell")).toHaveText([
    "1 to 9",
    "3",
    "1 + 2 = 3",
    "5",
  ]);
  await me.press("Apply");
  await expect(me.field("Program")).toContainText("REPEAT 3 TIMES");
  await me.press("Optimize");
  await expect(me.result).toContainText("written out as 6 plain commands. This saves 3 moves");
});

test("a pupil's rule is raced from every start, and its words are explained", async ({ me }) => {
  await ownProgram(me, "Warnsdorff, looking ahead");
  // The editor fetches its aids when it is first pointed at.
  await me.field("Program").hover({ position: { x: 2, y: 2 } });
  await expect(me.field("Program")).toHaveAttribute("aria-autocomplete");
  await me.page.locator(".cm-command", { hasText: "EXITS" }).first().hover();
  await expect(me.page.getByText("how many jumps would be free")).toBeVisible();
  await me.press("Explore");
  await expect(me.page.getByText("It finds a tour from 64 of 64 squares.")).toBeVisible();
  await me.choose("Compare");
  await expect(me.page.getByRole("listitem").first()).toHaveText(/My program.*a tour/);
});

test("a mistake is not taken for a dead end when a program is raced", async ({ me }) => {
  await ownProgram(me, "Fixed jumps");
  await me.write("PRINT 1\nJUMP 8");
  await me.press("Explore");
  await expect(
    me.page.getByText("From 64 squares it is stopped by a mistake: from 0,0, on line 2."),
  ).toBeVisible();
  await me.choose("Compare");
  await expect(me.page.getByRole("listitem").first()).toContainText("a mistake on line 2");
});

test("Share sends the user's own program, whichever is playing", async ({ me, visit }) => {
  await ownProgram(me, "Fixed jumps");
  await me.write("JUMP 7 // mine");
  await me.press("Explore");
  await me.choose("Watch");
  await me.press("Step forward");
  await expect(calls(me)).toContainText(`main part`);
  await expect((await visit(await me.link())).field("Program")).toContainText("mine");
});

test("the debugger keeps its place over another tab, and in a task over a reload", async ({
  me,
}) => {
  const stop = async () => {
    await me.write("REPEAT 3 TIMES\nFORWARD 1\nEND");
    await breakAt(me, 2);
    await me.choose("Line");
    await me.page.getByRole("slider", { name: "Step" }).fill("3");
  };
  const stands = async () => {
    await expect(me.page.getByRole("slider", { name: "Step" })).toHaveValue("3");
    await expect(me.page.locator(".cm-breakpoint")).toHaveText("2");
  };
  await stop();
  await me.tab("Merge");
  await me.tab("King");
  await stands();
  await me.press("Try it myself");
  await me.choose("Write a program");
  await stop();
  await me.page.reload();
  await stands();
});

test("a teacher's answer outlasts another goal, and the pupils' link can be sent again", async ({
  me,
  visit,
}) => {
  await me.tab("Knight");
  await me.resize("1x1");
  await me.boardMenu();
  await me.press("Paste a board");
  await me.page.getByRole("dialog").getByRole("textbox").fill(".##\n##.");
  await me.press("Use this board");
  await me.assign();
  await me.addTask("Knight");
  await me.select("Goal", "Write a program");
  const link = await assign(me, "JUMP 7 // secret");
  await me.select("Goal", "Jump the knight");
  await me.page.reload();
  await me.press("Assignments");
  await me.page
    .getByRole("button", { name: /^Untitled/ })
    .nth(1)
    .click();
  await expect(me.field("Your own answer")).toContainText("secret");

  const colleague = await visit();
  await colleague.press("Teach");
  await colleague.drop("link.txt", link);
  expect(await colleague.link("Get the link")).toBe(link);
});
