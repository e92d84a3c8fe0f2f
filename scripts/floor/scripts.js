// The browser features that a TypeScript project uses. The compiler says whose member each name is,
// so `list.with` is found and a `with` of our own is not.

import { relative } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { isPropertyAccessExpression } from "typescript/ast/is";
import { API } from "typescript/sync";
import { root } from "../lib/shell.js";
import { lookUp } from "./support.js";

/** @typedef {import("typescript/ast").Node} Node */
/** @typedef {import("typescript/sync").Checker} Checker */

/** Above a line, says why it may use a newer feature: it checks for it first, or can do without. */
const EXCUSE = /\/[/*] Above the floor: \S/;

/**
 * The names and literals below a node, leaving out types, which never run.
 * @param {Node} node
 * @param {Node[]} found
 */
function leaves(node, found = []) {
  if (node.kind >= SyntaxKind.FirstTypeNode && node.kind <= SyntaxKind.LastTypeNode) return found;
  if ([SyntaxKind.Identifier, SyntaxKind.RegularExpressionLiteral].includes(node.kind)) {
    found.push(node);
  }
  node.forEachChild((child) => void leaves(child, found));
  return found;
}

/**
 * Where the data may list a member. TypeScript's names for its owner differ a little from MDN's.
 * @param {string} owner
 * @param {string} name
 */
function paths(owner, name) {
  const plain = owner.replace(/^Readonly|Constructor$/g, "");
  const builtin = /^(Big)?(Uint|Int|Float)\d+\w*Array$/.test(plain)
    ? [plain, "TypedArray"]
    : [plain.replace("IteratorObject", "Iterator")];
  return [
    `api.${plain}.${name}`,
    `api.${plain}.${name}_static`,
    `webassembly.api.${plain}.${name}`,
    `webassembly.api.${name}_static`,
    ...builtin.map((type) => `javascript.builtins.${type}.${name}`),
    `javascript.builtins.Intl.${plain}.${name}`,
  ];
}

/**
 * The types that a member may belong to. A mixin's members are listed under what it is mixed into.
 * @param {Checker} checker
 * @param {import("typescript/sync").Type | undefined} type
 * @returns {string[]}
 */
function lineage(checker, type) {
  const symbol = type && checker.getNonNullableType(type)?.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

/**
 * @param {Checker} checker
 * @param {Node} node
 * @returns {string | undefined}
 */
function featureOf(checker, node) {
  const { parent } = node;
  const name = node.getText();
  if (node.kind === SyntaxKind.RegularExpressionLiteral) {
    return /\(\?<[=!]/.test(name)
      ? "javascript.regular_expressions.lookbehind_assertion"
      : undefined;
  }
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)))
    return undefined;
  const receiver = isPropertyAccessExpression(parent) && parent.name === node && parent.expression;
  const owners = receiver
    ? [
        symbol.getParent()?.name ?? "",
        receiver.getText(),
        ...lineage(checker, checker.getTypeAtLocation(receiver)),
      ]
    : [];
  const globals = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const isGlobal = !receiver || /^(window|self|globalThis)$/.test(receiver.getText());
  return [...owners.flatMap((owner) => paths(owner, name)), ...(isGlobal ? globals : [])].find(
    lookUp,
  );
}

/**
 * @param {Checker} checker
 * @param {import("typescript/ast").SourceFile} file
 * @returns {import("./support.js").Use[]}
 */
function usesInFile(checker, file) {
  const lines = file.text.split("\n");
  return leaves(file).flatMap((node) => {
    const feature = featureOf(checker, node);
    if (!feature) return [];
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    const place = `${relative(root, file.fileName)}:${line + 1}`;
    return EXCUSE.test(lines[line - 1] ?? "") ? [] : [{ feature, place }];
  });
}

/** @param {string} config the path of a tsconfig.json */
export function usesInProject(config) {
  const api = new API({ cwd: root });
  try {
    const projects = api.createSnapshot({ openProjects: [config] }).getProjects();
    return projects.flatMap(({ program, checker, parsedCommandLine }) =>
      parsedCommandLine.fileNames.flatMap((name) => {
        const file = program.getSourceFile(name);
        return file && !file.isDeclarationFile ? usesInFile(checker, file) : [];
      }),
    );
  } finally {
    api.close();
  }
}
