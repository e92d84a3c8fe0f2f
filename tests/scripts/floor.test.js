// The check that holds the page to the oldest browsers can fail, and for the right things.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { usesInProject } from "../../scripts/floor/scripts.js";
import { usesInStyles } from "../../scripts/floor/styles.js";
import { complaints } from "../../scripts/floor/support.js";
import { usesInWasm } from "../../scripts/floor/wasm.js";
import { FLOOR } from "../../scripts/lib/floor.js";
import { root } from "../../scripts/lib/shell.js";

const linesOf = (uses) => [
  ...new Set(complaints(uses).map((text) => Number(text.match(/:(\d+): /)[1]))),
];
const numbered = (lines) => lines.map((_, index) => index + 1);

test("newer script features are found, by type and not by name", (context) => {
  const refused = [
    "URL.canParse('');",
    "[1].toSpliced(0, 1);",
    "([1] as readonly number[] | undefined)?.findLastIndex(Boolean);",
    "new Uint8Array().toSorted();",
    "AbortSignal.timeout(1);",
    "Object.groupBy([1], String);",
    "new Set().union(new Set());",
    "new Map().keys().map(String);",
    "new CompressionStream('gzip');",
    "requestIdleCallback(() => {});",
    "document.body.showPopover();",
    "document.body.checkVisibility();",
    "document.adoptedStyleSheets;",
    "new Intl.Segmenter();",
    "/(?<=a)b/;",
  ];
  const allowed = [
    "[1].at(0); structuredClone(1); ({ toSpliced() {} }).toSpliced();",
    "let stream: CompressionStream;",
    "// Above the floor: an example.",
    "URL.canParse('');",
  ];
  const folder = mkdtempSync(join(tmpdir(), "boardwalk-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "sample.ts"), [...refused, ...allowed].join("\n"));
  writeFileSync(
    join(folder, "tsconfig.json"),
    '{ "compilerOptions": { "lib": ["esnext", "dom"] } }',
  );
  assert.deepEqual(linesOf(usesInProject(join(folder, "tsconfig.json"))), numbered(refused));
});

test("newer style features are found, unless they are asked for first", () => {
  const refused = [
    "a:has(b) {}",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { --tall: calc(30dvh + 1px) }",
    "a { width: 5cqw }",
    "a { rotate: 90deg }",
    "a { grid-template-columns: subgrid }",
    "@container (width > 1px) {}",
    "@media (scripting: none) {}",
  ];
  const allowed = [
    "@supports (height: 1dvh) { a { height: 1dvh } }",
    "a:is(b) { inset: 0; user-select: none }",
  ];
  assert.deepEqual(
    linesOf(usesInStyles([...refused, ...allowed].join("\n"), "sample.css")),
    numbered(refused),
  );
});

test("newer wasm features are found", () => {
  const sized = (text) => String.fromCharCode(text.length) + text;
  const check = (feature) => {
    const section = `${sized("target_features")}\x02+${sized("multivalue")}+${sized(feature)}`;
    return complaints(usesInWasm(Buffer.from(`\0asm\x01\0\0\0\0${sized(section)}`), "sample"));
  };
  assert.deepEqual(check("sign-ext"), []);
  assert.match(check("simd128").join(), /SIMD is not in Safari 15\.4/);
  assert.throws(() => check("unheard-of"), /does not know/);
});

test("the manual states the floor that is configured", () => {
  const floor = `Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome} and Firefox ${FLOOR.firefox}`;
  for (const page of ["README.md", "docs/development.md"]) {
    assert.ok(readFileSync(join(root, page), "utf8").includes(floor), page);
  }
});
