// The page in other languages than English.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { unzipSync } from "fflate";
import { partsOf } from "../../scripts/lib/catalogues.js";
import { aboutOf, filesIn } from "../../scripts/lib/locales.js";
import { command, dist, expect, PHONE, solver, test } from "./support.js";

/** A language's messages by their ids, and its lessons' texts by their English. */
async function wordsOf(language) {
  const { tag, direction } = aboutOf(language);
  const { first, rest } = await partsOf(language);
  const bundle = new FluentBundle(tag, { useIsolating: direction === "rtl" });
  bundle.addResource(new FluentResource(first.messages));
  const lessons = { ...first.lessons, ...rest.lessons };
  return (id, given) => lessons[id] ?? bundle.formatPattern(bundle.getMessage(id).value, given);
}

async function write(me, t, program) {
  await me.field(t("program")).press("ControlOrMeta+a");
  await me.page.keyboard.insertText(program);
}

async function signIn(me, t, name) {
  await me.field(t("pupil-your-name")).fill(name);
  await me.press(t("pupil-start"));
}

const STAIRS = {
  bg: "НАЧАЛО ПОВТОРИ 4 ПЪТИ НАПРЕД 1; НАДЯСНО 1; КРАЙ; КРАЙ",
  ar: "عدد := ٤؛ REPEAT عدد TIMES FORWARD 1; TORIGHT 1; END",
};

for (const [language, name, loop] of [
  ["bg", "Бухал", "ПОВТОРИ 2 ПЪТИ"],
  ["ar", "بومة", "REPEAT 2 TIMES"],
]) {
  test(`a lesson goes from its link to its marks in ${aboutOf(language).name}`, async ({
    visit,
  }) => {
    const [t, core] = [await wordsOf(language), await solver()];
    const lesson = core.open("course1-loops").assignment;
    const teacher = await visit("", { locale: language });
    await teacher.press(t("teach-name"));
    await teacher.press(
      t("assign-get-link"),
      teacher.page.getByRole("region", { name: t(lesson.title) }),
    );
    const link = await teacher.field(t("share-link")).inputValue();
    expect(link).toContain(`?lang=${language}#course1-loops`);
    await teacher.press(t("close"));

    // The school's phone is set to English.
    const pupil = await visit(link, PHONE);
    await signIn(pupil, t, name);
    await expect(pupil.page.locator("header")).toContainText(t(lesson.title));
    await expect(pupil.page.getByText(t(lesson.tasks[0].instructions))).toBeVisible();
    await expect(pupil.field(t("program"))).toContainText(loop);
    const direction = (part) => part.evaluate((it) => getComputedStyle(it).direction);
    expect(await direction(pupil.page.locator("main"))).toBe(aboutOf(language).direction);
    for (const part of [pupil.board, pupil.field(t("program"))])
      expect(await direction(part)).toBe("ltr");
    await write(pupil, t, STAIRS[language]);
    const result = pupil.page.getByRole("region", { name: t("result") });
    if (language === "ar") {
      await expect(result).toContainText(t("task-too-many-commands", { limit: 3, commands: 4 }));
      const left = (text) =>
        pupil
          .field(t("program"))
          .getByText(text, { exact: true })
          .first()
          .evaluate((it) => it.getBoundingClientRect().left);
      expect(await left("عدد")).toBeLessThan(await left("٤"));
      await write(pupil, t, "REPEAT ٤ TIMES FORWARD 1؛ TORIGHT 1؛ END // درج");
    }
    await pupil.tap(t("pupil-next"));
    // A program to start from that is changed and changed back is not begun.
    await write(pupil, t, "1");
    await pupil.tap(t("attempt-restart"));
    await pupil.page.reload();
    await pupil.tap(t("pupil-task-status", { number: 3, status: "new" }));
    await pupil.field(t("attempt-answer")).fill(language === "ar" ? "١١" : "11 хода");
    await pupil.tap(t("question-check"));
    await expect(result).toContainText(t("question-right"));
    await pupil.tap(t("pupil-hand-in"), t("pupil-copy"));
    await expect(pupil.dialog).toContainText(t("copied"));
    const handIn = await pupil.clipboard();
    expect(core.open(handIn).handIn.assignment).toEqual(lesson);

    await teacher.choose(t("teach-page-grade"));
    await teacher.field(t("grade-hand-ins")).fill(handIn);
    await teacher.press(t("grade-add"));
    await expect(teacher.pupils).toContainText([name]);
    const marks = teacher.page.locator("tbody .mark");
    const [correct, none] = [t("grade-mark-correct"), t("grade-not-begun")];
    await expect(marks).toHaveText([correct, none, correct, ...Array(7).fill(none)]);
    const csv = String(await teacher.download(t("grade-export-csv")));
    const [given, file] = ["lesson.txt", "hand-in.txt"].map((it) => test.info().outputPath(it));
    writeFileSync(given, link);
    writeFileSync(file, handIn);
    const [heading, row] = command("grade", "--assignment", given, file).split(/\r?\n/);
    expect(csv.split(/\r?\n/)[0]).toBe(heading);
    for (const marked of [csv, row]) expect(marked.match(/,correct,/g)).toHaveLength(2);
  });
}

