// What a teacher has collected for an assignment. Each batch is stored under a key of its own, so
// hand-in links that open in many tabs at once all reach the same table.

import { type Assignment, assignmentId, type Row, type Source } from "boardwalk-core";
import { hasOwnAnswers } from "../core/values";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { hasCopy, keepCopy, loadCopy } from "./copies";
import { discard, type Saved, save, savedAt, savedUnder, sumOf, textOf } from "./saved";
import { freshId, read, write } from "./storage";
import { setState, showToast } from "./store";

function batchesOf(assignment: Assignment): string {
  return `grading/${assignmentId(assignment)}/batch/`;
}

/** Keeps the teacher's copy for grading, however the draft changes afterwards. */
export function keepSent(assignment: Assignment): void {
  // The same assignment, opened from the pupils' link, must not replace the copy with the answers.
  const lacksAnswers =
    assignment.tasks.some(({ goal }) => goal === "program") && !hasOwnAnswers(assignment);
  if (!lacksAnswers || !hasCopy("sent", assignment)) keepCopy("sent", assignment);
  write("grading/latest", assignmentId(assignment));
}

/** The assignment that was last sent or graded from this browser. */
export function latestSent(): Promise<Assignment | undefined> {
  return loadCopy("sent", read<string>("grading/latest") ?? "");
}

export function addSources(assignment: Assignment, batch: Collected[]): void {
  save(batchesOf(assignment) + freshId(), JSON.stringify(batch), { label: "" });
  setState({ working: true });
}

/** A text with hand-ins in it. One that was made from a program's output is only for its `task`. */
export type Collected = Source & { task?: number };

/** What was added at one time. No two sources of an assignment have the same name. */
export interface Batch {
  saved: Saved;
  sources: Collected[];
}

/** The batches, in the order of their arrival. */
export async function loadBatches(assignment: Assignment): Promise<Batch[]> {
  const all = savedUnder(batchesOf(assignment)).reverse();
  const texts = await Promise.all(all.map(textOf));
  if (texts.includes(undefined)) showToast({ text: t("saved-lost"), problem: true });
  const uses = new Map<string, number>();
  function named({ name, ...rest }: Collected): Collected {
    const number = (uses.get(name) ?? 0) + 1;
    uses.set(name, number);
    return { name: number > 1 ? t("grade-source-again", { name, number }) : name, ...rest };
  }
  return all.map((saved, at) => ({ saved, sources: JSON.parse(texts[at] ?? "[]").map(named) }));
}

export async function sourcesOf(assignment: Assignment): Promise<Source[]> {
  return (await loadBatches(assignment)).flatMap(({ sources }) => sources);
}

export function hasBatches(id: string): boolean {
  return savedUnder(`grading/${id}/batch/`).length > 0;
}

/** How many hand-ins the assignment with this `id` had when it was last graded, if that still holds. */
function handInCount(id: string): number | undefined {
  const [batches, noted] = [savedUnder(`grading/${id}/batch/`), read<Count>(`count/${id}`)];
  return batches.length === 0 ? 0 : noted?.of === keysOf(batches) ? noted.count : undefined;
}

interface Count {
  count: number;
  /** The batches that were counted. */
  of: string;
}

function keysOf(batches: Saved[]): string {
  return batches
    .map(({ key }) => key.replace(/.*\//, ""))
    .sort()
    .join();
}

export function noteCount(assignment: Assignment, batches: Batch[], count: number): void {
  const of = keysOf(batches.map(({ saved }) => saved));
  write(`count/${assignmentId(assignment)}`, { count, of } satisfies Count);
}

/**
 * Tells a hand-in from its class's others. A file has no checksum, and namesakes may do the same work.
 * The second key is the one that it had if it was pasted before a form's sheet gave its address.
 */
export function workKeys(before: string, { code, name, email }: Row): [string, string] {
  const key = (address: string): string =>
    before + encodeURIComponent(`${sumOf(code)} ${name} ${address}`);
  return [key(email.toLowerCase()), key("")];
}

function commentKeys(id: string, row: Row, task: number): string[] {
  return workKeys(`grading/${id}/comment/`, row).map((key) => `${key}/${task}`);
}

/** A comment is short enough to stand in its record. */
export const LONGEST_COMMENT = 1000;

/** The teacher's comment on a task of a hand-in. */
export function commentOn(id: string, row: Row, task: number): string {
  return commentKeys(id, row, task).map(savedAt).find(Boolean)?.code ?? "";
}

export function setComment(id: string, row: Row, task: number, comment: string): void {
  const [key = "", earlier = ""] = commentKeys(id, row, task);
  if (earlier !== key) discard(earlier);
  if (comment) save(key, comment, { label: "" });
  else discard(key);
  setState({ working: true });
}

/** Removes the class's work from this browser. The assignment itself stays. */
export function forgetHandIns(assignment: Assignment): void {
  const id = assignmentId(assignment);
  for (const folder of [id, `parted/${id}`, `counted/${id}`])
    for (const { key } of savedUnder(`grading/${folder}/`)) discard(key);
  // Joins hold names and addresses. They span assignments, so they go with the last hand-in.
  if (!savedUnder("grading/").some(({ key }) => key.includes("/batch/")))
    for (const { key } of savedUnder("grading/joined/")) discard(key);
}

/** Tells one version of an assignment from another with its title. */
export function versionName(label: string, id: string, sent: number): string {
  const count = handInCount(id);
  const [title, time] = [titleOf({ title: label }), new Date(sent)];
  return count === undefined
    ? t("grade-version-ungraded", { title, time })
    : t("grade-version", { title, time, count });
}
