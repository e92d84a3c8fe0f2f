// Every view, to axe in English and to the eye in a made-up language of long, accented words.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { cutOff, english, madeUpLanguage, readingIt } from "./madeUp.js";
import { data, expect, PHONE, test } from "./support.js";
import { TOURS } from "./tours.js";

async function violations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const found = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes
      .slice(0, 2)
      .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

const { title, tasks } = JSON.parse(readFileSync(data("class/assignment.json"))).document.tasks;
const WRITTEN = [title, ...tasks.map(({ instructions }) => instructions)];

const LAPTOP = { width: 1024, height: 650 };
// This is also what a laptop shows at 400% zoom.
const NARROW = { width: 320, height: 640 };

/** Checks a view, once the parts that it waits for are there. */
function looking({ page }, check) {
  return async (...awaited) => {
    for (const part of awaited) await part.waitFor();
    // A button that is half under the pinned board is not too small. So the page stays at its
    // top, even if a hint or a fold that has just opened asks to be scrolled to.
    await page.evaluate(() => {
      Element.prototype.scrollIntoView = () => {};
      scrollTo(0, 0);
    });
    expect.soft(await violations(page)).toEqual([]);
    expect.soft(await page.evaluate(cutOff)).toEqual([]);
    await check?.();
  };
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`on a light laptop, axe finds nothing and nothing is cut off in the ${name} views`, async ({
    me,
  }) => {
    await tour(me, looking(me));
  });

  test(`on a dark phone, in a made-up language, the ${name} views have no English and nothing cut off`, async ({
    visit,
  }) => {
    const options = { ...PHONE, colorScheme: "dark", viewport: NARROW, routes: madeUpLanguage };
    const me = await visit("?lang=de", { ...options, seeing: readingIt });
    const { page } = me;
    async function alsoOnALaptop() {
      expect.soft(await page.evaluate(english, WRITTEN)).toEqual([]);
      await page.setViewportSize(LAPTOP);
      expect.soft(await page.evaluate(cutOff)).toEqual([]);
      await page.setViewportSize(NARROW);
    }
    await tour(me, looking(me, alsoOnALaptop));
  });
}

test("the checks for English and for what is cut off can fail", async ({ visit }) => {
  const { page } = await visit("?lang=de", { routes: madeUpLanguage });
  await page.evaluate(() => {
    const button = Object.assign(document.createElement("button"), { textContent: "Forgotten" });
    Object.assign(button.style, { width: "2rem", overflow: "hidden" });
    document.querySelector("main").append(button);
  });
  expect(await page.evaluate(english)).toEqual(["Forgotten"]);
  expect(await page.evaluate(cutOff)).toContain("Forgotten in button.");
});
