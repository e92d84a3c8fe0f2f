// Looking inside the values that the core hands out.

import type { Assignment, Grid, Layer, Mark, Puzzle, Size, Square, Task } from "boardwalk-core";
import { spell } from "boardwalk-core";
import { entryOf, kindOf, type ProgramPart } from "./kinds";

/** The seed of a program's RANDOM until another is chosen. */
export const FIRST_SEED = 1;

export function gridOf(puzzle: Puzzle): Grid {
  return entryOf(puzzle).grid(puzzle);
}

export function programPart(puzzle: Puzzle): ProgramPart | undefined {
  if (!entryOf(puzzle).program) return undefined;
  const { program, seed, brief } = Object.values(puzzle)[0] as ProgramPart;
  return { program, seed, brief };
}

/** The puzzle with another program, seed or brief, if it has such things. */
export function withPart(puzzle: Puzzle, part: Partial<ProgramPart>): Puzzle {
  if (!entryOf(puzzle).program) return puzzle;
  return { [kindOf(puzzle)]: { ...Object.values(puzzle)[0], ...part } } as Puzzle;
}

export function programOf(puzzle: Puzzle): string | undefined {
  return programPart(puzzle)?.program;
}

/** Whether it has its teacher's own answers, which pupils must never get. */
export function hasOwnAnswers({ tasks }: Assignment): boolean {
  return tasks.some(({ puzzle }) => programPart(puzzle)?.brief?.answer);
}

/** Whether it is a program task without its teacher's own answer, as pupils get it. */
export function lacksAnswer({ puzzle, goal }: Task): boolean {
  return goal === "program" && !programPart(puzzle)?.brief?.answer;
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
  const { program = "", brief } = programPart(puzzle) ?? {};
  const others = brief?.others.map((other) => weight({ [kindOf(puzzle)]: other } as Puzzle)) ?? [];
  const own = gridOf(puzzle).bits.length + program.length + (brief?.answer.length ?? 0);
  return others.reduce((sum, other) => sum + other, own);
}

export function same(a: Square | undefined, b: Square | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function sameGrid(a: Grid, b: Grid): boolean {
  if (!same(a.size, b.size)) return false;
  for (let at = 0; at < a.bits.length; at += 1) if (a.bits[at] !== b.bits[at]) return false;
  return true;
}

/** A square as a program names it. */
export function nameOf(square: Square, size: Size): string {
  return spell(pack([square]), size, "chess")[0] ?? "";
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
