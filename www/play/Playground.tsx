// What the puzzles' tabs share: the board that can be edited, the task, and the examples.

import type { Kind, Square } from "boardwalk-core";
import { gridAfter } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Stroke } from "../board/gestures";
import { Layout, type LayoutProps } from "../board/Layout";
import { Player } from "../board/Player";
import type { Playback } from "../board/playback";
import { isPath } from "../board/scenes";
import type { Tool } from "../core/kinds";
import { entryOf } from "../core/kinds";
import { gridOf, isPainted, nameOf, same, sameGrid } from "../core/values";
import { giveSquare } from "../editor/picking";
import { boardHistory, currentPuzzle, editPuzzle, editSquare } from "../state/boards";
import { pointer } from "../state/settings";
import { getState, setState, useStore } from "../state/store";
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
  if (!isPath(scene) && !sameGrid(shown, gridOf(currentPuzzle(kind))))
    editPuzzle(kind, { load: shown }, stroke);
  stroke.drag(first);
  return stroke;
}

function press(
  playback: Playback,
  tool: Tool,
  square: Square,
  isSwipe = false,
): Stroke | undefined {
  const { kind, scene } = playback;
  if (!isSwipe && giveSquare(nameOf(square, scene.grid.size), false)) return undefined;
  const onStart = same(square, entryOf(kind).start(currentPuzzle(kind)));
  if (tool === "paint" && !onStart) return paint(playback, square);
  // A swipe drags the piece only from its own square.
  if (isSwipe && !onStart) return undefined;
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
        <Segments<Tool>
          label={t("tool", { pointer: pointer() })}
          options={tools}
          value={tool}
          onChange={onTool}
        />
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
  const { task, title } = entryOf(kind).words();
  return (
    <>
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

export function Playground({ children, ...layout }: LayoutProps): JSX.Element {
  const { playback } = layout;
  const { kind } = playback;
  const settingUp = useStore((state) => state.settingUp);
  const [tool, setTool] = useState(() => {
    const { screen } = getState();
    return (
      (screen.name === "play" && screen.tool) ||
      (Object.keys(entryOf(kind).tools(false))[0] as Tool)
    );
  });
  // These two subscribe for themselves, and Preact passes over an element that it has seen.
  const controls = useMemo(
    () => (
      <>
        <div class="toolbar">
          <Tools playback={playback} tool={tool} onTool={setTool} />
        </div>
        <Player playback={playback} />
      </>
    ),
    [playback, tool],
  );
  const goal = useMemo(() => <TaskLine kind={kind} />, [kind]);
  return (
    <Layout
      {...layout}
      head={settingUp !== undefined && <SettingUp index={settingUp} kind={kind} />}
      goal={goal}
      controls={controls}
      onPress={(square, isSwipe) => press(playback, tool, square, isSwipe)}
    >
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
