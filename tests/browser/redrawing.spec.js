// What a keystroke costs, in counts: the elements redrawn, the subscriptions made, the players built.

import { expect, test } from "./support.js";

/** In the page. Every subscription adds a function to a set, or listens to the window or a query. */
function countSubscriptions() {
  window.subscriptions = 0;
  const count = (owner, name, counts) => {
    const original = owner[name];
    owner[name] = function (...args) {
      if (counts(this, args[0])) window.subscriptions += 1;
      return original.apply(this, args);
    };
  };
  count(Set.prototype, "add", (_, item) => typeof item === "function");
  count(
    EventTarget.prototype,
    "addEventListener",
    (target) => !target || target === window || target instanceof MediaQueryList,
  );
}

/**
 * In the page: the elements that Preact has drawn since the last call, counted within each part.
 * Its tree keeps children in `__k` and elements in `__e`, and a redrawn element has new `props`.
 */
function redrawn(parts) {
  window.drawn ??= new WeakSet();
  window.players ??= new Set();
  const elements = [];
  (function walk(node) {
    if (!node) return;
    if (node.props?.playback) window.players.add(node.props.playback);
    if (typeof node.type === "string" && !window.drawn.has(node.props)) {
      window.drawn.add(node.props);
      elements.push(node.__e);
    }
    node.__k?.forEach(walk);
  })(document.getElementById("app").__k);
  const count = (part) => elements.filter((element) => element.closest(part)).length;
  return Object.fromEntries(parts.map((part) => [part, count(part)]));
}

/** Makes five edits, and gives what they redrew, and the subscriptions and players that they took. */
async function costOfTyping(me, parts) {
  await me.write("TORIGHT 1;");
  await expect(me.result).toContainText("A1 B1");
  await me.picture();
  const before = await me.page.evaluate(redrawn, parts);
  for (const part of parts) expect(before[part], part).toBeGreaterThan(0);
  expect(await me.page.evaluate(() => window.subscriptions)).toBeGreaterThan(0);
  await me.page.evaluate(() => {
    window.subscriptions = 0;
  });
  for (const square of ["C1", "D1", "E1", "F1", "G1"]) {
    await me.page.keyboard.insertText(" TORIGHT 1;");
    await expect(me.moves()).toContainText(square);
  }
  const elements = await me.page.evaluate(redrawn, parts);
  const counts = () => ({ subscriptions: window.subscriptions, players: window.players.size });
  return { ...elements, ...(await me.page.evaluate(counts)) };
}

test("typing redraws only what shows the program, and keeps its subscriptions and player", async ({
  visit,
}) => {
  const me = await visit("", { before: countSubscriptions });
  const still = ["header", ".toolbar", ".task", "[role=radiogroup]", ".fold"];
  const cost = await costOfTyping(me, [...still, ".result"]);
  expect(cost[".result"]).toBeGreaterThan(0);
  expect(cost).toMatchObject({
    ...Object.fromEntries(still.map((part) => [part, 0])),
    subscriptions: 0,
    players: 1,
  });
});

test("a pupil's typing keeps its subscriptions and player too", async ({ visit }) => {
  const me = await visit("#lesson1-king", { before: countSubscriptions });
  await me.signIn("Owl");
  expect(await costOfTyping(me, ["header"])).toEqual({ header: 0, subscriptions: 0, players: 1 });
});
