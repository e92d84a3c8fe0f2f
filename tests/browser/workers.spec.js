import { expect, test } from "./support.js";

/** In a worker: from a message marked `starve` on, it can find no room for a large answer. */
function starveOnRequest() {
  addEventListener("message", ({ data }) => {
    if (!data.starve) return;
    self.Uint8Array = new Proxy(Uint8Array, {
      construct(type, args) {
        if (args[0]?.length > 1e6) throw new RangeError("Array buffer allocation failed");
        return new type(...args);
      },
    });
  });
}

/** In the page. Other jobs may have workers at the same time, and those must stay healthy. */
function starveFirstSolver() {
  window.Worker = class extends Worker {
    postMessage(message) {
      const starve = message.job === "solve" && !window.starved;
      if (starve) window.starved = this;
      super.postMessage({ ...message, starve });
    }

    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

test("a worker that runs out of memory is replaced, and the work is intact", async ({ visit }) => {
  const me = await visit("", { before: starveFirstSolver, crashes: true });
  await me.page.route(/solver-\w+\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${starveOnRequest})();${await response.text()}` });
  });
  await me.page.reload();
  await me.tab("Knight");
  await me.select("Method", "Automatic");
  await me.resize("1000x1000");
  await expect(me.board).toHaveAccessibleName(/1,000 rows/);
  await expect(me.result).toContainText("There is a tour");
  await me.press("Solve");
  await expect(me.result).toContainText("Your work is safe");
  expect(await me.page.evaluate(() => window.starved.ended)).toBe(true);
  await me.press("Solve");
  await expect(me.result).toContainText("1,000,000 squares");
  await me.page.unrouteAll({ behavior: "ignoreErrors" });
});
