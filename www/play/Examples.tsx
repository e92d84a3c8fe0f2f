// The Examples menu: the built-in puzzles, the lesson, and what was made or opened earlier.

import type { Kind } from "boardwalk-core";
import type { JSX } from "preact";
import { SavedList } from "../shell/SavedList";
import { openPuzzle } from "../state/boards";
import { examples, puzzleLessons } from "../state/library";
import { openAssignment } from "../state/opening";
import { loadWork } from "../state/slots";
import { Button } from "../ui/controls";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";

export function Examples({ kind, close }: { kind: Kind; close: () => void }): JSX.Element {
  const choice = (label: string, open: () => unknown): JSX.Element => (
    <Button
      key={label}
      look="quiet"
      onClick={() => {
        close();
        open();
      }}
    >
      {label}
    </Button>
  );
  async function openBoard(key: string): Promise<boolean> {
    const work = await loadWork(key, "puzzle");
    close();
    if (work) openPuzzle(work.value, work.slot);
    return !!work;
  }
  async function openTasks(key: string): Promise<boolean> {
    const work = await loadWork(key, "assignment");
    close();
    if (work) await openAssignment(work.value, undefined, "play");
    return !!work;
  }
  return (
    <div class="choices">
      {examples(kind).map(({ title, puzzle }) => choice(title, () => openPuzzle(puzzle)))}
      <h2>{t("examples-lesson")}</h2>
      {puzzleLessons()
        .filter((lesson) => lesson.kind === kind)
        .map(({ code, assignment }) =>
          choice(titleOf(assignment), () => openAssignment(assignment, code, "play")),
        )}
      <SavedList
        folder="received"
        title={t("examples-received")}
        except={puzzleLessons().map(({ assignment }) => ({ assignment }))}
        onOpen={openTasks}
      />
      <SavedList
        boards
        folder={kind}
        title={t("examples-yours")}
        except={examples(kind).map(({ puzzle }) => ({ puzzle }))}
        onOpen={openBoard}
      />
    </div>
  );
}
