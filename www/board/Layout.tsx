// The layout of every screen with a board: the board and its controls, and a panel beside them.
// On a phone the goal, the board and the verdict are pinned, and the rest scrolls under them.

import type { ComponentChildren, JSX } from "preact";
import { Board, type BoardProps } from "./Board";
import { usePinning } from "./pinning";

export interface LayoutProps extends BoardProps {
  /** What stands above the goal. */
  head?: ComponentChildren;
  goal?: ComponentChildren;
  /** What lies over the board. */
  card?: ComponentChildren;
  /** What goes under the board: its tools and its player. */
  controls?: ComponentChildren;
  /** What the panel needs room for. A program that is only tapped together needs less than a typed one. */
  needs?: "nothing" | "reading" | "tapping" | "writing";
  children: ComponentChildren;
}

export function Layout(props: LayoutProps): JSX.Element {
  const { head, goal, card, controls, needs, children, ...board } = props;
  return (
    <div class="table" data-needs={needs}>
      {head && <div class="head stack">{head}</div>}
      <div class="pinned" ref={usePinning()}>
        {goal && <div class="goal">{goal}</div>}
        <Board {...board} />
        {card}
      </div>
      {controls && <div class="controls">{controls}</div>}
      <div class="panel stack">{children}</div>
    </div>
  );
}
