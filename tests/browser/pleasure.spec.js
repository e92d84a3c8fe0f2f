import { expect, test } from "./support.js";

const slider = (me) => me.page.getByRole("slider", { name: "Move" });

test("Knight and Merge open unsolved, Solve plays the answer out, and a link comes solved", async ({
  me,
  visit,
}) => {
  for (const [kind, moves] of [
    ["Knight", "63"],
    ["Merge", "2"],
  ]) {
    await me.tab(kind);
    await expect(me.result).toContainText("Solve shows");
    await expect(slider(me)).toHaveAttribute("max", "0");
    await expect((await visit(await me.link())).page.getByRole("slider")).toHaveAttribute(
      "max",
      moves,
    );
    const playing = me.button("Pause").waitFor();
    await me.press("Solve");
    await playing;
    await expect(me.button("Run")).toBeVisible();
    await expect(slider(me)).toHaveValue(kind === "Knight" ? moves : "0");
    await me.page.reload();
    await expect(slider(me)).toHaveAttribute("max", moves);
  }
});

test("a search that drags on offers the method that finishes", async ({ me }) => {
  await me.tab("Knight");
  await me.resize("30x30");
  await me.press("Solve");
  await expect(me.result).toContainText("may search for hours");
  await me.press("Solve with Automatic");
  await expect(me.result).toContainText("tour of 900 squares");
});

for (const [reducedMotion, bumps] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`the king ${bumps ? "bumps" : "does not bump"} into a wall with ${reducedMotion}`, async ({
    visit,
  }) => {
    const me = await visit("", { reducedMotion });
    await me.choose("Wall");
    await me.click([6, 0]);
    await expect(me.result).toContainText("wall");
    // Time passes only when it is told to, so no frame of the bump can be missed.
    await me.page.clock.install();
    await me.page.clock.pauseAt(Date.now() + 60_000);
    const after = async (time) => {
      await me.page.clock.runFor(time);
      return me.board.evaluate((canvas) => canvas.toDataURL());
    };
    await me.button("Run").dispatchEvent("click");
    expect((await after(100)) !== (await after(1000))).toBe(bumps);
  });
}

test("Try it myself hides what is not yet wanted, and a click there leaves the puzzle alone", async ({
  me,
}) => {
  await me.press("Try it myself");
  await me.choose("Visit the stars");
  const hidden = [
    me.page.getByLabel("Seed"),
    slider(me),
    me.page.getByRole("radio", { name: "Paste an answer" }),
  ];
  for (const part of hidden) await expect(part).toBeHidden();
  const link = await me.link();
  await me.click([3, 3]);
  expect(await me.link()).toBe(link);
  await me.press("Step through");
  await me.press("Paste an answer, or use a seed");
  for (const part of hidden) await expect(part).toBeVisible();
});

test("saved boards of one size have different pictures", async ({ me }) => {
  await me.write("FORWARD 5");
  await me.example("Both greedy rules lose");
  await me.write("TORIGHT 5");
  await me.press("Examples");
  const pictures = me.yourBoards().locator("img");
  await expect(pictures).toHaveCount(2);
  expect(await pictures.first().getAttribute("src")).not.toBe(
    await pictures.last().getAttribute("src"),
  );
});
