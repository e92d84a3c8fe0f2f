// The layout of every screen with a board: the board and its controls, and a panel beside them.

import type { ComponentChildren, JSX } from "preact";
import { Board, type BoardProps } from "./Board";
import { Player } from "./Player";

interface LayoutProps extends BoardProps {
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Layout({ tools, children, ...board }: LayoutProps): JSX.Element {
  return (
    <div class="table">
      <div class="board-side">
        <Board {...board} />
        {tools && <div class="toolbar">{tools}</div>}
        <Player playback={board.playback} />
      </div>
      <div class="panel stack">{children}</div>
    </div>
  );
}
