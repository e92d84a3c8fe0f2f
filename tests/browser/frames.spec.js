// Boardwalk inside another site's sandboxed frame.

import { createServer } from "node:http";
import { test as base, expect } from "./support.js";

/** What Google Sites allows an embedded page. It grants no permissions either. */
const GOOGLE_SITES =
  "allow-scripts allow-same-origin allow-forms allow-popups allow-downloads allow-popups-to-escape-sandbox";

const test = base.extend({
  /** Opens a page of another origin, with the site in a frame and a field to paste into. */
  embed: async ({ page, site }, use) => {
    let html = "";
    const host = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(html),
    );
    await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
    const errors = [];
    page.context().on("weberror", (error) => errors.push(String(error.error())));
    await use(async (address = "", sandbox = GOOGLE_SITES) => {
      html = `<textarea></textarea><iframe sandbox="${sandbox}" src="${site.url}${address}" width="1200" height="640"></iframe>`;
      await page.goto(`http://127.0.0.1:${host.address().port}/`);
      const frame = page.frameLocator("iframe");
      return {
        frame,
        press: (name) => frame.getByRole("button", { name }).first().click(),
        async pasted() {
          await page.getByRole("textbox").clear();
          await page.getByRole("textbox").press("ControlOrMeta+v");
          return page.getByRole("textbox").inputValue();
        },
      };
    });
    host.close();
    host.closeAllConnections();
    expect(errors).toEqual([]);
  },
});

test("a link and a board are copied", async ({ embed }) => {
  const { frame, press, pasted } = await embed();
  await press("Share");
  await press("Copy the link");
  await expect(frame.getByText("Copied")).toBeVisible();
  expect(await pasted()).toBe(await frame.getByRole("textbox", { name: "Link" }).inputValue());
  await press("Close");

  await press(/^Board \d/);
  await press("Copy the board");
  await expect(frame.getByText("Copied")).toBeVisible();
  expect(await pasted()).toContain("........");
});

test("where nothing can copy, the text is there to copy by hand", async ({ embed, page }) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
  });
  const { frame, press, pasted } = await embed();
  await press(/^Board \d/);
  await press("Copy the board");
  await frame.getByRole("textbox", { name: /Copy this text yourself/ }).press("ControlOrMeta+c");
  expect(await pasted()).toContain("........");
});

async function openWorksheet({ frame, press }) {
  await press("Teach");
  await frame.getByRole("radio", { name: "Lessons" }).check();
  await frame
    .getByRole("region", { name: /^The king/ })
    .getByRole("button", { name: "More" })
    .click();
  await press("Worksheet");
  await expect(frame.getByRole("heading", { name: "Task 6" })).toBeVisible();
}

/** Notes, in the frame, what each tab that it opens shows when the browser begins to print it. */
function watchPrinting() {
  const { open } = window;
  window.printed = [];
  addEventListener("beforeprint", () => window.printed.push("here"));
  window.open = (...args) => {
    const tab = open(...args);
    const print = tab?.print.bind(tab);
    if (!tab) return tab;
    tab.print = () => {
      tab.addEventListener("beforeprint", () => {
        const tasks = [...tab.document.querySelectorAll(".printed-task")];
        const ready = (task) =>
          tab.getComputedStyle(task).display === "grid" &&
          task.querySelector("img").naturalWidth > 0;
        window.printed.push(`${tasks.filter(ready).length} tasks in a tab`);
      });
      print();
    };
    return tab;
  };
}

const printed = ({ frame }) => frame.locator("body").evaluate(() => window.printed);

for (const address of ["", "boardwalk.html"]) {
  test(`a worksheet is printed from a tab of its own, in ${address || "the site"}`, async ({
    embed,
    page,
  }) => {
    await page.addInitScript(watchPrinting);
    const embedded = await embed(address);
    await openWorksheet(embedded);
    await embedded.press("Print");
    await expect.poll(() => printed(embedded)).toEqual(["6 tasks in a tab"]);
  });
}

test("a frame that may print opens no tab", async ({ embed, page }) => {
  await page.addInitScript(watchPrinting);
  const embedded = await embed("", `${GOOGLE_SITES} allow-modals`);
  await openWorksheet(embedded);
  await embedded.press("Print");
  expect(await printed(embedded)).toEqual(["here"]);
  expect(page.context().pages()).toHaveLength(1);
});

test("a frame that may neither print nor open a tab gives its address", async ({ embed, site }) => {
  const embedded = await embed("", "allow-scripts allow-same-origin");
  await openWorksheet(embedded);
  await embedded.press("Print");
  const address = embedded.frame.getByRole("textbox", { name: /a tab of its own/ });
  expect(await address.inputValue()).toContain(site.url);
});
