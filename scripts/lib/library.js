// The examples and the puzzles' lessons as codes, so that the page's wasm needs no reader of JSON.

import { readFileSync } from "node:fs";

/** The solver's wasm, as it was last built. */
export async function loadSolver() {
  const folder = new URL("../../target/solver-bindings/", import.meta.url);
  const source = readFileSync(new URL("solver.js", folder), "utf8");
  const solver = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  solver.initSync({ module: readFileSync(new URL("solver_bg.wasm", folder)) });
  return solver;
}

/**
 * Imports `boardwalk-library`.
 * @type {import("esbuild").Plugin}
 */
export const library = {
  name: "library",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^boardwalk-library$/ }, ({ path }) => ({ path, namespace: "library" }));
    onLoad({ filter: /./, namespace: "library" }, async () => ({
      contents: JSON.stringify((await loadSolver()).library()),
      loader: "json",
    }));
  },
};
