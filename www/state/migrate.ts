// Brings what version 1 stored into today's records. Nothing is removed until its record is stored.

import type { Source } from "boardwalk-core";
import { attemptFolder, taskId } from "../attempt/attempts";
import { save } from "./saved";
import { partOf } from "./slots";
import { freshId, keys, read, remove, write } from "./storage";

function move(from: string, to: string, record: object): void {
  if (read(to) !== undefined || write(to, { time: Date.now(), ...record })) remove(from);
}

export function migrate(): void {
  for (const key of keys("attempt/")) {
    const code = read<string>(key);
    const handIn = partOf(code, "handIn");
    const [task, attempt] = [handIn?.assignment.tasks[0], handIn?.attempts[0]];
    if (!task || !attempt) continue;
    const to = `work/${attemptFolder(task)}/${freshId()}`;
    move(key, to, { code, label: "", task: taskId(task) });
  }
  for (const key of keys("grading/")) {
    const [, id, part] = key.split("/");
    const value = read<string | Source[]>(key);
    if (part === "copy" && typeof value === "string") {
      move(key, `work/sent/${id}`, {
        code: value,
        label: partOf(value, "assignment")?.title ?? "",
      });
    }
    if (part === "batch" && Array.isArray(value)) {
      const time = Number.parseInt(key.slice(key.lastIndexOf("/") + 1), 36);
      save(key, JSON.stringify(value), { label: "", time }, false);
    }
  }
}
