// Opening a link, a code or a file, and starting a pupil's work.

import {
  type Assignment,
  assignmentId,
  type Challenge,
  type Document,
  forPupils,
  type HandIn,
  nameKey,
  savedCode,
} from "boardwalk-core";
import { messageOf } from "../core/useJob";
import { hasOwnAnswers, lacksAnswer } from "../core/values";
import { ask } from "../core/workers";
import { t } from "../wording";
import { leaveForBack } from "./address";
import { currentPuzzle, openPuzzle, showAnswer } from "./boards";
import { awaitBookmark, bookmarkIn } from "./bookmark";
import { decode, encode } from "./codes";
import { hasCopy, keepCopy, loadCopy } from "./copies";
import { record } from "./history";
import { allLessons, placeAmong } from "./lessons";
import { newSlot, type Slot, type Work } from "./slots";
import { getState, type Origin, type Round, setState, showToast } from "./store";

export function pupilFolder(assignment: Assignment): string {
  return `pupil/${assignmentId(assignment)}`;
}

export function withoutAnswers(assignment: Assignment): Assignment {
  if (!hasOwnAnswers(assignment)) return assignment;
  return (forPupils({ assignment }) as { assignment: Assignment }).assignment;
}

/** Shows an assignment as a pupil sees it, starting with the question of who they are. */
export async function openAssignment(
  given: Assignment,
  code?: string,
  from?: Origin,
): Promise<void> {
  const assignment = withoutAnswers(given);
  if (!from) keepCopy("received", assignment);
  code ??= await encode({ assignment }).catch(() => savedCode({ assignment }));
  if (from) leaveForBack();
  setState({
    screen: { name: "pupil", assignment, code, from },
    handIn: undefined,
    task: undefined,
  });
}

/** A long hand-in's link leaves out the teacher's words, which the assignment's own link has. */
async function withWords(assignment: Assignment): Promise<Assignment> {
  if (assignment.tasks.some(({ instructions, goal }) => instructions && goal !== "question"))
    return assignment;
  const received = await loadCopy("received", assignmentId(assignment));
  if (received || assignment.title === "") return received ?? assignment;
  const lessons = await allLessons().catch(() => []);
  return withoutAnswers(lessons[placeAmong(lessons, assignment)]?.assignment ?? assignment);
}

/** Goes on with the work in a hand-in. */
export async function resume(handIn: HandIn, slot?: Slot): Promise<void> {
  const [{ screen }, id] = [getState(), assignmentId(handIn.assignment)];
  const shown = screen.name === "pupil" && assignmentId(screen.assignment) === id && screen;
  const assignment = shown ? shown.assignment : await withWords(handIn.assignment);
  if (!shown) await openAssignment(assignment);
  slot ??= newSlot(pupilFolder(assignment));
  setState({ handIn: { value: { ...handIn, assignment }, slot, edited: false } });
}

export async function openChallenge(challenge: Challenge, round?: Round): Promise<void> {
  const code = await encode({ challenge }).catch(() => savedCode({ challenge }));
  setState({ screen: { name: "challenge", challenge, code, round }, handIn: undefined });
}

export const BLANK_DRAFT: Assignment = { title: "", tasks: [] };

export function showDraft(work: Work<Assignment>): void {
  setState({ draft: record(getState().draft, work), screen: { name: "teach", page: "assign" } });
}

export function openDraft(value: Assignment): void {
  showDraft({ value, slot: newSlot("draft"), edited: false });
}

/** In a school's system, the only work that counts is this pupil's own, on this assignment. */
function refuseInLms(document: Document): void {
  const { lms, handIn } = getState();
  if (!lms || !handIn) return;
  const [own, given] = [handIn.value, "handIn" in document && document.handIn];
  const fits = given && assignmentId(given.assignment) === assignmentId(own.assignment);
  if (!fits || nameKey(given.name) !== nameKey(own.name)) throw { message: t("lms-not-yours") };
}

async function openDocument(document: Document, text: string): Promise<void> {
  refuseInLms(document);
  const inLms = getState().lms && getState().handIn;
  if (inLms && "handIn" in document) {
    await resume(document.handIn, inLms.slot);
    return setState({ dialog: undefined });
  }
  if ("handIn" in document) {
    // Pupils and their teacher share computers, so it is never assumed who has opened it.
    const screen = { name: "handIn", handIn: document.handIn, code: text } as const;
    return setState({ screen, handIn: undefined, task: undefined });
  }
  if ("challenge" in document) return openChallenge(document.challenge);
  if ("puzzle" in document) {
    awaitBookmark(document.puzzle, bookmarkIn(text));
    showAnswer(document.puzzle);
    openPuzzle(document.puzzle);
    return setState({ screen: { name: "play" }, handIn: undefined });
  }
  if (getState().screen.name === "teach") {
    // The pupils' link was made from a copy that had the answers, so it needs no new ones.
    const { assignment } = document;
    if (assignment.tasks.some(lacksAnswer) && !hasCopy("sent", assignment))
      keepCopy("sent", assignment);
    return openDraft(assignment);
  }
  return openAssignment(document.assignment, /^[\w-]+$/.test(text) ? text : undefined);
}

/** Whether it is the file of a whole class book. */
export function isBook(text: string): boolean {
  return /"format":\s*"boardwalk-class-book"/.test(text.slice(0, 200));
}

/** Takes what was dropped, chosen or pasted: a document, or else the open puzzle's kind of text. */
export async function openGiven(text: string): Promise<void> {
  const { screen, tab } = getState();
  if (isBook(text) && !getState().lms) return (await import("../book/bookFile")).openBook(text);
  if (screen.name !== "play" || (await ask("holdsDocument", [text])))
    return openDocument(await decode(text), text);
  const puzzle = await ask("load", [currentPuzzle(tab), text]).catch((thrown) => {
    throw { message: t("open-neither", { reason: messageOf(thrown) }) };
  });
  openPuzzle(puzzle);
}

/** Opens the document in `text`, or says why it cannot. Returns whether it did. */
export async function openText(text: string): Promise<boolean> {
  try {
    await openDocument(await decode(text), text);
    return true;
  } catch (thrown) {
    showToast({ text: messageOf(thrown), problem: true });
    return false;
  }
}
