// Generating a puzzle from a seed and a difficulty.

import type { Difficulty, Puzzle, Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { entryOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { save, savedAt } from "../state/saved";
import { Button, SeedField, Select } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { inWords, withPrograms } from "../wording/programs";
import { onBoard, setFor, taskId } from "./attempts";

interface Recipe {
  seed: number | undefined;
  difficulty: Difficulty;
}

/** A seed is saved by the board that it made, so the one on show is never another board's. */
function recipeKey(task: Task): string {
  const puzzle = setFor(task.goal, task.puzzle);
  const bare = entryOf(puzzle).withOptions?.(puzzle) ?? puzzle;
  return `seed/${taskId({ ...task, puzzle: bare })}`;
}

interface NewPuzzleProps {
  task: Task;
  hidesSeed?: boolean;
  onPuzzle: (puzzle: Puzzle) => void;
}

export function NewPuzzle({ task, hidesSeed, onPuzzle }: NewPuzzleProps): JSX.Element {
  const { puzzle, goal } = task;
  const key = useMemo(() => recipeKey(task), [puzzle, goal]);
  const made: Recipe | undefined = JSON.parse(savedAt(key)?.code ?? "null") ?? undefined;
  const [asked, setAsked] = useState<Recipe & { key: string }>();
  const wish = asked?.key === key ? asked : undefined;
  const { seed, difficulty } = wish ?? made ?? { seed: undefined, difficulty: "easy" };
  const job = useJob<void>([kindOf(puzzle), goal]);

  function generate(): void {
    const random = 1 + Math.floor(Math.random() * 9999);
    const next = seed === undefined ? random : wish ? seed : (seed + 1) >>> 0;
    job.start(async (ask) => {
      const generated = await ask("generate", kindOf(puzzle), goal, next, difficulty);
      const board = onBoard(withPrograms(generated, inWords), task);
      const recipe = JSON.stringify({ seed: next, difficulty } satisfies Recipe);
      save(recipeKey({ ...task, puzzle: board }), recipe, { label: "" }, false);
      setAsked(undefined);
      onPuzzle(board);
    });
  }

  return (
    <div>
      <div class="row">
        <Button onClick={generate}>{t("attempt-new-puzzle")}</Button>
        <Select<Difficulty>
          hideLabel
          label={t("attempt-difficulty")}
          options={{
            easy: t("attempt-difficulty-easy"),
            medium: t("attempt-difficulty-medium"),
            hard: t("attempt-difficulty-hard"),
          }}
          value={difficulty}
          onChange={(chosen) => setAsked({ key, seed, difficulty: chosen })}
        />
        {!hidesSeed && (
          <SeedField seed={seed} onChange={(typed) => setAsked({ key, seed: typed, difficulty })} />
        )}
      </div>
      <Outcome job={job} />
    </div>
  );
}
