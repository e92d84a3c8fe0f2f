// The browser features that a style sheet uses, outside `@supports`.

import { parse, walk } from "css-tree";
import { data, lookUp } from "./support.js";

/** A browser without these looks a little plainer, and works the same. */
const DISPENSABLE = [
  "css.at-rules.media.forced-colors",
  "css.at-rules.page",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.resize",
  "css.properties.scrollbar-width",
];

/** @type {[RegExp, string][]} */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

/**
 * The features that a node may stand for, the likeliest first.
 * @param {import("css-tree").CssNode} node
 * @param {string | undefined} property the property whose value it is in
 * @returns {string[]}
 */
function candidates(node, property) {
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Function":
      return ["", ...Object.keys(data.css.types).map((type) => `${type}.`)].map(
        (type) => `css.types.${type}${node.name}`,
      );
    case "Dimension":
      return [`css.types.length.${UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    default:
      return [];
  }
}

/**
 * Nesting and range queries are not looked for, since esbuild rewrites them for the floor.
 * @param {string} text
 * @param {string} name
 */
export function usesInStyles(text, name) {
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const feature = candidates(node, this.declaration?.property).find(lookUp);
    if (feature && !DISPENSABLE.some((path) => `${feature}.`.startsWith(`${path}.`))) {
      uses.push({ feature, place: `${name}:${node.loc?.start.line}` });
    }
    return undefined;
  });
  return uses;
}
