// What the puzzles' tabs share: the board that can be edited, the task, and the examples.

import type { Kind, Puzzle, Report, Scene, Square } from "boardwalk-core";
import { gridAfter, sceneOf } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import type { Stroke } from "../board/gestures";
import { Layout } from "../board/Layout";
import type { Playback } from "../board/playback";
import { isPath, movesIn } from "../board/scenes";
import type { Run } from "../board/track";
import type { Tool } from "../core/kinds";
import { entryOf } from "../core/kinds";
import { type JobState, useJob } from "../core/useJob";
import { area, gridOf, isPainted, same } from "../core/values";
import { boardHistory, currentPuzzle, editPuzzle, editSquare } from "../state/boards";
import { useNotation } from "../state/settings";
import { setState, useStore } from "../state/store";
import { Button, Segments } from "../ui/controls";
import { Dialog, Fold, lazy, Menu } from "../ui/overlays";
import { Undo } from "../ui/Undo";
import { sizeText, t } from "../wording";

const Examples = lazy(() => import("./Examples").then((module) => module.Examples));
const BoardMenu = lazy(() => import("./BoardMenu").then((module) => module.BoardMenu));
const Problem = lazy(() => import("./Problem").then((module) => module.Problem));

const SettingUp = lazy(() => import("../teach/draft").then((module) => module.SettingUp));

/** The first square pressed decides whether the stroke paints or rubs out. */
function paint({ kind, scene, step }: Playback, first: Square): Stroke {
  const shown = step > 0 && !isPath(scene) ? gridAfter(scene, step) : scene.grid;
  const on = !isPainted(shown, first);
  let from = first;
  const stroke = {
    drag(to: Square): void {
      editPuzzle(kind, { paint: { from, to, on } }, stroke);
      from = to;
    },
  };
  // Moves that change the grid may have led to a later position, and that is the one to paint on.
  if (!isPath(scene)) editPuzzle(kind, { load: shown }, stroke);
  stroke.drag(first);
  return stroke;
}

function press(playback: Playback, tool: Tool, square: Square): Stroke | undefined {
  const { kind } = playback;
  const onStart = same(square, entryOf(kind).start(currentPuzzle(kind)));
  if (tool === "paint" && !onStart) return paint(playback, square);
  if (tool !== "paint" && tool !== "start") return void editSquare(kind, tool, square);
  const stroke = {
    // Dragging the piece across a wall does not knock the wall down.
    drag: (start: Square) =>
      isPainted(gridOf(currentPuzzle(kind)), start) || editPuzzle(kind, { start }, stroke),
  };
  if (!onStart) editPuzzle(kind, { start: square }, stroke);
  return stroke;
}

interface ToolsProps {
  playback: Playback;
  tool: Tool;
  onTool: (tool: Tool) => void;
}

function Tools({ playback, tool, onTool }: ToolsProps): JSX.Element {
  const { kind } = playback;
  const entry = entryOf(kind);
  const size = useStore(() => sizeText(gridOf(currentPuzzle(kind)).size));
  const forTask = useStore(
    ({ settingUp }) => settingUp !== undefined || entry.needsTaskTools?.(currentPuzzle(kind)),
  );
  const tools = entry.tools(forTask || !(tool in entry.tools(false)));
  return (
    <div class="editing">
      {Object.keys(tools).length === 1 ? (
        <span class="muted">{tools[tool]}</span>
      ) : (
        <Segments<Tool> label={t("tool")} options={tools} value={tool} onChange={onTool} />
      )}
      <Menu prefix={t("board-menu-name")} label={size}>
        {(close) => <BoardMenu playback={playback} close={close} />}
      </Menu>
      <Undo of={boardHistory(kind)} />
    </div>
  );
}

function TaskLine({ kind }: { kind: Kind }): JSX.Element {
  const [more, setMore] = useState(false);
  const settingUp = useStore((state) => state.settingUp);
  const { task, title } = entryOf(kind).words();
  return (
    <>
      {settingUp !== undefined && <SettingUp index={settingUp} kind={kind} />}
      <div class="task">
        <p>
          {task}{" "}
          <Button look="link" onClick={() => setMore(true)}>
            {t("more")}
          </Button>
        </p>
        <Menu label={t("examples-name")}>{(close) => <Examples kind={kind} close={close} />}</Menu>
      </div>
      {more && (
        <Dialog title={title} onClose={() => setMore(false)}>
          <Problem kind={kind} />
        </Dialog>
      )}
    </>
  );
}

export function Playground({
  children,
  ...board
}: BoardProps & { children: ComponentChildren }): JSX.Element {
  const { playback } = board;
  const [tool, setTool] = useState(
    () => Object.keys(entryOf(playback.kind).tools(false))[0] as Tool,
  );
  // These two subscribe for themselves, and Preact passes over an element that it has seen.
  const tools = useMemo(
    () => <Tools playback={playback} tool={tool} onTool={setTool} />,
    [playback, tool],
  );
  const task = useMemo(() => <TaskLine kind={playback.kind} />, [playback]);
  return (
    <Layout {...board} tools={tools} onPress={(square) => press(playback, tool, square)}>
      {task}
      {children}
    </Layout>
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
        {t("attempt-start")}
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
        title={section === "why" ? t("why") : t("explore")}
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
export type Show = (scene: Scene | undefined, run?: Run) => void;

export function useShowing(show: Show, scene: Scene | undefined, run?: Run): void {
  useLayoutEffect(() => {
    show(scene, run);
    return () => show(undefined);
  }, [show, scene, run]);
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
