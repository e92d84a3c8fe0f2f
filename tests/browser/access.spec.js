import { expect, test } from "./support.js";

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
