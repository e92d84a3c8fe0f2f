import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { data, expect, test } from "./support.js";

/** Ways through the page. Each calls `look` at every view that it comes to. */
const TOURS = {
  async king(me, look) {
    await look();
    await me.press("Optimize");
    await me.press("Why?");
    await look(me.button("Apply"), me.button("Show a program where greedy loses"));
    await me.write("TORIGH 3");
    await look();
    await me.press("Examples");
    await look(me.button("A spiral"));
    await me.press("A spiral");
    await me.boardMenu();
    await look(me.button("Resize"));
    await me.press("Paste a board");
    await look(me.dialog);
    await me.press("Close");
    for (const button of ["(more)", "Share", "Settings"]) {
      await me.press(button);
      await look(me.dialog.locator("p").first());
      await me.press("Close");
    }
    await me.press("Try it myself");
    await me.showAll();
    for (const goal of ["Shorten it", "Visit the stars", "Write a program", "Paste an answer"]) {
      await me.choose(goal);
      await look();
    }
  },
  async knight(me, look) {
    await me.tab("Knight");
    await me.solve();
    await me.press("The tour as tables");
    await me.press("Why?");
    await look(me.result.locator("pre"));
    await me.press("Explore");
    for (const view of ["Watch", "Compare", "Every start", "Random", "Count"]) {
      await me.choose(view);
      await look();
    }
    await me.select("Method", "My program");
    await me.press("Step back");
    await look(me.page.getByText("main part"));
    await me.press("All the words");
    await look(me.dialog.locator("dl").first());
    await me.press("Close");
    await me.example("A large board");
    await me.press("Solve");
    await look(me.button("Download the moves"));
    await me.example("Round a pond");
    await me.press("Try it myself");
    await me.press("Hint");
    await look(me.button("Another hint"));
  },
  async merge(me, look) {
    await me.tab("Merge");
    await me.solve();
    await look(me.button("Copy as 0s and 1s"));
    await me.press("Why?");
    await look(me.page.getByText(/forced \+/));
    await me.press("Explore");
    await look(me.button("Next level"));
    for (const view of ["Matching", "Race"]) {
      await me.choose(view);
      await look();
    }
  },
  async classroom(me, look) {
    await me.press("Teach");
    await me.addTask("King");
    await look(me.page.getByText(/It can be solved/));
    await me.choose("Grade");
    await look(me.button("Choose a file"));
    await me.upload("Choose a file", data("class/assignment.json"));
    const files = readdirSync(data("class/hand-ins")).map((name) => data("class/hand-ins", name));
    await me.upload("Choose files", [...files, data("class/assignment.json")]);
    await look(me.button("Export CSV"));
    await me.button("✓ correct").first().click();
    await look(me.result);
    await me.press("Close");
    await me.choose("Lessons");
    await look();
    for (const paper of ["Worksheet", "Answer key", "Teacher's note"]) {
      await me.fromLesson(/^The king/, paper);
      await look(me.page.getByRole("article").locator("img, li").first());
      await me.press("Back");
    }
    await me.fromLesson(/^The king/, "See it as a pupil");
    await look(me.button("Start"));
    await me.signIn("Sample");
    await look(me.result);
    await me.press("Hand in");
    await look(me.button("Copy my hand-in"));
  },
};