test("Settings changes the language and keeps the work, and one click rewrites a program", async ({
  visit,
}) => {
  const [de, bg] = [await wordsOf("de"), await wordsOf("bg")];
  const me = await visit("?lang=de", { locale: "es-MX" });
  const fetched = () =>
    me.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await expect(me.field(de("program"))).toContainText("VORWÄRTS 2");
  expect((await fetched()).match(/\w+-\w+(?=-\w+\.json)/g)).toEqual(["de-first"]);
  await me.press(de("settings-name"));
  await me.select(de("settings-language"), "Български");
  await expect(me.dialog).toContainText(bg("settings-model-translated"));
  await expect(me.page.getByRole("combobox", { name: bg("settings-language") })).toBeFocused();
  await me.press(bg("close"));
  const program = me.field(bg("program"));
  await expect(program).toContainText("НАПРЕД 2");

  await write(me, bg, "begin // FORWARD\nforward 2;\nend");
  await expect(me.button("FORWARD")).toBeVisible();
  await me.press(bg("program-reword"));
  await expect(program).toHaveText("начало // FORWARDнапред 2;край");
  await expect(me.button(bg("program-reword"))).toBeHidden();
  await me.press("НАДЯСНО");
  await me.page.keyboard.press("End");
  await me.page.keyboard.type(" повт");
  await expect(me.page.getByRole("option", { name: /ПОВТОРИ/ })).toBeVisible();
  for (const _ of "повт") await me.page.keyboard.press("Backspace");
  await expect(me.page.locator(".moves")).toHaveText(/A1 A2 A3 B3/);

  await me.page.reload();
  await me.press(bg("settings-name"));
  await me.select(bg("settings-language"), bg("settings-language-automatic"));
  await expect(me.page.locator("html")).toHaveAttribute("lang", "es");
  await expect(me.page.locator(".cm-content")).toContainText("напред 2");
  await expect(me.page.locator(".moves")).toHaveText(/A1 A2 A3 B3/);
});

test("a change of language keeps undo, what is typed and what is ticked, and another tab's settings", async ({
  visit,
}) => {
  const [bg, de] = [await wordsOf("bg"), await wordsOf("de")];
  const me = await visit("?lang=bg#course1-procedures");
  const other = await visit("?lang=bg", { beside: me });
  async function change(who, from, name, to) {
    await who.press(from("settings-name"));
    await who.select(from("settings-language"), name);
    await who.press(to("close"));
  }
  await me.field(bg("pupil-your-name")).fill("Бухал");
  await change(me, bg, "Deutsch", de);
  await me.press(de("pupil-start"));
  await write(me, de, "RECHTS 1");
  await me.press(de("attempt-restart"));
  await change(me, de, "Български", bg);
  await expect(me.field(bg("program"))).toContainText("ПРОЦЕДУРА прескок()");
  await me.press(bg("undo"));
  await expect(me.field(bg("program"))).toHaveText("RECHTS 1");

  await other.press(bg("attempt-start"));
  const pair = other.page.locator(".commands input").first();
  await pair.check();
  await change(other, bg, "Deutsch", de);
  await expect(pair).toBeChecked();
  await me.press(bg("settings-name"));
  await me.choose(bg("settings-theme-dark"));
  await other.page.reload();
  await expect(other.page.locator("html")).toHaveAttribute("lang", "de");
});

