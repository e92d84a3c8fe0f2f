// The moves in a scene. Nothing else in the page reads how they are stored.

import { type Notation, type Scene, type Square, spell } from "boardwalk-core";
import { numbers } from "../core/values";

export function isPath(scene: Scene): boolean {
  return scene.piece !== undefined;
}

export function movesIn({ moves: { squares, stride } }: Scene): number {
  return Math.max(0, Math.floor((squares.length / 4 - 2) / stride) + 1);
}

/** The scene partway through a run: on another path, and without the marks of how it ends. */
export function withPath(scene: Scene, squares: Uint8Array): Scene {
  const layers = scene.layers.filter(({ mark }) => mark !== "cross" && mark !== "arrow");
  return { ...scene, layers, moves: { ...scene.moves, squares, closed: false } };
}

/** Where a path is after `step` moves. */
export function squareAt(scene: Scene, step: number): Square {
  const word = numbers(scene.moves.squares)[step] ?? 0;
  return [word & 0xffff, word >>> 16];
}

/** Where the latest of `step` moves has landed, or where the first is to begin. */
export function landing(scene: Scene, step: number): Square {
  return squareAt(scene, Math.max(0, (step - 1) * scene.moves.stride + 1));
}

/** The names of the squares from `first` up to `end`. */
export function spellSquares(
  scene: Scene,
  notation: Notation,
  first: number,
  end: number,
): string[] {
  return spell(scene.moves.squares.subarray(first * 4, end * 4), scene.grid.size, notation);
}

/** The two squares of each move from `first` up to `end`. */
export function spellMoves(
  scene: Scene,
  notation: Notation,
  first: number,
  end: number,
): [string, string][] {
  const { stride } = scene.moves;
  const names = spellSquares(scene, notation, first * stride, end * stride + 1);
  const name = (index: number): string => names[index] ?? "";
  return Array.from({ length: end - first }, (_, at) => [name(at * stride), name(at * stride + 1)]);
}
