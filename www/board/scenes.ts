// The moves in a scene. Nothing else in the page reads how they are stored.

import { type Notation, type Scene, type Square, spell } from "boardwalk-core";
import { numbers } from "../core/values";

/** 1 for a path, where each move starts on the last one's end. 2 where each has its own squares. */
function strideOf(scene: Scene): number {
  return scene.kind === "merge" ? 2 : 1;
}

function squaresOf(scene: Scene): Uint8Array {
  return scene.path;
}

export function isPath(scene: Scene): boolean {
  return strideOf(scene) === 1;
}

export function movesIn(scene: Scene): number {
  return Math.max(0, Math.floor((squaresOf(scene).length / 4 - 2) / strideOf(scene)) + 1);
}

/** Where a path is after `step` moves. */
export function squareAt(scene: Scene, step: number): Square {
  const word = numbers(squaresOf(scene))[step] ?? 0;
  return [word & 0xffff, word >>> 16];
}

/** The names of the squares from `first` up to `end`. */
export function spellSquares(
  scene: Scene,
  notation: Notation,
  first: number,
  end: number,
): string[] {
  return spell(squaresOf(scene).subarray(first * 4, end * 4), scene.grid.size, notation);
}

/** The two squares of each move from `first` up to `end`. */
export function spellMoves(
  scene: Scene,
  notation: Notation,
  first: number,
  end: number,
): [string, string][] {
  const stride = strideOf(scene);
  const names = spellSquares(scene, notation, first * stride, end * stride + 1);
  const name = (index: number): string => names[index] ?? "";
  return Array.from({ length: end - first }, (_, at) => [name(at * stride), name(at * stride + 1)]);
}
