import { expect, test } from "./support.js";

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "switched off": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
};

for (const [name, before] of Object.entries(FAULTS)) {
  test(`with storage ${name}, the page warns, and a reload loses nothing`, async ({ visit }) => {
    const me = await visit("", { before });
    await me.write("TORIGHT 2;");
    await expect(me.page.getByRole("alert")).toContainText("cannot save your work");
    await me.tab("Merge");
    await me.click([2, 1]);
    await me.page.waitForURL(/#merge1-/);
    const asked = me.page
      .waitForEvent("dialog")
      .then((dialog) => dialog.accept().then(() => dialog.type()));
    await me.page.reload();
    expect(await asked).toBe("beforeunload");
    expect(await me.hear([2, 1])).toContain("black");
    await me.tab("King");
    await expect(me.result).toContainText("A1 B1 C1");
    await expect(me.page.getByRole("alert")).toContainText("cannot save your work");
    expect(String(await me.download("Save a copy"))).toContain("TORIGHT 2;");
    const askedAgain = me.page.waitForEvent("dialog");
    await me.page.close({ runBeforeUnload: true });
    await (await askedAgain).dismiss();
  });

  test(`with storage ${name}, an attempt and a pupil's work outlast a reload made at once`, async ({
    visit,
  }) => {
    const me = await visit("", { before });
    me.page.on("dialog", (dialog) => dialog.accept());
    await me.tab("Knight");
    await me.press("Try it myself");
    await me.click([1, 2], [2, 4]);
    await me.page.reload();
    await expect(me.moves()).toHaveText("0,0 1,2 2,4");

    await me.page.goto(new URL("#lesson1-king", me.page.url()).href);
    await me.signIn("Owl");
    await me.write("TORIGHT 2;");
    await me.page.reload();
    await expect(me.result).toContainText("A1 B1 C1");
    await me.press("Not you?");
    await me.press("Hand in first");
    await expect(me.field("Your hand-in")).toHaveValue(/^handin1-/);
    await me.press("Close");
    await me.press("Not you?");
    await me.press("Leave it");
    await expect(me.field("Your name or nickname")).toBeVisible();
  });

  test(`with storage ${name}, a link that is only looked at brings no warning`, async ({
    me,
    visit,
  }) => {
    await me.write("TORIGHT 2;");
    const friend = await visit(await me.link(), { before });
    await expect(friend.result).toContainText("A1 B1 C1");
    await expect(friend.page.getByText("cannot save")).toHaveCount(0);
  });
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1024, height: 500 },
]) {
  test(`a warning that stays hides nothing for good, ${viewport.width} pixels wide`, async ({
    visit,
  }) => {
    const me = await visit("", { before: FAULTS.full, viewport });
    const warning = me.page.locator(".message");
    async function expectClear(last) {
      await last.evaluate((element) => element.scrollIntoView());
      const [above, below] = [await last.boundingBox(), await warning.boundingBox()];
      expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    }
    await me.write("TORIGHT 2;");
    await expect(warning).toContainText("cannot save your work");
    await me.press("Try it myself");
    await expect(me.result).toContainText("moves");
    await expectClear(me.button("Paste an answer, or use a seed"));
    await me.assign();
    await me.addTask("Merge");
    await expect(me.button("Get the link")).toBeEnabled();
    await expectClear(me.page.locator(".sheet > :last-child"));
  });
}

test("two tabs that change the same puzzle keep both versions", async ({ me, visit }) => {
  await me.write("TORIGHT 1;");
  await me.page.waitForURL(/#king1-/);
  const other = await visit("", { beside: me });
  await other.write("TORIGHT 2;");
  await other.page.waitForURL(/#king1-/);
  await me.write("FORWARD 2;");
  await me.page.reload();
  await other.page.reload();
  await expect(me.result).toContainText("A1 A2 A3");
  await expect(other.result).toContainText("A1 B1 C1");
  await other.press("Examples");
  await expect(other.page.getByRole("button", { name: /^8 × 8/ })).toHaveCount(2);
});

test("Back returns to the work that a link or another page replaced", async ({ me, site }) => {
  const link = await me.link();
  await me.write("TORIGHT 2;");
  await me.page.waitForURL(/#king1-/);
  await me.page.goto(link);
  await expect(me.result).toContainText("D3 E3 E4");
  await me.page.goBack();
  await expect(me.result).toContainText("A1 B1 C1");
  await me.write("TORIGHT 3;");
  await me.page.goto(`${site.url}boardwalk.html`);
  await me.page.goBack();
  await expect(me.result).toContainText("A1 B1 C1 D1");
});

test("a browser without WebAssembly gets a plain explanation", async ({ visit }) => {
  const me = await visit("", { before: () => delete window.WebAssembly });
  await expect(me.page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("the security policy stops a script that is put into the page", async ({ visit }) => {
  const me = await visit("", { crashes: true });
  const ran = await me.page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return window.ran === true;
  });
  expect(ran).toBe(false);
});

test("a size past the limit is refused by name", async ({ me }) => {
  await me.resize("5000×8");
  await expect(me.page.getByText(/at most 4,096/)).toBeVisible();
});

test("the address keeps up with many quick changes", async ({ me }) => {
  await me.page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...args) => replace(...args, window.changes++);
  });
  await me.write("");
  await me.page.keyboard.type("// ".repeat(20));
  await expect(me.page).toHaveURL(await me.link());
  expect(await me.page.evaluate(() => window.changes)).toBeLessThan(30);
});
