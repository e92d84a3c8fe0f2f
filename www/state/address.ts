// The address bar, and the tab's own memory of what it has open.
//
// The memory lives in the history entry, so it outlasts a reload and Back, even with storage off.

import type { Kind } from "boardwalk-core";
import { kinds } from "../core/kinds";
import { weight } from "../core/values";
import { saveNow } from "./autosave";
import { isAnswered } from "./boards";
import { type Bookmark, ownBookmark } from "./bookmark";
import { encode } from "./codes";
import { allWaiting, storeWaiting, sumOf, type Waiting, watchSaving } from "./saved";
import type { Work } from "./slots";
import { passOn, read, takePassedOn, write } from "./storage";
import { getState, type Origin, type Round, type Screen, type State, subscribe } from "./store";

/** Browsers stop heeding a page that changes its address too often. */
const PAUSE_MS = 400;
export const LONGEST_LINK = 32_000;
/** Even a plain board of this weight is not worth packing just to find that it does not fit. */
const HEAVIEST_LINKED = 4 << 20;

/** Where the user is. It names documents by their slots, so it does not change as they type. */
export interface Place {
  screen:
    | Extract<Screen, { name: "play" | "games" | "teach" }>
    | { name: "challenge"; code: string; round?: Round }
    | { name: "pupil" | "handIn"; code: string; from?: Origin };
  tab: Kind;
  boards: Partial<Record<Kind, string>>;
  draft: string;
  settingUp?: number;
  settingUpBoard?: number;
  handIn?: string;
  task?: number;
  projector?: boolean;
  /** Whether the open puzzle is shown with its answer. */
  answered?: boolean;
}

export interface Memory {
  /** The fragment that this tab itself put in the address. */
  fragment: string;
  /** Whether that fragment is the open document as it is now. */
  current: boolean;
  place: Place;
  waiting: [string, Waiting][];
  /** Where the debugger stands in the open puzzle's program. */
  bookmark?: Bookmark;
}

export function fragment(): string {
  return location.hash.slice(1);
}

/** The memory in this history entry, unless the address now asks for something else. */
export function recall(): Memory | undefined {
  const memory: Memory | null = history.state;
  return memory?.place && memory.fragment === fragment() ? memory : undefined;
}

/** The sums of the latest fragments that this page has taken out of the address. */
let replaced: string[] = [];
/** At one change a pause, these last through a reload that takes over a minute. */
const MOST_REPLACED = 200;

