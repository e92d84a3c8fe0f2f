// The work on the screen as a file, which opens again by being dropped on the page.

import type { Document, HandIn } from "boardwalk-core";
import { openAttempt } from "../attempt/useKeptAttempt";
import { entryOf } from "../core/kinds";
import { ask } from "../core/workers";
import { currentPuzzle } from "../state/boards";
import { sourcesOf } from "../state/gradebook";
import { getState } from "../state/store";
import { download } from "../ui/files";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { linkTo } from "./links";

export async function saveJson(title: string, document: Document): Promise<void> {
  download(`${title}.json`, "application/json", await ask("file", [document]));
}

/** Unlike a hand-in's link, its file is never shortened. */
export async function saveHandIn(handIn: HandIn): Promise<void> {
  const file = await ask("file", [{ handIn }]);
  const { url, local } = linkTo(file.trim());
  const text = file.startsWith("handin") && url && !local ? `${url}\n` : file;
  download(`${titleOf(handIn.assignment)} - ${handIn.name}.txt`, "text/plain", text);
}

export async function saveOpenWork(): Promise<void> {
  const { screen, tab, draft, handIn, grading } = getState();
  const { title } = entryOf(screen.name === "challenge" ? screen.challenge.puzzle : tab).words();
  const tried =
    (screen.name === "challenge" || (screen.name === "play" && screen.trying)) && openAttempt();
  if (tried) {
    const assignment = { ...tried.assignment, title };
    return saveHandIn({ ...tried, assignment, name: t("pupil-me") });
  }
  if (screen.name === "pupil" && handIn) return saveHandIn(handIn.value);
  if (screen.name === "handIn") return saveHandIn(screen.handIn);
  if (screen.name === "play") return saveJson(title, { puzzle: currentPuzzle(tab) });
  if (screen.name === "teach" && screen.page === "term")
    return (await import("../book/bookFile")).saveBook();
  if (screen.name === "teach" && screen.page === "grade" && typeof grading === "object") {
    const text = (await sourcesOf(grading)).map((source) => `${source.text.trimEnd()}\n`).join("");
    return download(`${titleOf(grading)} - ${t("grade-hand-ins")}.txt`, "text/plain", text);
  }
  const assignment = screen.name === "pupil" ? screen.assignment : draft.present.value;
  return saveJson(titleOf(assignment), { assignment });
}