const SCREENS = {
  "a light laptop": { colorScheme: "light" },
  // 320 pixels is also what a laptop shows at 400% zoom.
  "a dark, narrow phone": { colorScheme: "dark", viewport: { width: 320, height: 640 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`on ${screen}, axe finds nothing and nothing spills in the ${name} views`, async ({
      visit,
    }) => {
      const me = await visit("", options);
      await tour(me, async (...awaited) => {
        for (const part of awaited) await part.waitFor();
        // A button that is half under the pinned board is not too small. So the page stays at its
        // top, even if a hint or a fold that has just opened asks to be scrolled to.
        await me.page.evaluate(() => {
          Element.prototype.scrollIntoView = () => {};
          scrollTo(0, 0);
        });
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
        const { violations } = await new AxeBuilder({ page: me.page })
          .setLegacyMode()
          .withTags(tags)
          .analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) =>
              nodes
                .slice(0, 2)
                .map(
                  ({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`,
                ),
            ),
          )
          .toEqual([]);
        expect
          .soft(await me.page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
          .toBeLessThanOrEqual(0);
      });
    });
  }
}

test("the keyboard alone builds and solves a grid, hearing each square and move", async ({
  me,
}) => {
  const { keyboard } = me.page;
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 40 && !(await control.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      await keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  };
  await tabTo(me.button("Optimize"));
  await tabTo(me.page.getByRole("tab", { name: "King" }));
  await keyboard.press("ArrowLeft");
  await tabTo(me.board);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await keyboard.press(key);
  await expect(me.page.locator("[data-speaks=square]")).toHaveText("2,1, white");
  await keyboard.press("Space");
  await expect(me.page.locator("[data-speaks=square]")).toHaveText("2,1, black");
  await tabTo(me.button("Solve"));
  await keyboard.press("Enter");
  await expect(me.result).toContainText("→");
  // The moves may still be playing out, or be over and rewound.
  await tabTo(me.page.getByRole("slider"));
  for (const key of ["End", "Home"]) await keyboard.press(key);
  await tabTo(me.button("Step forward"));
  await keyboard.press("Enter");
  await expect(me.page.locator("[data-speaks=move]")).toHaveText("Move 1 of 2: 1,0 to 0,1");
});

test("undo works on a Cyrillic layout and on a German one", async ({ me }) => {
  const press = (key, code) => me.board.dispatchEvent("keydown", { key, code, ctrlKey: true });
  await me.write("TORIGHT 2;");
  await press("я", "KeyZ");
  await expect(me.result).toContainText("E3 E4");
  await press("y", "KeyZ");
  await expect(me.result).toContainText("A1 B1 C1");
  await press("z", "KeyY");
  await expect(me.result).toContainText("E3 E4");
});

test("a tap paints, and a pinch zooms without painting", async ({ visit }) => {
  const me = await visit("", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
  });
  await me.tab("Merge");
  await me.example("All black");
  await expect(me.result).toContainText("32 moves");
  const [{ cell }, [x, y]] = [await me.camera(), await me.pointAt([4, 4])];
  const touch = await me.page.context().newCDPSession(me.page);
  const fingers = (apart) => [
    { x: x - apart, y, id: 0 },
    { x: x + apart, y, id: 1 },
  ];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  for (const apart of [30, 45, 60])
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: fingers(apart),
    });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await me.camera()).cell).toBeGreaterThan(cell * 2);
  await expect(me.result).toContainText("32 moves");
  expect(await me.hear([4, 4])).toContain("black");
  await me.page.touchscreen.tap(...(await me.pointAt([4, 4])));
  expect(await me.hear([4, 4])).toContain("white");
});

test("with reduced motion the piece jumps from square to square", async ({ visit }) => {
  const pictures = async (reducedMotion) => {
    const me = await visit("", { reducedMotion });
    await me.write("FORWARD 2;");
    await expect(me.result).toContainText("A1 A2 A3");
    // The test moves the clock, so a busy machine cannot skip the frames.
    await me.page.clock.install({ time: 0 });
    await me.page.clock.pauseAt(600_000);
    await me.press("Run");
    const seen = new Set();
    for (let frame = 0; frame < 10; frame += 1) {
      await me.page.clock.runFor(100);
      seen.add(await me.board.evaluate((canvas) => canvas.toDataURL()));
    }
    return seen.size;
  };
  expect(await pictures("reduce")).toBeLessThanOrEqual(3);
  expect(await pictures("no-preference")).toBeGreaterThan(3);
});

test("with forced colours the board is black on white", async ({ visit }) => {
  const me = await visit("", { forcedColors: "active", colorScheme: "dark" });
  const { x, y } = await me.camera();
  expect(
    await me.board.evaluate(
      (canvas, at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data],
      [x + 9, y + 9],
    ),
  ).toEqual([255, 255, 255, 255]);
});

test("at 200% zoom the board is sharp and everything can be reached", async ({ visit }) => {
  const me = await visit("", { deviceScaleFactor: 2, viewport: { width: 683, height: 325 } });
  await me.camera();
  expect(await me.board.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
  await me.press("Optimize");
  await me.press("Apply");
  await expect(me.result).toContainText("A1 B2 C3 D3 E4");
});
