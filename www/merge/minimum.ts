// The minimum of the grid as it is painted.

import { area, gridOf } from "../core/values";
import { LARGE, type Preview } from "../play/solving";

/** Mending takes a worker of its own, which a small grid is not worth. */
export const minimum: Preview = (ask, puzzle, notation) => {
  const grid = gridOf(puzzle);
  return area(grid.size) > LARGE ? ask("mend", grid, notation) : ask("preview", puzzle, notation);
};
