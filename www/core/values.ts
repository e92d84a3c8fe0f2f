// Looking inside the values that the core hands out.

import type { Grid, Layer, Mark, Puzzle, Size, Square } from "boardwalk-core";
import { entryOf } from "./kinds";

export function gridOf(puzzle: Puzzle): Grid {
  return entryOf(puzzle).grid(puzzle);
}

export function programOf(puzzle: Puzzle): string | undefined {
  return entryOf(puzzle).program?.of(puzzle);
}

/** Whether a square is a wall, a hole or black. */
export function isPainted({ size, bits }: Grid, [row, column]: Square): boolean {
  const byte = bits[row * Math.ceil(size[1] / 8) + (column >> 3)] ?? 0;
  return ((byte >> (column & 7)) & 1) === 1;
}

export function area([rows, columns]: Size): number {
  return rows * columns;
}

/** Roughly the bytes that a puzzle takes, which is also a measure of the time to read or pack it. */
export function weight(puzzle: Puzzle): number {
  return gridOf(puzzle).bits.length + (programOf(puzzle)?.length ?? 0);
}

export function same(a: Square | undefined, b: Square | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** The numbers in a packed list. */
export function numbers(packed: Uint8Array): Uint32Array {
  return new Uint32Array(packed.buffer, packed.byteOffset, packed.length / 4);
}

export function pack(squares: readonly Square[]): Uint8Array {
  return new Uint8Array(Uint16Array.from(squares.flat()).buffer);
}

export function layer(mark: Mark, squares: readonly Square[]): Layer {
  return { mark, squares: pack(squares), values: new Uint8Array() };
}
