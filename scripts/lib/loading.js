// What the site loads first, and what it leaves until it is wanted.

import { relative } from "node:path";
import { root } from "./shell.js";

export const MAIN = "www/main.tsx";
const REST = "www/wording/loading.ts";

/** The parts of a first screen. Any other part waits for the rest of the wording. */
export const FIRST = [
  MAIN,
  "www/king/King.tsx",
  "www/editor/Editor.tsx",
  "www/challenge/Challenge.tsx",
];

/**
 * Leaves out whatever is imported on demand.
 * @type {import("esbuild").Plugin}
 */
export const withoutParts = {
  name: "without-parts",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : null,
    );
  },
};

/**
 * Makes each part that is imported on demand import the page, and wait for the wording that it needs.
 * esbuild does not know that the page is there already, and would cut it into fifty small files.
 * A module that exports `then` is a promise to `import()`, which is how a part waits.
 * @type {import("esbuild").Plugin}
 */
export const parts = {
  name: "parts",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /^\..*\/\w+$/ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return null;
      const found = await resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(root, found.path).replaceAll("\\", "/"), namespace: "part" };
    });
    onLoad({ filter: /./, namespace: "part" }, ({ path }) => {
      const contents = FIRST.includes(path)
        ? `import "./${MAIN}"; export * from "./${path}";`
        : `import "./${MAIN}"; import { loadRest } from "./${REST}"; import * as part from "./${path}";
          export const then = (arrive, fail) => loadRest().then(() => arrive(part), fail);`;
      return { contents, resolveDir: root };
    });
  },
};