export function loadedBy(): string | undefined {
  return (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type;
}

/**
 * The old page runs on while a reload waits for the network. If it changes its address meanwhile,
 * the new page gets the earlier address and no memory. This puts both right.
 */
export function catchUpWithReload(): void {
  const passed = takePassedOn<{ replaced: string[]; memory?: Memory }>();
  if (!passed?.memory || loadedBy() !== "reload") return;
  if (!passed.replaced.includes(sumOf(fragment()))) return;
  const url = new URL(location.href);
  url.hash = passed.memory.fragment;
  if (!recall()) history.replaceState(passed.memory, "", url);
}

/** Where a new visit begins. It may be someone else's, so it is never a pupil's or a teacher's page. */
export function lastPlace(): Place | undefined {
  return read<Place>("place");
}

function placeOf(state: State): Place {
  const { screen, tab, boards, draft, settingUp, settingUpBoard, handIn, task, projector } = state;
  const keyOf = ({ slot }: Work<unknown>): string => slot.key;
  const from = screen.name === "pupil" ? screen.from : undefined;
  const round = screen.name === "challenge" ? screen.round : undefined;
  return {
    screen: "code" in screen ? { name: screen.name, code: screen.code, from, round } : screen,
    tab,
    boards: Object.fromEntries(kinds().map((kind) => [kind, keyOf(boards[kind].present)])),
    draft: keyOf(draft.present),
    settingUp,
    settingUpBoard,
    handIn: handIn && keyOf(handIn),
    task,
    projector,
    answered: isAnswered(tab),
  };
}

/** Notes what is open, and puts `code` in the address if there is one. */
function remember(code?: string): void {
  const url = new URL(location.href);
  if (code !== undefined) {
    url.hash = location.href.length - location.hash.length + code.length < LONGEST_LINK ? code : "";
  }
  const memory: Memory = {
    fragment: url.hash.slice(1),
    current: code !== undefined || timer === undefined,
    place: placeOf(getState()),
    waiting: allWaiting(),
    bookmark: ownBookmark(),
  };
  if (memory.fragment !== fragment())
    replaced = [...replaced, sumOf(fragment())].slice(-MOST_REPLACED);
  try {
    history.replaceState(memory, "", url);
  } catch {
    // Safari refuses a run of changes, and Firefox a very large one. The next change tries again.
  }
}

/** Starts a new history entry, so that Back returns to the screen as it is now. */
export function leaveForBack(): void {
  remember();
  history.pushState(history.state, "");
}

/** Only a puzzle, a challenge or an assignment is shown in the address: never a name or own work. */
async function publicCode({ screen, tab, boards }: State): Promise<string> {
  if (screen.name === "pupil" || screen.name === "challenge") return screen.code;
  const puzzle = boards[tab].present.value;
  if (screen.name !== "play" || weight(puzzle) > HEAVIEST_LINKED) return "";
  return encode({ puzzle }).catch(() => "");
}

let timer: number | undefined;
/** While the page is opening what the address asks for, the address is left alone. */
let opening = 0;

async function updateAddress(): Promise<void> {
  const mine = timer;
  const code = await publicCode(getState());
  if (timer !== mine || opening > 0) return;
  timer = undefined;
  remember(code);
}

function updateSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(updateAddress, PAUSE_MS);
}

/** Runs `open`, and then, if it says that it has opened something, shows that in the address. */
export async function whileOpening(open: () => Promise<boolean>): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  opening += 1;
  const opened = await open().finally(() => {
    opening -= 1;
  });
  if (!opened || opening > 0) return;
  saveNow();
  // A hand-in's code leaves the address at once. Any other stays until the right one is known.
  remember(fragment().includes("handin") ? "" : undefined);
  void updateAddress();
}

function followState(): void {
  const shown = ({ screen, tab, boards }: State): unknown => screen.name === "play" && boards[tab];
  let seen = { place: JSON.stringify(placeOf(getState())), shown: shown(getState()) };
  subscribe(() => {
    const [before, state] = [seen, getState()];
    const place = placeOf(state);
    seen = { place: JSON.stringify(place), shown: shown(state) };
    const moved = seen.place !== before.place;
    if (moved) {
      const { screen, tab, boards, draft, settingUp, settingUpBoard } = place;
      const playing =
        screen.name === "play"
          ? { screen, settingUp, settingUpBoard }
          : { screen: { name: ["games", "challenge"].includes(screen.name) ? "games" : "play" } };
      write("place", { ...playing, tab, boards, draft });
    }
    if (opening > 0 || (!moved && seen.shown === before.shown)) return;
    updateSoon();
    if (moved) remember();
  });
  watchSaving(() => opening > 0 || allWaiting().length === 0 || updateSoon());
}

/** Nothing is known to run after this, so all of it is done at once. */
function beforeLeaving(): void {
  saveNow();
  storeWaiting();
  if (opening === 0 && (recall() || timer !== undefined)) remember();
}

export function startRemembering(): void {
  followState();
  // iOS never fires `beforeunload`.
  addEventListener("pagehide", () => {
    beforeLeaving();
    if (replaced.length > 0) passOn({ replaced, memory: recall() });
  });
  document.addEventListener("visibilitychange", beforeLeaving);
  addEventListener("beforeunload", (event) => {
    beforeLeaving();
    if (!allWaiting().some(([, { own }]) => own)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}
