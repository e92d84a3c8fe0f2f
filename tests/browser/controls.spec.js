// Buttons, keys and the focus do what the person meant.

import { expect, test } from "./support.js";

const focusIsKept = (me) => me.page.evaluate(() => document.activeElement !== document.body);

test("a command button leaves END and comments whole", async ({ me }) => {
  await me.write("BEGIN // 😀\nFORWARD 2;\nEND // done");
  await me.press("TORIGHT");
  await expect(me.result).toContainText("A1 A2 A3 B3");
  expect(await me.program()).toMatch(/TORIGHT 1;\s+END \/\/ done$/);
  await me.write("FORWARD 1; // to the end");
  await me.press("TORIGHT");
  await expect(me.result).toContainText("A1 A2 B2");
  expect(await me.program()).toContain("// to the end");
});

test("the second click of a double click on Optimize applies nothing", async ({ me }) => {
  const original = await me.program();
  await me.press("Optimize");
  // Wherever Apply comes up, it may be under the pointer.
  await me.button("Apply").hover();
  await me.page.mouse.down({ clickCount: 2 });
  await me.page.mouse.up({ clickCount: 2 });
  await expect(me.button("Apply")).toBeVisible();
  expect(await me.program()).toBe(original);
});

test("a pair is marked only while it is pointed at", async ({ me }) => {
  await me.press("Why?");
  const pair = me.page
    .getByRole("group", { name: /pair by pair/ })
    .getByRole("button")
    .first();
  const marked = me.page.locator(".cm-running");
  for (const [point, leave] of [
    [() => pair.hover(), () => me.board.hover()],
    [() => pair.focus(), () => me.button("Optimize").focus()],
  ]) {
    await point();
    await expect(marked).toHaveCount(2);
    await leave();
    await expect(marked).toHaveCount(0);
  }
});

test("a pair that is tapped is marked until a tap elsewhere", async ({ visit }) => {
  const me = await visit("", { hasTouch: true });
  await me.button("Why?").tap();
  await me.page.getByRole("button", { name: /FORWARD 2\s+TORIGHT 3/ }).tap();
  await expect(me.page.locator(".cm-running")).toHaveCount(2);
  await me.page.getByText(/can become one REACH/).tap();
  await expect(me.page.locator(".cm-running")).toHaveCount(0);
});

test("an arrow clicker works after a click, and the keyboard can still reach the squares", async ({
  me,
}) => {
  await me.press("Settings");
  await me.page.getByLabel(/^Projector mode/).click();
  const marked = me.result.locator("[aria-current=true]");
  const keys = async (...names) => {
    for (const name of names) await me.page.keyboard.press(name);
  };
  await me.click([7, 0]);
  await keys("ArrowRight", "ArrowRight");
  await expect(marked).toHaveText("A2");
  await me.choose("Diagonally");
  await keys("ArrowLeft");
  await expect(marked).toHaveText("D3");
  await me.click([7, 0]);
  await keys("Tab", "Shift+Tab", "ArrowRight");
  await expect(me.page.locator("[data-speaks=square]")).toContainText("E3");
  await expect(marked).toHaveText("D3");
});

test("the focus stays by the hints after the last one", async ({ me }) => {
  await me.press("Try it myself");
  await me.button("Hint").press("Enter");
  await me.button("Another hint").press("Enter");
  await expect(me.button("Another hint")).toBeDisabled();
  await expect(me.button("Another hint")).toBeFocused();
  await me.page.keyboard.press("Enter");
  await me.page.keyboard.press("Tab");
  await expect(me.button("Show a best answer")).toBeFocused();
});

test("the focus outlasts a button that goes away", async ({ me }) => {
  await me.write("FORWARD 2; TORIGH 3;");
  for (const [name, after] of [
    ["Fix line 1: TORIGHT", "Optimize"],
    ["Apply", undefined],
    ["Try it myself", undefined],
  ]) {
    await me.button(name).press("Enter");
    await expect(me.button(name)).toBeHidden();
    expect(await focusIsKept(me), name).toBe(true);
    if (after) await me.press(after);
  }
});
