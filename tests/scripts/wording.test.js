// The check of the wording can fail, and for the right things; and the page words as the core does.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "@fluent/syntax";
import { build } from "esbuild";
import { partsOf } from "../../scripts/lib/catalogues.js";
import { loadSolver } from "../../scripts/lib/library.js";
import { aboutOf, filesIn } from "../../scripts/lib/locales.js";
import { root } from "../../scripts/lib/shell.js";
import { checkWording } from "../../scripts/wording/check.js";
import { checkTranslation } from "../../scripts/wording/translations.js";

const [CORE, PAGE] = ["www/locales/en/core.ftl", "www/locales/en/page-a.ftl"];
const [RUST, VIEW] = ["src/a.rs", "www/a.tsx"];

/** A project with nothing wrong, and with much that only looks like a call. */
const SOUND = {
  [CORE]: "ran = { $n ->\n  [one] One.\n *[other] { NUMBER($n) } to { $end }.\n}\nend = End\n",
  [PAGE]: "-site = Boardwalk\nwho = { $name }\nhello = { -site } greets { who }.\n",
  [RUST]: `fn f<'a>() { g('"', r#"" message!("raw")"#); message!(
    "ran", n = h(1, ")"), // message!("comment")
    end = message!("end"),
  ); } mod tests { message!("tested"); }\n`,
  "src/tests.rs": 'message!("tested");',
  [VIEW]: `<p>it's t("prose") {t("hello", { name })}</p>; // t("comment")\n`,
  "www/tsconfig.json": "{}",
};

/** The mistakes that are found once these lines are added. */
function mistakesWith(added, check = (top) => checkWording(top).mistakes) {
  const top = mkdtempSync(join(tmpdir(), "boardwalk-"));
  try {
    for (const path of Object.keys({ ...SOUND, ...added })) {
      mkdirSync(dirname(join(top, path)), { recursive: true });
      writeFileSync(join(top, path), (SOUND[path] ?? "") + (added[path] ?? ""));
    }
    return check(top);
  } finally {
    rmSync(top, { recursive: true });
  }
}

test("a sound project passes", () => assert.deepEqual(mistakesWith({}), []));

const WRITE_OUT = "write out the message's id and its arguments' names";
for (const [path, line, mistake] of [
  [RUST, 'message!("lost")', "5: lost is missing"],
  [VIEW, 't("lost")', "2: lost is missing"],
  [
    RUST,
    'message!("who", name)',
    "5: who is missing from native builds, which leave out page-*.ftl",
  ],
  [CORE, "spare = Spare", "6: spare is unused"],
  [CORE, "tested = Only by tests", "6: tested is unused"],
  ["www/locales/en/page-new.ftl", "spare = Spare", "1: spare is unused"],
  [PAGE, "end = Again", `4: end is defined twice, first at ${CORE}:5`],
  [PAGE, "who = Again", `4: who is defined twice, first at ${PAGE}:2`],
  [PAGE, "broken = { $", '4: Expected a character from range: "a-zA-Z"'],
  [RUST, 'message!("ran", n)', "5: ran takes {end, n}, but is given {n}"],
  [RUST, 'message!("end", n = 1)', "5: end takes {}, but is given {n}"],
  [VIEW, 't("hello")', "2: hello takes {name}, but is given {}"],
  [VIEW, 't("who", { name, age: 1 })', "2: who takes {name}, but is given {age, name}"],
  [RUST, "message!(id)", `5: ${WRITE_OUT}`],
  [VIEW, "t(id)", `2: ${WRITE_OUT}`],
  [VIEW, 't("who", given)', `2: ${WRITE_OUT}`],
  [VIEW, 't("who", { ...given })', `2: ${WRITE_OUT}`],
]) {
  test(`${line} in ${path} is a mistake`, () =>
    assert.deepEqual(mistakesWith({ [path]: line }), [`${path}:${mistake}`]));
}

test("a message that includes a missing one, or itself, is a mistake", () => {
  assert.deepEqual(mistakesWith({ [PAGE]: "odd = { lost } { odd }", [VIEW]: 't("odd")' }), [
    `${VIEW}:2: lost is missing`,
    `${VIEW}:2: odd includes itself`,
  ]);
});

test("the first part of a catalogue has what its messages quote, and the rest has all else", async () => {
  const parts = await partsOf("en", (id) => id === "king-ran-stars");
  const [first, rest] = [parts.first.messages, parts.rest.messages];
  const entries = (text) =>
    parse(text, { withSpans: false }).body.flatMap(({ id, value }) =>
      id ? [[id.name, value]] : [],
    );
  const all = filesIn("www/locales/en", ".ftl").flatMap(({ text }) => entries(text));
  assert.deepEqual([...new Map(entries(first)).keys()], ["king-ran", "king-ran-stars"]);
  assert.deepEqual(new Map([...entries(first), ...entries(rest)]), new Map(all));
});

/** How the page words a message in `language`. */
async function wordingIn(language) {
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/wording/catalogue.ts")],
    bundle: true,
    write: false,
    format: "esm",
  });
  const { Catalogue } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const catalogue = new Catalogue(language, aboutOf(language));
  for (const part of Object.values(await partsOf(language))) catalogue.add(part);
  return (message) => catalogue.word(message.id, message.arguments);
}

