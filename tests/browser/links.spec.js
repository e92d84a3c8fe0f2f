import { readdirSync, readFileSync } from "node:fs";
import { data, expect, test } from "./support.js";

test("a shared link restores the puzzle exactly in a fresh profile", async ({ me, visit }) => {
  await me.write("REACH H8; // ♔ през стената");
  await me.choose("Diagonally");
  await me.choose("Wall");
  await me.drag([4, 0], [4, 6]);
  const friend = await visit(await me.link());
  expect(await friend.program()).toBe(await me.program());
  expect(await friend.result.innerText()).toBe(await me.result.innerText());
  expect(await friend.picture()).toBe(await me.picture());
});

test("a link to a broken program still opens", async ({ me, visit }) => {
  await me.write("BEGIN JUMP");
  expect(await (await visit(await me.link())).program()).toBe("BEGIN JUMP");
});

test("work survives a reload made at once, and a new visit", async ({ me, visit }) => {
  await me.write("TORIGHT 1;");
  await me.page.waitForURL(/#king1-/);
  await me.write("TORIGHT 2;");
  await me.page.reload();
  await expect(me.result).toContainText("A1 B1 C1");
  await expect((await visit("", { beside: me })).result).toContainText("A1 B1 C1");
});

test("opening a link leaves the visitor's own work to be had", async ({ me, visit }) => {
  const link = await me.link();
  await me.write("TORIGHT 2;");
  await me.page.close({ runBeforeUnload: true });
  const later = await visit(link, { beside: me });
  await expect(later.result).toContainText("D3 E3 E4");
  await later.write("FORWARD 1;");
  await later.press("Examples");
  await later.page
    .getByRole("button", { name: /^8 × 8/ })
    .last()
    .click();
  await expect(later.result).toContainText("A1 B1 C1");
});

test("a cut, altered or newer link says which it is", async ({ me, visit }) => {
  const link = await me.link();
  const altered = link.slice(0, -15) + (link.at(-15) === "A" ? "B" : "A") + link.slice(-14);
  const cases = [
    [link.slice(0, -9), "cut short"],
    [altered, "changed"],
    [link.replace("#king1", "#king99"), "newer version"],
  ];
  for (const [address, message] of cases) {
    const visitor = await visit(address);
    await expect(visitor.page.getByRole("alert")).toContainText(message);
    await expect(visitor.result).toContainText("A1 A2");
  }
});

test("Open takes a link with any base, wrapped and followed by punctuation", async ({ me }) => {
  await me.tab("Merge");
  const code = new URL(await me.link()).hash;
  await me.tab("King");
  await me.press("Share");
  await me.press("Open a link or file");
  await me
    .field("Paste a link or a code")
    .fill(`See (https://school.example/b/${code.slice(0, 15)}\n${code.slice(15)}).`);
  await me.press("Open");
  await expect(me.result).toContainText("[1,0]→[0,1]");
});

test("on loopback, Share warns, or uses the public address from Settings", async ({ me }) => {
  await me.press("Share");
  await expect(me.dialog).toContainText("only on this computer");
  await me.press("Copy the code");
  await expect.poll(me.clipboard).toMatch(/^challenge2-[\w-]+[A-Za-z0-9]$/);
  await me.press("Close");
  await me.press("Settings");
  await me.field("Public address").fill("school.example/boardwalk/");
  await me.press("Close");
  await me.press("Share");
  await expect(me.field("Link")).toHaveValue(/^https:\/\/school\.example\/boardwalk\/#challenge2-/);
  await me.press("QR code");
  await expect(me.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("the iframe snippet runs the puzzle in a course page", async ({ me, site }) => {
  await me.press("Share");
  await me.choose("With the answer");
  await me.press("Put it in a course page");
  const body = await me.dialog.locator("textarea").inputValue();
  await me.page.route(`${site.url}course`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel=icon href="data:,">${body}` }),
  );
  await me.page.goto(`${site.url}course`);
  await expect(
    me.page.frameLocator("iframe").getByRole("region", { name: "Result" }),
  ).toContainText("E3 E4");
});

test("a saved file opens by being dropped", async ({ me, visit }) => {
  await me.write("TORIGHT 2;");
  await me.press("Share");
  await me.choose("With the answer");
  const friend = await visit();
  await friend.tab("Merge");
  await friend.drop("puzzle.json", await me.download("Save as a file"));
  await expect(friend.result).toContainText("A1 B1 C1");
});

test("every frozen link and file opens in the page", async ({ visit }) => {
  const shown = {
    king: "tabpanel",
    knight: "tabpanel",
    merge: "tabpanel",
    tasks: "textbox",
    handin: "button",
  };
  const names = {
    king: "King",
    knight: "Knight",
    merge: "Merge",
    tasks: /Your name/,
    handin: /^Go on as/,
  };
  for (const file of readdirSync(data("formats/v1"))) {
    const [me, kind] = [await visit(), file.split(".")[0]];
    await me.tab(kind === "king" ? "Merge" : "King");
    await me.drop(file, readFileSync(data("formats/v1", file)));
    await expect(me.page.getByRole(shown[kind], { name: names[kind] })).toBeVisible();
  }
});

test("what version 1 left in the browser's storage opens", async ({ me }) => {
  const stored = JSON.parse(readFileSync(data("formats/storage-v1.json")));
  await me.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await me.page.reload();
  await expect(me.result).toContainText("A1 B1 C1");
  await expect(me.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await me.press("Teach");
  await expect(me.field("Title")).toHaveValue("Made-up homework");
  await me.choose("Grade");
  await expect(me.pupils).toHaveText(["Sample"]);
  await me.choose("Assign");
  await me.press("See it as a pupil");
  await me.signIn("Sample");
  await me.page.getByRole("button", { name: /^Go on from/ }).click();
  await expect(me.result).toContainText("That's the shortest!");
  await me.press("Leave the tasks");
  await me.tab("Merge");
  await me.press("Try it myself");
  await expect(me.field("Your answer")).toHaveValue("[1,0] to [0,1]");
});
