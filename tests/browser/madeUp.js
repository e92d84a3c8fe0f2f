// A made-up language: English with every letter accented and every word longer.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize, Visitor } from "@fluent/syntax";
import { builtInTexts } from "../../scripts/lib/lessons.js";
import { dist } from "./support.js";

const SMALL = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
const CAPITALS = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** Doubling the vowels makes a text about 35% longer. */
function stretched(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const accented = (letter < "a" ? CAPITALS : SMALL)[(letter.charCodeAt(0) & 31) - 1];
    return accented.repeat("aeiou".includes(letter) ? 2 : 1);
  });
}

class Stretcher extends Visitor {
  visitTextElement(node) {
    node.value = stretched(node.value);
  }
}

function madeUp({ messages = "", notes = {} }) {
  const resource = parse(messages, {});
  new Stretcher().visit(resource);
  const prose = (html) =>
    html.replace(/<[^>]*>|&#?\w+;|[^<&]+/g, (it) => (/^[<&]/.test(it) ? it : stretched(it)));
  return {
    messages: serialize(resource, {}),
    lessons: Object.fromEntries(
      [...builtInTexts().values()].map((text) => [text, stretched(text)]),
    ),
    notes: Object.fromEntries(Object.entries(notes).map(([code, html]) => [code, prose(html)])),
  };
}

/** Serves it in German's place, since German's words for programs are the longest. */
export async function madeUpLanguage(context) {
  const files = readFileSync(join(dist, "offline.js"), "utf8");
  await context.route(/assets\/de-\w+-\w+\.json$/, (route) => {
    const [, part] = route
      .request()
      .url()
      .match(/de-(\w+)-\w+\.json$/);
    const [file] = files.match(new RegExp(`assets/en-${part}-\\w+\\.json`));
    return route.fulfill({ json: madeUp(JSON.parse(readFileSync(join(dist, file), "utf8"))) });
  });
}

/** A page, or a part of one, in which things are looked for by their English names. */
export function readingIt(found) {
  const own = (name) =>
    name instanceof RegExp
      ? new RegExp(name.source.replace(/\\.|[a-z]/gi, (it) => (it.length > 1 ? it : stretched(it))))
      : name && stretched(name);
  const changed = {
    getByRole: (role, options) =>
      found.getByRole(role, options && { ...options, name: own(options.name) }),
    getByText: (text) => found.getByText(own(text)),
    selectOption: ({ label }) => found.selectOption({ label: own(label) }),
  };
  return new Proxy(found, {
    get(target, key) {
      if (typeof target[key] !== "function" || key === "constructor") return target[key];
      return (...given) => {
        const result = (changed[key] ?? target[key]).apply(target, given);
        return result?.getByRole ? readingIt(result) : result;
      };
    },
  });
}

/** In the page: what it shows or says to a screen reader that has plain Latin words in it,
 * other than those that a teacher has `written`. */
export function english(written = []) {
  // Code, addresses, the names of languages and files, and what pupils and teachers have written.
  const kept =
    "script, noscript, pre, code, .cm-content, .keys, .pairs.code, .variable, bdi, option[lang]";
  const roots = [
    document.body,
    ...[...document.querySelectorAll(".editor")].map((it) => it.shadowRoot),
  ];
  const texts = roots
    .flatMap((root) => [...root.querySelectorAll("*")])
    .filter((element) => !element.closest(kept))
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => node instanceof Text && node.data),
      ...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map((name) =>
        element.getAttribute(name),
      ),
    ]);
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleDateString("de", { day: "numeric", month: "short" }).slice(3),
  );
  const given = new RegExp(`${months.join("|")}|Sample|“[^”]*”|[\\w-]+\\.(json|txt)`, "g");
  const names = [...document.querySelectorAll("bdi")].map(({ textContent }) => textContent);
  const ours = (text) =>
    [...written, ...names].reduce((rest, own) => rest.replaceAll(own, ""), text).replace(given, "");
  return [...new Set(texts.filter((text) => text && /[a-z]{2}/.test(ours(text))))];
}

/** In the page: the texts that reach beyond their button, the window, or a box that hides the rest. */
export function cutOff() {
  const found = new Set();
  const name = (element) => `${element.localName}.${element.getAttribute("class") ?? ""}`;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    if (!data.trim() || text.width === 0 || !parent.checkVisibility({ visibilityProperty: true }))
      continue;
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY, display, clipPath } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (display === "contents") continue;
      // What only a screen reader gets, and what is meant to be scrolled.
      if (clipPath !== "none" || box.matches(".scroller")) break;
      const holds = box.matches("button, dialog, html") || overflowX !== "visible";
      const isBeside = holds && (text.left < left - 1 || text.right > right + 1);
      const isBelow = overflowY === "hidden" && (text.top < top - 3 || text.bottom > bottom + 3);
      if (isBeside || isBelow) found.add(`${data.slice(0, 40)} in ${name(box)}`);
      if (box.localName === "dialog") break;
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const select of document.querySelectorAll("select")) {
    const label = select.selectedOptions[0]?.label ?? "";
    pen.font = getComputedStyle(select).font;
    if (select.clientWidth > 0 && pen.measureText(label).width > select.clientWidth - 20)
      found.add(`${label} in select`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const wide = (it) =>
      it.getBoundingClientRect().right > clientWidth + 0.5 && !it.closest(".scroller");
    found.add(
      `the page, by ${[...document.body.querySelectorAll("*")].filter(wide).slice(0, 4).map(name)}`,
    );
  }
  return [...found];
}
