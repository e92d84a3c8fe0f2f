// What is fetched on demand: nothing waits for it that should not, and nothing is lost meanwhile.

import { expect, test } from "./support.js";

/** Holds back every script from now on, until the function that this returns is called. */
async function holdScripts({ page }) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  return release;
}

test("a program is edited and run before the editor's aids arrive, and they catch up", async ({
  me,
}) => {
  const release = await holdScripts(me);
  await me.write("FORWARD 1;\n".repeat(500));
  await me.write("");
  await me.page.keyboard.type("FORWARD 39");
  await me.page.keyboard.press("Backspace");
  await expect(me.result).toContainText("A1 A2 A3 A4");
  await me.page.keyboard.type("; tor");
  await expect(me.result).toContainText("tor");
  await expect(me.page.locator(".cm-lintRange")).toHaveCount(0);
  release();
  await expect(me.page.getByRole("option", { name: /TORIGHT/ })).toBeVisible();
  await expect(me.page.locator(".cm-lintRange")).toHaveText("tor");
});

test("a tab whose script does not arrive says so, and the others still work", async ({ visit }) => {
  const me = await visit("", { crashes: true });
  await me.page.route(/\.js$/, (route) => route.abort());
  await me.tab("Merge");
  await expect(me.page.getByRole("tabpanel")).toContainText("Check the connection");
  await me.tab("King");
  await me.write("TORIGHT 2");
  await expect(me.result).toContainText("A1 B1 C1");
});

test("a lesson that is reloaded without the solver says so", async ({ visit }) => {
  const me = await visit("#course1-loops", { crashes: true });
  await me.signIn("Owl");
  await me.page.route(/solver.*wasm$/, (route) => route.abort());
  await me.page.reload();
  await expect(me.page.getByText(/Check the connection/)).toBeVisible();
});
