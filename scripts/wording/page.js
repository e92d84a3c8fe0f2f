// The calls of `t` in the page, as the TypeScript compiler reads them.

import { join, relative } from "node:path";
import {
  isCallExpression,
  isIdentifier,
  isObjectLiteralExpression,
  isSpreadAssignment,
  isStringLiteral,
} from "typescript/ast/is";
import { API } from "typescript/sync";
import { placeIn } from "../lib/locales.js";

/** @typedef {import("./check.js").Use} Use */

/**
 * @param {import("typescript/ast").CallExpression} call
 * @returns {Omit<Use, "place">}
 */
function read({ arguments: [id, given] }) {
  const properties = given && isObjectLiteralExpression(given) ? given.properties : undefined;
  const names = [...(properties ?? [])].map((property) =>
    !isSpreadAssignment(property) && isIdentifier(property.name) ? property.name.text : "",
  );
  const isWrittenOut = id && isStringLiteral(id) && (!given || properties) && !names.includes("");
  return { id: isWrittenOut ? id.text : undefined, names };
}

/**
 * @param {import("typescript/ast").Node} node
 * @param {import("../lib/locales.js").File} file
 * @param {Use[]} uses
 */
function collect(node, file, uses) {
  if (isCallExpression(node) && isIdentifier(node.expression) && node.expression.text === "t")
    uses.push({ place: placeIn(file, node.getStart()), ...read(node) });
  node.forEachChild((child) => void collect(child, file, uses));
}

/** @param {string} top */
export function usesInPage(top) {
  /** @type {Use[]} */
  const uses = [];
  const api = new API({ cwd: top });
  try {
    const snapshot = api.createSnapshot({ openProjects: [join(top, "www/tsconfig.json")] });
    for (const { program, parsedCommandLine } of snapshot.getProjects()) {
      for (const name of parsedCommandLine.fileNames) {
        const [source, path] = [program.getSourceFile(name), relative(top, name)];
        if (source) collect(source, { path: path.replaceAll("\\", "/"), text: source.text }, uses);
      }
    }
  } finally {
    api.close();
  }
  return uses;
}
