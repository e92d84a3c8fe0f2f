// What the three tabs share: the board that can be edited, the task, and the examples.

import type { Kind, Puzzle, Report, Scene, Square } from "boardwalk-core";
import { gridAfter, sceneOf } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import type { Stroke } from "../board/gestures";
import { Table, UndoButtons } from "../board/Table";
import { type JobState, useJob } from "../core/useJob";
import { area, gridOf, isMarked, movesIn, same, startOf } from "../core/values";
import { t } from "../labels";
import { changePuzzle, currentPuzzle, editPuzzle, stepBoard } from "../state/boards";
import { redo, undo } from "../state/history";
import { useNotation } from "../state/settings";
import { setState, useStore } from "../state/store";
import { Button, Segments } from "../ui/controls";
import { Dialog, Fold, lazy, Menu } from "../ui/overlays";

const Examples = lazy(() => import("./Examples").then((module) => module.Examples));
const BoardMenu = lazy(() => import("./BoardMenu").then((module) => module.BoardMenu));
const Problem = lazy(() => import("./Problem").then((module) => module.Problem));

const SettingUp = lazy(() => import("../teach/draft").then((module) => module.SettingUp));

type Tool = "start" | "paint" | "end" | "mark";

/** The first square pressed decides whether the stroke paints or rubs out. */
function paint({ scene, playback }: BoardProps, first: Square): Stroke {
  const { kind } = scene;
  const shown =
    playback.step > 0 && kind === "merge" ? gridAfter(scene, playback.step) : scene.grid;
  const on = !isMarked(shown, first);
  let from = first;
  const stroke = {
    drag(to: Square): void {
      editPuzzle(kind, { paint: { from, to, on } }, stroke);
      from = to;
    },
  };
  // Merge may be showing a later position, and that is the one to paint on.
  const puzzle = currentPuzzle(kind);
  if ("merge" in puzzle) changePuzzle({ merge: { ...puzzle.merge, grid: shown } }, stroke);
  stroke.drag(first);
  return stroke;
}

function press(board: BoardProps, tool: Tool, square: Square): Stroke | undefined {
  const { kind } = board.scene;
  const onStart = same(square, startOf(currentPuzzle(kind)));
  if (kind === "merge" || (tool === "paint" && !onStart)) return paint(board, square);
  if (tool === "end") return void editPuzzle(kind, { end: square });
  if (tool === "mark") return void editPuzzle(kind, { mark: square });
  const stroke = {
    // Dragging the piece across a wall does not knock the wall down.
    drag: (start: Square) =>
      isMarked(gridOf(currentPuzzle(kind)), start) || editPuzzle(kind, { start }, stroke),
  };
  if (!onStart) editPuzzle(kind, { start: square }, stroke);
  return stroke;
}

export function BoardUndo({ kind }: { kind: Kind }): JSX.Element {
  const { past, future } = useStore(({ boards }) => boards[kind]);
  return (
    <UndoButtons
      undo={past.length > 0 ? () => stepBoard(kind, undo) : undefined}
      redo={future.length > 0 ? () => stepBoard(kind, redo) : undefined}
    />
  );
}

export function Playground({
  children,
  ...board
}: BoardProps & { children: ComponentChildren }): JSX.Element {
  const { kind } = board.scene;
  const [tool, setTool] = useState<Tool>("start");
  const [more, setMore] = useState(false);
  const puzzle = useStore(({ boards }) => boards[kind].present.value);
  const settingUp = useStore((state) => state.settingUp);
  // Stars belong to tasks, so the plain playground does without their tool.
  const stars =
    "king" in puzzle &&
    (settingUp !== undefined || puzzle.king.marks.length > 0 || tool === "mark");
  const tools = (
    <div class="editing">
      {kind === "merge" ? (
        <span class="muted">{t.merge.howToPaint}</span>
      ) : (
        <Segments<Tool>
          label={t.tool}
          options={{ ...t[kind].tools, ...(stars && { mark: t.king.star }) }}
          value={tool}
          onChange={setTool}
        />
      )}
      <Menu prefix={t.boardMenu.name} label={t.size(gridOf(puzzle).size)}>
        {(close) => <BoardMenu kind={kind} board={board} close={close} />}
      </Menu>
      <BoardUndo kind={kind} />
    </div>
  );
  return (
    <Table {...board} tools={tools} onPress={(square) => press(board, tool, square)}>
      {settingUp !== undefined && <SettingUp index={settingUp} puzzle={puzzle} />}
      <div class="task">
        <p>
          {t[kind].task}{" "}
          <Button look="link" onClick={() => setMore(true)}>
            {t.more}
          </Button>
        </p>
        <Menu label={t.examples.name}>{(close) => <Examples kind={kind} close={close} />}</Menu>
      </div>
      {children}
      {more && (
        <Dialog title={t[kind].title} onClose={() => setMore(false)}>
          <Problem kind={kind} />
        </Dialog>
      )}
    </Table>
  );
}

export function Actions({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // The first half of a double click may bring another button under the pointer.
    <div
      class="row actions"
      onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
    >
      {children}
      <Button onClick={() => setState({ screen: { name: "play", trying: true } })}>
        {t.attempt.start}
      </Button>
    </div>
  );
}

export type Section = "why" | "explore";

interface SectionsProps {
  open: Section | undefined;
  onOpen: (section: Section | undefined) => void;
  why: ComponentChildren;
  explore?: ComponentChildren;
}

/** Both sections draw on the board, so only one is open at a time. */
export function Sections({ open, onOpen, ...content }: SectionsProps): JSX.Element {
  const fold = (section: Section): ComponentChildren =>
    content[section] && (
      <Fold
        title={t[section]}
        open={open === section}
        onToggle={(opening) => onOpen(opening ? section : undefined)}
      >
        {content[section]}
      </Fold>
    );
  return (
    <div>
      {fold("why")}
      {fold("explore")}
    </div>
  );
}

/** Lets a section put a scene of its own on the board, for as long as it is showing. */
export type Show = (scene: Scene | undefined) => void;

export function useShowing(show: Show, scene: Scene | undefined): void {
  useLayoutEffect(() => {
    show(scene);
    return () => show(undefined);
  }, [show, scene]);
}

/** A puzzle that has just been opened is solved unasked, but not at any price. */
const UNASKED_MS = 5000;
/** On a board this large, the preview waits for a pause in the painting. */
const LARGE = 10_000;

interface Solving {
  job: JobState<Report>;
  scene: Scene;
  solve: () => void;
}

/** Gives the verdict as soon as the puzzle changes, and the whole answer when it is asked for. */
export function useSolving(kind: Kind, puzzle: Puzzle): Solving {
  const notation = useNotation(kind);
  const edited = useStore(({ boards }) => boards[kind].present.edited);
  const job = useJob<Report>([puzzle, notation], async (ask) => {
    const report = edited ? undefined : await ask("solveWithin", puzzle, notation, UNASKED_MS);
    if (report) return report;
    if (area(gridOf(puzzle).size) > LARGE) await new Promise((resume) => setTimeout(resume, 150));
    return ask("preview", puzzle, notation);
  });
  const plain = useMemo(() => sceneOf(puzzle), [puzzle]);
  function solve(): void {
    // A proven "no" is the whole answer, and a slower method might search for ever.
    if (job.value?.tone !== "no") job.start((ask) => ask("solve", puzzle, notation));
  }
  // A bare "yes" adds nothing to draw.
  const drawn =
    job.value && (job.value.tone !== "yes" || movesIn(job.value.scene) > 0) && job.value.scene;
  return { job, scene: drawn || plain, solve };
}
