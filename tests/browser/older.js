// Makes Chromium stand in for an older browser, by taking away what MDN says that one lacks.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { data, lacking } from "../../scripts/floor/support.js";
import { dist, test } from "./support.js";

/** Each missing global as `[name]`, and each missing member as `[owner, name]`. */
function missingNames(browser) {
  // The editor needs this one only to work round a habit of Chromium's, which stays.
  const kept = "api.ShadowRoot.getSelection";
  const lacks = (feature) => feature !== kept && lacking(feature, browser).length > 0;
  const owners = { api: data.api, "javascript.builtins": data.javascript.builtins };
  const names = Object.entries(owners).flatMap(([path, group]) =>
    Object.entries(group).flatMap(([owner, members]) => [
      ...Object.keys(members)
        .filter((name) => !name.startsWith("__") && lacks(`${path}.${owner}.${name}`))
        .map((name) => [owner, name]),
      ...(lacks(`${path}.${owner}`) ? [[owner]] : []),
    ]),
  );
  return names.sort((a, b) => b.length - a.length);
}

function takeAway(names, vendor) {
  const known = { TypedArray: Object.getPrototypeOf(Int8Array), Window: globalThis };
  for (const [first, member] of names) {
    const owner = member ? (known[first] ?? globalThis[first]) : globalThis;
    // `Response.json` is new, and `response.json` is not.
    const [name, isStatic] = (member ?? first).split(/(_static)$/);
    for (const holder of [owner, !isStatic && owner?.prototype]) {
      if (holder) Reflect.deleteProperty(holder, name);
    }
  }
  Object.defineProperty(navigator, "vendor", { value: vendor });
}

/** Words of CSS and of the security policy. A browser skips what it does not know. */
const WORDS = {
  "css.selectors.has": /(?<=:)has(?=\()/g,
  "css.types.color.color-mix": /color-mix(?=\()/g,
  "css.types.length.viewport_percentage_units_dynamic": /(?<=\d)dvh/g,
  "css.properties.rotate": /(?<=[{;])rotate(?=:)/g,
  "http.headers.Content-Security-Policy.script-src.wasm-unsafe-eval": / 'wasm-unsafe-eval'/g,
  "http.headers.Content-Security-Policy.worker-src": /worker-src [^;]*; /g,
};

/**
 * Has `site` serve a copy that suffers the same losses, and returns the script that the page must
 * run first. `browser` is one name and version, such as `{ firefox: "102" }`.
 */
export function age(site, browser) {
  const vendor = /safari/.test(Object.keys(browser)) ? "Apple Computer, Inc." : "";
  const before = `(${takeAway})(${JSON.stringify(missingNames(browser))}, "${vendor}");`;
  const forget = (text, kind, stand) =>
    Object.entries(WORDS)
      .filter(([feature]) => feature.startsWith(kind) && lacking(feature, browser).length > 0)
      .reduce((text, [, word]) => text.replace(word, stand), text);
  site.folder = test.info().outputPath("older");
  cpSync(dist, site.folder, { recursive: true });
  for (const name of readdirSync(site.folder, { recursive: true })) {
    const path = join(site.folder, name);
    const change = (how) => writeFileSync(path, how(readFileSync(path, "utf8")));
    if (/(solver-\w+|offline)\.js$/.test(name)) change((text) => before + text);
    if (name.endsWith(".css")) change((text) => forget(text, "css", "unknown"));
    if (name.endsWith(".html")) change((text) => forget(text, "http", ""));
  }
  return before;
}
