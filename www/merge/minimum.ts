// The minimum of the grid as it is painted.

import { area, gridOf } from "../core/values";
import { canMendNow } from "../core/workers";
import { LARGE, type Preview, pause } from "../play/solving";

/** A large grid's matching is mended at once by the worker that has it, if that one is free. */
export const minimum: Preview = async (ask, puzzle, notation) => {
  const grid = gridOf(puzzle);
  if (area(grid.size) <= LARGE) return ask("preview", puzzle, notation);
  if (!canMendNow()) await pause();
  return ask("mend", grid, notation);
};
