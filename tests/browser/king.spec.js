import { expect, test } from "./support.js";

test("the olympiad's sample gives its own sequence, and the diagonal one is a switch away", async ({
  me,
}) => {
  await expect(me.result).toContainText("A1 A2 A3 B3 C3 D3 E3 E4");
  await me.choose("Diagonally");
  await expect(me.result).toContainText("A1 A2 A3 B3 C3 D3 E4");
});

test("the path is redrawn as a program is typed, with completion", async ({ me }) => {
  await me.write("");
  const before = await me.picture();
  await me.page.keyboard.type("FORWARD 3; tor");
  await expect(me.page.getByRole("option", { name: /TORIGHT/ })).toBeVisible();
  await me.page.getByRole("option", { name: /TORIGHT/ }).click();
  await me.page.keyboard.type("1;");
  await expect(me.result).toContainText("A1 A2 A3 A4 B4");
  await expect(me.page.locator(".cm-command")).toHaveText(["FORWARD", "TORIGHT"]);
  expect(await me.picture()).not.toBe(before);
});

test("every mistake is underlined at its place, and a misspelling is fixed in one click", async ({
  me,
}) => {
  await me.write("BEGIN // 😀 é\nTORIGH 3;\nFORWARD -2;\nEND");
  await expect(me.page.locator(".cm-lintRange-error").first()).toHaveText("TORIGH");
  await expect(me.result).toContainText(/Line 2, column 1.*Line 3/);
  await me.press("Fix line 2: TORIGHT");
  expect(await me.program()).toContain("TORIGHT 3;");
  await expect(me.page.locator(".cm-lintRange-error")).toHaveCount(1);
});

test("a tablet's buttons insert commands before END", async ({ me }) => {
  await me.write("BEGIN\nEND");
  await me.press("TORIGHT");
  await me.page.keyboard.type("2");
  await me.press("FORWARD");
  await expect(me.result).toContainText("A1 B1 C1 C2");
});

test("a wall stops the run and keeps the path so far", async ({ me }) => {
  await me.choose("Wall");
  await me.click([5, 2]);
  await expect(me.result).toContainText(/wall.*A1 A2 A3 B3/);
  await expect(me.page.locator(".cm-lintRange-error")).toContainText(["TORIGHT"]);
});

test("Optimize shows both programs, and applying it undoes in one step", async ({ me }) => {
  const original = await me.program();
  await me.press("Optimize");
  await expect(me.result).toContainText("saves 2 moves");
  await expect(me.field("Optimized")).toContainText("REACH D3;");
  expect(await me.program()).toBe(original);
  await me.press("Apply");
  await expect(me.result).toContainText("A1 B2 C3 D3 E4");
  await expect(me.page.getByRole("alert")).toContainText("diagonally");
  await me.press("Undo");
  await expect(me.result).toContainText("A1 A2 A3 B3 C3 D3 E3 E4");
  await me.press("Redo");
  await expect(me.field("Program")).toContainText("REACH D3;");
});

test("Why? links each pair to its lines and its path, and shows greedy losing", async ({ me }) => {
  await me.press("Why?");
  await me.press("Show a program where greedy loses");
  await expect(me.page.getByRole("row", { name: /^Greedy/ })).toHaveText([/too many/, /too many/]);
  const before = await me.picture();
  await me.page
    .getByRole("group", { name: /pair by pair/ })
    .getByRole("button")
    .first()
    .focus();
  await expect(me.page.locator(".cm-running")).toHaveCount(2);
  expect(await me.picture()).not.toBe(before);
});

test("the player steps, scrubs and plays, marking the command and the square", async ({ me }) => {
  const marked = me.result.locator("[aria-current=true]");
  await me.press("Go to the start");
  await me.press("Step forward");
  await expect(marked).toHaveText("A2");
  await expect(me.page.locator(".cm-running")).toHaveText("FORWARD 2");
  await me.page.getByRole("slider", { name: "Move" }).fill("4");
  await expect(me.page.locator(".cm-running")).toHaveText("TORIGHT 3");
  await me.press("Step back");
  await expect(marked).toHaveText("B3");
  await me.select("Speed", "Fast");
  await me.press("Run");
  await expect(marked).toHaveText("E4");
  await expect(me.button("Run")).toBeVisible();
});

test("a pasted path has its first wrong step marked", async ({ me }) => {
  await me.press("Try it myself");
  await me.showAll();
  await me.choose("Paste an answer");
  await me.field("Your answer").fill("A1 A2 B2");
  await expect(me.result).toContainText("B2");
  expect(await me.hear([6, 1])).toContain("crossed out");
});

test("a program is written to visit the stars, where REACH may be forbidden", async ({ me }) => {
  await me.choose("Diagonally");
  await me.press("Try it myself");
  await me.choose("Visit the stars");
  await me.press("Change the stars");
  await me.click([5, 2]);
  await me.press("Try it myself");
  await me.write("FORWARD 2; TORIGHT 2;");
  await expect(me.result).toContainText("can be done in 2");
  await me.page.getByLabel("REACH is allowed").uncheck();
  await expect(me.result).toContainText("That's the shortest!");
  await me.write("REACH C3;");
  await expect(me.result).toContainText("REACH is not allowed");
});

test("a dropped UTF-16 file becomes the program", async ({ me }) => {
  await me.drop("walk.txt", Buffer.from("\ufeffBEGIN\r\nTORIGHT 2;\r\nEND\r\n", "utf16le"));
  await expect(me.result).toContainText("A1 B1 C1");
});

test("a file in a legacy code page opens, with its no-break space and its comment", async ({
  me,
}) => {
  await me.drop("walk.txt", Buffer.from("TORIGHT\u00a02; // déjà", "latin1"));
  await expect(me.result).toContainText("A1 B1 C1");
  expect(await me.program()).toContain("déjà");
});
