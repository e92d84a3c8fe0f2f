// Brings what version 1 stored into today's records. Nothing is removed until its record is stored.

import { type Source, savedCode, type Task } from "boardwalk-core";
import { attemptFolder, setFor, taskId } from "../attempt/attempts";
import { kindOf } from "../core/kinds";
import { gridOf } from "../core/values";
import { sizeText } from "../wording";
import { type Notes, save, savedAt, sumOf } from "./saved";
import { newSlot, partOf, savedIn } from "./slots";
import { keys, read, remove, write } from "./storage";

/** With no room for the record, it waits in memory, and the next start tries again. */
function move(from: string, to: string, code: string, notes: () => Notes): void {
  if (!savedAt(to)) {
    const record = { time: Date.now(), ...notes() };
    if (!write(to, { ...record, code })) save(to, code, record, false);
  }
  if (read(to) !== undefined) remove(from);
}

/** The key of the board that `task` was tried on. Version 1 saved only boards that were edited. */
function boardOf(task: Task): string {
  const { puzzle, goal } = task;
  const [boards, id] = [savedIn(kindOf(puzzle)), taskId(task)];
  const saved = boards.find(({ code }) => {
    const board = partOf(code, "puzzle");
    return board && taskId({ ...task, puzzle: setFor(goal, board) }) === id;
  });
  if (saved) return saved.key;
  const { key } = newSlot(kindOf(puzzle));
  // It goes last, so that a visit still opens on the board that was edited last.
  const time = (boards.at(-1)?.time ?? Date.now()) - 1;
  save(key, savedCode({ puzzle }), { label: sizeText(gridOf(puzzle).size), time }, false);
  return key;
}

export function migrate(): void {
  for (const key of keys("attempt/")) {
    const code = read<string>(key);
    const handIn = partOf(code, "handIn");
    const [task, attempt] = [handIn?.assignment.tasks[0], handIn?.attempts[0]];
    if (!code || !task || !attempt) continue;
    const to = `work/${attemptFolder(task)}/${sumOf(code)}`;
    move(key, to, code, () => ({ label: "", task: taskId(task), board: boardOf(task) }));
  }
  for (const key of keys("grading/")) {
    const [, id, part] = key.split("/");
    const value = read<string | Source[]>(key);
    if (part === "copy" && typeof value === "string") {
      const label = partOf(value, "assignment")?.title ?? "";
      move(key, `work/sent/${id}`, value, () => ({ label }));
    }
    if (part === "batch" && Array.isArray(value)) {
      const time = Number.parseInt(key.slice(key.lastIndexOf("/") + 1), 36);
      save(key, JSON.stringify(value), { label: "", time }, false);
    }
  }
}
