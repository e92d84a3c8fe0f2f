// What browsers have, by MDN's compatibility data.

import { createRequire } from "node:module";
import { FLOOR } from "../lib/floor.js";

/** @type {Record<string, any>} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @typedef {object} Use a feature, and where it is used
 * @property {string} feature its path in the data, such as `api.URL.canParse_static`
 * @property {string} place
 */

/** @param {string} feature */
export function lookUp(feature) {
  return feature.split(".").reduce((node, key) => node?.[key], data)?.__compat;
}

/**
 * @param {string} version
 * @param {string | false | undefined} since
 */
function reached(version, since) {
  return !!since && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}

/**
 * Those of `browsers` that lack a feature. A prefix will do in CSS, where esbuild adds it.
 * @param {string} feature
 * @param {import("../lib/floor.js").Browsers} browsers
 */
export function lacking(feature, browsers = FLOOR) {
  const support = lookUp(feature)?.support ?? {};
  return Object.entries(browsers)
    .filter(
      ([browser, version]) =>
        support[browser] &&
        ![support[browser]]
          .flat()
          .some(
            ({ version_added, version_removed, flags, prefix, alternative_name }) =>
              reached(version, version_added) &&
              !reached(version, version_removed) &&
              !flags &&
              !alternative_name &&
              (!prefix || feature.startsWith("css.")),
          ),
    )
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/**
 * A sentence for each use that the floor does not allow.
 * @param {Use[]} uses
 */
export function complaints(uses) {
  const sentences = uses.flatMap(({ feature, place }) => {
    const browsers = lacking(feature);
    return browsers.length > 0 ? [`${place}: ${feature} is not in ${browsers.join(", ")}.`] : [];
  });
  return [...new Set(sentences)];
}
