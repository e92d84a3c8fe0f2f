// What the site loads first, and what it leaves until it is wanted.

import { relative } from "node:path";
import { root } from "./shell.js";

export const MAIN = "www/main.tsx";
const REST = "www/wording/rest.ts";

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
 * Makes each part that is imported on demand import the page, and the wording that it needs.
 * esbuild does not know that the page is there already, and would cut it into fifty small files.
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
      const needs = FIRST.includes(path) ? [MAIN] : [MAIN, REST];
      const imports = needs.map((needed) => `import "./${needed}";`).join("");
      return { contents: `${imports} export * from "./${path}";`, resolveDir: root };
    });
  },
};