test("plurals, numbers, lists and the words of programs are each language's own", async () => {
  const [bg, es, de, ar] = await Promise.all(["bg", "es", "de", "ar"].map(wordingIn));
  const moves = (moves) => ({ id: "move-count", arguments: { moves } });
  const left = { id: "king-stars-left", arguments: { squares: ["0,1", "2,3", "4,5"] } };
  assert.deepEqual([1, 12345].map(moves).map(bg), ["1 ход", "12\u00a0345 хода"]);
  assert.equal(de(moves(12345)), "12.345 Züge");
  assert.match(es(left), /\(0,1\), \(2,3\) y \(4,5\)/);
  assert.match(ar(left), /\u20680,1\u2069 و\u20682,3\u2069/);
  const nouns = [1, 2, 3, 11].map((count) => ar(moves(count)).replace(/[\d\u2066-\u2069]/g, ""));
  assert.equal(new Set(nouns).size, 4);
  assert.equal(de({ id: "program-reach", arguments: { square: "E4" } }), "ERREICHE E4");
  assert.ok(bg({ id: "word-meaning", arguments: { word: "FORWARD", dialect: "walker" } }));
  assert.doesNotMatch(ar({ id: "program-missing-square", arguments: {} }), /`|(?<!\u2066)REACH/);
});

test("in every language, the lessons' answers pass, and have no English words left", async () => {
  const core = await loadSolver();
  const tasks = core
    .lessons()
    .flatMap(({ assignment }) => assignment.tasks)
    .filter(({ goal }) => goal === "program");
  assert.ok(tasks.length > 40);
  for (const language of ["bg", "es", "de"]) {
    const { lessons } = (await partsOf(language)).rest;
    for (const task of tasks) {
      const program = lessons[Object.values(task.puzzle)[0].brief.answer];
      assert.doesNotMatch(program, /\b(BEGIN|END|EXITS|FREE|JUMP|FORWARD|hop|best)\b/);
      assert.equal(core.assess(task, { program }, "chess").tone, "yes", program);
    }
  }
});

const TRANSLATION = {
  "www/locales/xx/about.json": '{ "tag": "pl" }',
  "www/locales/xx/words.txt": "BACK = WRÓĆ",
  "www/locales/xx/notes/lesson.md": "",
  "www/locales/xx/a.ftl": `ran = { NUMBER($n) }: { $end }\nend = K\nwho = { $name }\nhello = { -site } { who }\n`,
};

test("a translation is held to the English", () => {
  const found = (english, own, lessons = "") =>
    mistakesWith({ ...TRANSLATION, [CORE]: english, "www/locales/xx/b.ftl": own }, (top) =>
      checkTranslation("xx", { top, lessons, notes: ["lesson"] }),
    ).map((mistake) => mistake.replace("www/locales/xx/", ""));
  const choice = (...keys) =>
    `a = { $n ->\n${keys.map((key) => ` [${key}] x\n`).join("")} *[other] { $n }\n}\n`;
  assert.deepEqual(found(choice("one"), choice("one", "few", "many")), []);
  assert.deepEqual(found("a = A", ""), ["core.ftl: a is missing"]);
  assert.deepEqual(found("", "", "title = T"), ["lessons.ftl: title is missing"]);
  for (const name of ["Wróć", "two words"])
    assert.match(found("name-a = ab", `name-a = ${name}`).join(), /name-a must be one word/);
  for (const [english, own, mistake] of [
    ["", "a = A", "is not an English message"],
    ["a = { $n }", "a = A", "does not show $n"],
    ["a = A", "a = { $n }", "is not given $n"],
    ["a = A", "a = `A", "has a ` that is not closed"],
    [choice("yes"), choice(), "lacks the variant [yes] of $n"],
    [choice("one"), choice("one", "few"), "lacks the plural [many] of $n"],
  ])
    assert.deepEqual(found(english, own), [`b.ftl:1: a ${mistake}`]);
});

test("the page words numbers, lists and nested messages as src/message/tests.rs does", async () => {
  const worded = await wordingIn("en");
  const message = (id, given) => ({ id, arguments: given });
  const tours = (count) => message("knight-tours", { count });
  const left = (...squares) => message("king-stars-left", { squares });
  for (const [spelled, sentence] of [
    [tours(0), "0 tours."],
    [tours(1), "1 tour."],
    [tours(999999999999999), "999,999,999,999,999 tours."],
    [tours({ digits: "9007199254740993" }), "9,007,199,254,740,993 tours."],
    [tours({ digits: "18446744073709551617" }), "18,446,744,073,709,551,617 tours."],
    [
      message("placed", { line: "1200", column: "3400", sentence: tours(1728) }),
      "Line 1200, column 3400: 1,728 tours.",
    ],
    [left("A8"), "The king has still to visit A8."],
    [left("0,0", "0,1"), "The king has still to visit 0,0 and 0,1."],
    [
      left("A8", "B8", "C8", "D8", message("list-more", { count: 2 })),
      "The king has still to visit A8, B8, C8, D8 and 2 more.",
    ],
  ]) {
    assert.equal(worded(spelled), sentence);
  }
});
