// Builds the state from this tab's memory, the saved work and the address, and keeps them in step.

import type { Assignment, Kind, Puzzle } from "boardwalk-core";
import { kindOf, kinds } from "../core/kinds";
import { messageOf } from "../core/useJob";
import { t } from "../wording";
import {
  catchUpWithReload,
  fragment,
  lastPlace,
  loadedBy,
  type Memory,
  type Place,
  recall,
  startRemembering,
  whileOpening,
} from "./address";
import { saveNow, startAutosave } from "./autosave";
import { showAnswer } from "./boards";
import { awaitBookmark } from "./bookmark";
import { decode } from "./codes";
import { begin, type History, record } from "./history";
import { examples } from "./library";
import { migrate } from "./migrate";
import { BLANK_DRAFT, openText, resume } from "./opening";
import { adoptWaiting, makeRoom, savedAt } from "./saved";
import { savedSettings } from "./settings";
import { loadWork, newSlot, partOf, savedIn, type Work } from "./slots";
import { createState, getState, type State, setState, showToast } from "./store";

/** A tab goes back to exactly what it had. A new visit may take the newest work instead. */
function keyToOpen(folder: string, key: string | undefined, memory: Memory | undefined) {
  return memory || (key && savedAt(key)) ? key : (savedIn(folder)[0]?.key ?? key);
}

/** Whether something else had to be opened in place of saved work. */
let lost = false;

async function loadBoard(
  kind: Kind,
  place: Place | undefined,
  memory: Memory | undefined,
): Promise<Work<Puzzle>> {
  const key = keyToOpen(kind, place?.boards[kind], memory);
  const work = await loadWork(key, "puzzle");
  if (work && kindOf(work.value) === kind) return work;
  const slot = key && !savedAt(key) ? { key } : newSlot(kind);
  // If the browser has forgotten the board, the address may still have it.
  const linked = memory?.current ? partOf(memory.fragment, "puzzle") : undefined;
  if (linked && kindOf(linked) === kind) return { value: linked, slot, edited: false };
  lost ||= !!key && !!savedAt(key);
  const value = examples(kind, 1)[0]?.puzzle;
  if (!value) throw new Error(`The ${kind} has no example.`);
  return { value, slot: { ...slot, value }, edited: false };
}

async function loadDraft(key: string | undefined): Promise<Work<Assignment>> {
  const value = BLANK_DRAFT;
  const work = await loadWork(key, "assignment");
  lost ||= !work && !!key && !!savedAt(key);
  return work ?? { value, slot: { ...newSlot("draft"), value }, edited: false };
}

/** Undo leads back to what was open, if that was something else. */
async function follow<T>(
  history: History<Work<T>> | undefined,
  key: string | undefined,
  load: () => Promise<Work<T>>,
): Promise<History<Work<T>>> {
  if (!history) return begin(await load());
  return history.present.slot.key === key ? history : record(history, await load());
}

async function restore(memory: Memory | undefined): Promise<Omit<State, "settings">> {
  const before: State | undefined = getState();
  const place = memory?.place ?? lastPlace();
  lost = false;
  const boards = {} as State["boards"];
  for (const kind of kinds()) {
    const load = (): Promise<Work<Puzzle>> => loadBoard(kind, place, memory);
    boards[kind] = await follow(before?.boards[kind], place?.boards[kind], load);
  }
  const draftKey = keyToOpen("draft", place?.draft, memory);
  const stays = memory || !fragment() ? place : undefined;
  return {
    screen: stays && !("code" in stays.screen) ? stays.screen : { name: "play" },
    tab: place?.tab ?? kinds()[0],
    boards,
    draft: await follow(before?.draft, place?.draft, () => loadDraft(draftKey)),
    settingUp: stays?.settingUp,
    settingUpBoard: stays?.settingUpBoard,
    handIn: undefined,
    projector: before?.projector ?? !!place?.projector,
    toast: lost ? { text: t("saved-lost"), problem: true } : before?.toast,
  };
}

/**
 * Brings back a screen that holds a document of its own.
 * Only a reload goes straight on with saved work. Back might be pressed by the next pupil.
 */
async function restoreCoded({ screen, handIn, task }: Place, reloaded: boolean): Promise<void> {
  if (screen.name === "handIn") await openText(screen.code);
  if (screen.name === "challenge") {
    const challenge = partOf(screen.code, "challenge");
    if (challenge) setState({ screen: { ...screen, challenge } });
  }
  if (screen.name !== "pupil") return;
  const { code, from } = screen;
  const assignment =
    partOf(code, "assignment") ??
    (await decode(code).then(
      (lesson) => "assignment" in lesson && lesson.assignment,
      (thrown) => showToast({ text: messageOf(thrown), problem: true }),
    ));
  if (!assignment) return;
  setState({ screen: { name: "pupil", assignment, code, from } });
  const work = reloaded && (await loadWork(handIn, "handIn"));
  if (!work) return;
  await resume(work.value, work.slot);
  setState({ task });
}

async function openAddress(): Promise<boolean> {
  // A link's assignment is for a pupil, whatever was on the screen before.
  if (getState().screen.name === "teach") setState({ screen: { name: "play" } });
  return openText(fragment());
}

function awaitIn({ boards, tab }: Omit<State, "settings">, { place, bookmark }: Memory): void {
  if (place.answered) showAnswer(boards[tab].present.value);
  const isPlayground = place.screen.name === "play" && !place.screen.trying;
  awaitBookmark(isPlayground ? boards[tab].present.value : "task", bookmark);
}

async function onNavigation(): Promise<boolean> {
  saveNow();
  const memory = recall();
  setState({ dialog: undefined });
  if (!memory && fragment()) return openAddress();
  const restored = memory && (await restore(memory));
  if (restored) awaitIn(restored, memory);
  setState(restored ?? { screen: { name: "play" }, handIn: undefined });
  if (memory) await restoreCoded(memory.place, false);
  return true;
}

export async function start(): Promise<void> {
  catchUpWithReload();
  const memory = recall();
  adoptWaiting(memory?.waiting ?? []);
  migrate();
  makeRoom();
  createState({ ...(await restore(memory)), settings: savedSettings() });
  if (memory) awaitIn(getState(), memory);
  startAutosave();
  startRemembering();
  addEventListener("popstate", () => whileOpening(onNavigation));
  await whileOpening(async () => {
    if (!memory) return fragment() !== "" && openAddress();
    await restoreCoded(memory.place, loadedBy() !== "back_forward");
    return true;
  });
}