test("a program that a teacher has changed is never translated", async ({ visit }) => {
  const [t, core] = [await wordsOf("bg"), await solver()];
  const { assignment } = core.open("course1-procedures");
  const program = "PROCEDURE Hop() FORWARD 2; END; BEGIN hop(); END";
  assignment.tasks[0].puzzle.king.program = program;
  const me = await visit(
    `?lang=bg#${core.code({ assignment: { ...assignment, title: "tower" } })}`,
  );
  await signIn(me, t, "Бухал");
  await expect(me.page.locator("header")).toContainText("tower");
  await expect(me.field(t("program"))).toHaveText(program);
});

test("offline, a language that was used works, and another gives way to it", async ({
  visit,
  site,
}) => {
  const t = await wordsOf("bg");
  const me = await visit("", { locale: "bg", serviceWorkers: "allow", crashes: true });
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  const stored = await me.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join();
  });
  expect(stored.match(/\w+-\w+(?=-\w+\.json)/g).sort()).toEqual([
    "bg-first",
    "bg-notes",
    "bg-rest",
  ]);
  site.close();
  await me.page.goto(`${site.url}?lang=de#course1-loops`);
  await signIn(me, t, "Бухал");
  await expect(me.field(t("program"))).toContainText("ПОВТОРИ");

  await me.press(t("settings-name"));
  await me.select(t("settings-language"), "Deutsch");
  await expect(me.page.getByText(t("cannot-load"))).toBeVisible();
  const saving = me.page.waitForEvent("download");
  await me.page.getByRole("link", { name: t("settings-single-file") }).click();
  const path = test.info().outputPath("saved.html");
  await (await saving).saveAs(path);
  const alone = await visit(pathToFileURL(path).href);
  await alone.press(t("settings-name"));
  await expect(alone.dialog.getByRole("option")).toHaveText([
    t("settings-language-automatic"),
    "Български",
  ]);
});

test("the single file has every language, and a package carries the class's", async ({ visit }) => {
  const [es, de] = [await wordsOf("es"), await wordsOf("de")];
  const me = await visit(`${pathToFileURL(join(dist, "boardwalk.html"))}?lang=es`);
  await me.press(es("teach-name"));
  await me.button(es("assign-get-link")).first().click();
  await me.select(es("share-language"), "Deutsch");
  await me.press(es("close"));
  await me.button(es("assign-more")).first().click();
  const path = test.info().outputPath("index.html");
  const page = unzipSync(await me.download(es("lms-download")))["index.html"];
  writeFileSync(path, page);
  const pupil = await visit(pathToFileURL(path).href);
  await signIn(pupil, de, "Eule");
  await expect(pupil.field(de("program"))).toContainText("ANFANG");
});

test("a page whose words do not arrive says so in the reader's language", async ({ visit }) => {
  const routes = (context) => context.route(/\.json$/, (route) => route.abort());
  const me = await visit("?lang=es", { routes, crashes: true });
  await expect(me.page.getByRole("alert")).toHaveText((await wordsOf("es"))("cannot-load"));
});

test("Teach leads to the teacher's guide, and every link and picture in the manual is there", async ({
  me,
}) => {
  await me.press("Teach");
  const opening = me.page.waitForEvent("popup");
  await me.page.getByRole("link", { name: "Teacher's guide" }).click();
  await expect((await opening).getByRole("heading", { level: 1 })).toHaveText(
    "Teaching with Boardwalk",
  );
  const pages = filesIn("manual", ".html", dist);
  expect(pages.length).toBeGreaterThan(10);
  for (const { path, text } of pages)
    for (const [, to] of text.matchAll(/<(?:a href|img src)="(?!https:)([^"]*[^"/])"/g)) {
      const url = new URL(to, pathToFileURL(join(dist, path)));
      const target = String(readFileSync(url));
      if (url.hash)
        expect(target.includes(`id="${url.hash.slice(1)}"`), `${path}: ${to}`).toBe(true);
    }
});
