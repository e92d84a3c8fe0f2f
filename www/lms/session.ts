// A pupil's visit to a SCORM package. The school's system names the pupil, and keeps work and score.

import { type Assignment, assignmentId, type HandIn, packWork, unpackWork } from "boardwalk-core";
import type { Ask } from "../core/useJob";
import { ask } from "../core/workers";
import { markOf, settled, statusesOf } from "../pupil/standing";
import { openAssignment, resume } from "../state/opening";
import { savedAt, sumOf } from "../state/saved";
import { loadWork, partOf, type Slot } from "../state/slots";
import { read, remove, write } from "../state/storage";
import { getState, setState, showToast, subscribe } from "../state/store";
import { t } from "../wording";
import { findLms, type Lms } from "./api";

/** What `cmi.suspend_data` holds. */
const ROOM = 4096;
/** A commit holds up the page, so work that changes no score is sent this seldom. */
const COMMIT_MS = 20_000;
/** The bookmark of work that did not fit. Only an earlier state of it is in the system. */
const TOO_LARGE = "too-large";

const asking: Ask = (job, ...args) => ask(job, args);

/** SCORM gives "Family, Given". */
function nameIn(lms: Lms): string {
  const parts = `${lms.LMSGetValue("cmi.core.student_name")}`.split(",");
  return parts.reverse().join(" ").replace(/\s+/g, " ").trim() || t("pupil-me");
}

/** The work as it fits, if it does. Drafts count for nothing, so they are the first to go. */
function fitted(handIn: HandIn): string | undefined {
  const asides = handIn.asides?.map((aside) => ({ ...aside, draft: undefined }));
  function fits(work: HandIn): string | undefined {
    const data = `${assignmentId(work.assignment)} ${packWork(work)}`;
    return data.length <= ROOM ? data : undefined;
  }
  return fits(handIn) ?? fits({ ...handIn, asides });
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/** While this browser has work that the system lacks, this key holds the state that it goes on from. */
function aheadKey({ key }: Slot): string {
  return key.replace("work/lms/", "ahead/");
}

async function earlierWork(lms: Lms, blank: HandIn, slot: Slot): Promise<HandIn> {
  const data = lms.LMSGetValue("cmi.suspend_data");
  const here =
    read<string[]>(aheadKey(slot))?.includes(sumOf(data)) && (await loadWork(slot.key, "handIn"));
  if (here) return here.value;
  if (lms.LMSGetValue("cmi.core.lesson_location") === TOO_LARGE) {
    const run = (): void => setState({ dialog: "open" });
    showToast({ text: t("lms-was-too-large"), action: { label: t("lms-open-file"), run } });
  }
  if (!data) return blank;
  const [id, code = ""] = data.split(" ");
  try {
    if (id === assignmentId(blank.assignment)) return unpackWork(blank, code);
    showToast({ text: t("lms-changed"), problem: true });
  } catch {
    showToast({ text: t("lms-unreadable"), problem: true });
  }
  return blank;
}

function report(lms: Lms, assignment: Assignment, slot: Slot): void {
  let [score, timer, isOver] = [Number(lms.LMSGetValue("cmi.core.score.raw")) || 0, 0, false];
  let latest = getState().handIn?.value;
  /** What the system surely holds, and what it holds if it has taken the last change. */
  let held = sumOf(lms.LMSGetValue("cmi.suspend_data"));
  let given = held;
  const set = (name: string, value: unknown): unknown => lms.LMSSetValue(`cmi.${name}`, `${value}`);

  function commit(): void {
    clearTimeout(timer);
    timer = 0;
    if (isOver) return;
    set("core.session_time", clock(performance.now()));
    const isKept = `${lms.LMSCommit("")}` === "true";
    const state = !isKept ? "refused" : latest && !fitted(latest) ? "tooLarge" : "saved";
    if (isKept) held = given;
    if (state === "saved") remove(aheadKey(slot));
    if (state !== getState().lms) setState({ lms: state });
  }

  /** A score never falls, even if only an earlier state of the work could be resumed. */
  async function mark(handIn: HandIn): Promise<void> {
    const statuses = statusesOf(await settled(asking, handIn));
    const earned = markOf(assignment, (task) => statuses[task] === "done");
    if (isOver || earned <= score) return;
    score = earned;
    set("core.score.raw", score);
    if (score === 100) set("core.lesson_status", "completed");
    commit();
  }

  function keep(handIn: HandIn): void {
    latest = handIn;
    const code = fitted(handIn);
    if (code) set("suspend_data", code);
    given = code ? sumOf(code) : given;
    write(aheadKey(slot), [held, given]);
    set("core.lesson_location", code ? "" : TOO_LARGE);
    timer ||= window.setTimeout(commit, COMMIT_MS);
    if (!code !== (getState().lms === "tooLarge")) commit();
  }

  // Moodle counts an attempt with no status as completed.
  if (!["completed", "passed"].includes(lms.LMSGetValue("cmi.core.lesson_status")))
    set("core.lesson_status", "incomplete");
  for (const [part, value] of Object.entries({ min: 0, max: 100, raw: score }))
    set(`core.score.${part}`, value);
  set("core.exit", "suspend");
  if (latest && read(aheadKey(slot))) keep(latest);
  commit();

  // Judging waits for the work before it, so that typing never queues up workers.
  let marking = latest ? mark(latest).catch(console.error) : Promise.resolve();
  subscribe(() => {
    const handIn = getState().handIn?.value;
    if (isOver || !handIn || handIn === latest) return;
    keep(handIn);
    marking = marking
      .then(() => (handIn === latest ? mark(handIn) : undefined))
      .catch(console.error);
  });
  document.addEventListener("visibilitychange", () => timer && commit());
  addEventListener("pagehide", () => {
    commit();
    if (!isOver) lms.LMSFinish("");
    isOver = true;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Outside a school's system, the package's page is the assignment with its Hand in. */
export async function openPackage(code: string): Promise<void> {
  const assignment = partOf(code, "assignment");
  if (!assignment) return showToast({ text: t("saved-unreadable"), problem: true });
  const lms = findLms();
  if (!lms || `${lms.LMSInitialize("")}` !== "true") {
    if (lms) showToast({ text: t("lms-closed"), problem: true });
    if (getState().screen.name !== "pupil") await openAssignment(assignment);
    return;
  }
  const isReviewing = ["review", "browse"].includes(lms.LMSGetValue("cmi.core.lesson_mode"));
  const slot = {
    key: `work/lms/${assignmentId(assignment)}/${encodeURIComponent(lms.LMSGetValue("cmi.core.student_id"))}`,
  };
  const work = await earlierWork(lms, { name: nameIn(lms), assignment, attempts: [] }, slot);
  setState({ lms: isReviewing ? "reviewing" : "saved" });
  await openAssignment(assignment);
  await resume(work, { ...slot, sum: savedAt(slot.key)?.sum });
  if (isReviewing) addEventListener("pagehide", () => lms.LMSFinish(""));
  else report(lms, assignment, slot);
}
