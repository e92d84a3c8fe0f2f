// Trunk's last step: bundles the page round the wasm that Trunk has built.
//
// It writes the hosted site and the single file. Every asset of the site is named by its
// contents, so the parts of two versions can never meet.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { partsOf } from "./lib/catalogues.js";
import { FLOOR, TARGET } from "./lib/floor.js";
import { INSTALLED, writeInstallable } from "./lib/install.js";
import { library } from "./lib/library.js";
import { FIRST, MAIN, parts, withoutParts } from "./lib/loading.js";
import { aboutOf, languages } from "./lib/locales.js";
import { writeManual } from "./lib/manual.js";
import { notices } from "./lib/notices.js";
import { setUpPackages } from "./lib/setup.js";
import { fail, root } from "./lib/shell.js";

setUpPackages();
const { build } = await import("esbuild");

const staging =
  process.env.TRUNK_STAGING_DIR ?? fail("Trunk runs this script: use `npm run build`.");
const assets = join(staging, "assets");
const template = readFileSync(join(staging, "index.html"), "utf8");
const icon = readFileSync(join(root, "www/icon.svg"));
/** The part of the manual that works offline. Its pictures would weigh on every pupil's first visit. */
const GUIDE = ["manual/teaching.html", "manual/manual.css"];
const PARTS = "boardwalk.parts.json";

const url = (/** @type {string | undefined} */ path) => `assets/${basename(path ?? "")}`;

/**
 * The library that writes spreadsheets would zip a large one in a worker, which the policy forbids.
 * @type {import("esbuild").Plugin}
 */
const zipAtOnce = {
  name: "zip-at-once",
  setup({ onResolve }) {
    onResolve({ filter: /^fflate$/ }, ({ importer }) =>
      importer.includes("write-excel-file") ? { path: join(root, "www/book/zipAtOnce.ts") } : null,
    );
  },
};

/**
 * @param {string | string[]} entries
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, unknown>} [constants] the values of the names in www/globals.d.ts
 */
function bundle(entries, { plugins = [], ...options }, constants = {}) {
  const define = Object.entries({
    PUBLIC_ADDRESS: process.env.BOARDWALK_URL ?? "",
    FLOOR,
    ...constants,
  });
  return build({
    absWorkingDir: root,
    entryPoints: [entries].flat(),
    bundle: true,
    minify: true,
    metafile: true,
    target: TARGET,
    outdir: assets,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    alias: {
      "boardwalk-core": join(staging, "page.js"),
      "boardwalk-core-wasm": join(staging, "page_bg.wasm"),
      "boardwalk-solver": join(root, "target/solver-bindings/solver.js"),
      "boardwalk-solver-wasm": join(root, "target/solver-bindings/solver_bg.wasm"),
    },
    loader: { ".wasm": "file" },
    plugins: [...plugins, library, zipAtOnce],
    define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
    // The generated module's default address for the wasm is never used.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
}

/**
 * @param {import("esbuild").BuildResult} result
 * @param {string} ending
 */
function inMemory(result, ending) {
  return (
    result.outputFiles?.find((file) => file.path.endsWith(ending))?.text ??
    fail(`No ${ending} output.`)
  );
}

/**
 * @param {string | Buffer} text
 * @param {"hex" | "base64"} encoding
 */
function digest(text, encoding) {
  return createHash("sha256").update(text).digest(encoding);
}

/** @param {string} text an inline script or style sheet */
function allow(text) {
  return `'sha256-${digest(text, "base64")}'`;
}

const startUp = inMemory(
  await bundle("www/wording/startUp.ts", { write: false, format: "esm" }),
  ".js",
);
const { wordedIn } = await import(`data:text/javascript,${encodeURIComponent(startUp)}`);

/** Writes each language's parts, and gives what the page and boot.ts have to know of them. */
async function writeLanguages() {
  const isFirst = await saidFirst();
  const written = languages().map(async (code) => {
    const own = await partsOf(code, isFirst);
    const { site, refusals } = wordedIn(code, aboutOf(code), Object.values(own));
    const write = (/** @type {[string, unknown]} */ [name, part]) => [
      name,
      // In the single file the text stands in an element, which a `<` could end.
      writeAsset(`${code}-${name}.json`, JSON.stringify(part).replaceAll("<", "\\u003c")),
    ];
    const files = Object.fromEntries(Object.entries(own).map(write));
    return { code, site, refusals, about: { ...aboutOf(code), files } };
  });
  return Promise.all(written);
}

const spoken = await writeLanguages();
const site = spoken.find(({ code }) => code === "en")?.site;
const LANGUAGES = Object.fromEntries(spoken.map(({ code, about }) => [code, about]));
const START_UP = Object.fromEntries(spoken.map(({ code, refusals }) => [code, refusals]));
/** @type {string[]} */
const languageFiles = spoken.flatMap(({ about }) => Object.values(about.files));

// Internet Explorer 11 has `const` and `let`, which esbuild cannot rewrite.
const boot = inMemory(
  await bundle(
    "www/boot.ts",
    { write: false, format: "iife", target: "es5", supported: { "const-and-let": true } },
    { START_UP },
  ),
  ".js",
);

/**
 * `unsafe-eval` and the nonce are for older Safari: www/core/policy.ts withdraws them elsewhere.
 * @param {{ script: string, style: string, connect: string, worker: string, files?: string }} allowed
 * @param {string[]} tags
 */
function page(allowed, tags) {
  const policy = [
    "default-src 'none'",
    `script-src ${allowed.script} ${allow(boot)} 'wasm-unsafe-eval' 'unsafe-eval'`,
    `style-src ${allowed.style} 'nonce-editor'`,
    `connect-src ${allowed.connect}`,
    `worker-src ${allowed.worker}`,
    // Safari 15.4 does not know `worker-src`, and goes by this.
    `child-src ${allowed.worker}`,
    "frame-src 'none'",
    `img-src data: blob: ${allowed.files ?? ""}`.trim(),
    `manifest-src ${allowed.files ?? "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`,
    `<script>${boot}</script>`,
    ...tags,
  ];
  return template.replace("</head>", () => `${head.join("\n")}\n</head>`);
}

const worker = inMemory(
  await bundle("www/workers/solver.ts", { write: false, format: "iife" }),
  ".js",
);

const style = inMemory(await bundle("www/styles/index.css", { write: false }), ".css");

/**
 * Whether a first screen can say a message: its id is then in that screen's script or wasm.
 * @returns {Promise<(id: string) => boolean>}
 */
async function saidFirst() {
  const [plugins, constants] = [[withoutParts], { SINGLE_FILE: false }];
  const { outputFiles = [] } = await bundle(
    FIRST,
    { write: false, format: "esm", plugins },
    constants,
  );
  const scripts = outputFiles.filter(({ path }) => path.endsWith(".js"));
  const wasm = readFileSync(join(staging, "page_bg.wasm"));
  return (id) => wasm.includes(id) || scripts.some(({ text }) => text.includes(`"${id}"`));
}

/**
 * @param {string} name
 * @param {string} text
 */
function writeAsset(name, text) {
  const path = url(name.replace(".", `-${digest(text, "hex").slice(0, 8)}.`));
  mkdirSync(assets, { recursive: true });
  writeFileSync(join(staging, path), text);
  return path;
}

async function writeSite() {
  const constants = { SINGLE_FILE: false, WORKER: writeAsset("solver.js", worker), LANGUAGES };
  const plugins = [parts];
  const { metafile } = await bundle(MAIN, { format: "esm", splitting: true, plugins }, constants);

  const outputs = metafile?.outputs ?? {};
  const main = Object.keys(outputs).find((path) => outputs[path]?.entryPoint === MAIN) ?? "";
  const shared = outputs[main]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  const wasm = Object.keys(outputs).find((path) => /page_bg.*wasm$/.test(path));
  const html = page(
    { script: "'self'", style: "'self'", connect: "'self'", worker: "'self'", files: "'self'" },
    [
      ...writeInstallable(staging, site, process.env.BOARDWALK_URL ?? ""),
      `<link rel="stylesheet" href="${writeAsset("main.css", style)}">`,
      `<link rel="preload" as="fetch" crossorigin href="${url(wasm)}">`,
      ...shared.map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
      `<script type="module" src="${url(main)}"></script>`,
    ],
  );
  writeFileSync(join(staging, "index.html"), html);

  const licences = notices(Object.keys(metafile?.inputs ?? {}));
  writeFileSync(join(staging, "notices.txt"), licences);
  return licences;
}

/** @param {string} licences */
async function writeSingleFile(licences) {
  const result = await bundle(
    MAIN,
    { write: false, format: "iife", loader: { ".wasm": "dataurl" } },
    { SINGLE_FILE: true, WORKER: worker, LANGUAGES },
  );
  const script = inMemory(result, ".js");
  const catalogues = languageFiles.map((path) => {
    const text = readFileSync(join(staging, path), "utf8");
    return `<script type="application/json" id="${path}">${text}</script>`;
  });
  const html = page(
    { script: allow(script), style: allow(style), connect: "data:", worker: "blob:" },
    [`<style>${style}</style>`, ...catalogues, `<script type="module">${script}</script>`],
  );
  const whole = `${html}\n<!--\n${licences.replaceAll("-->", "- ->")}-->\n`;
  writeFileSync(join(staging, "boardwalk.html"), whole);
  writeFileSync(join(staging, PARTS), JSON.stringify(inParts(whole)));
}

/**
 * The single file in the parts that www/workers/single.ts joins: each wasm, and each part of a
 * language, gives way to its address.
 * @param {string} whole
 */
function inParts(whole) {
  const modules = readdirSync(assets).filter((name) => name.endsWith(".wasm"));
  const names = new Map(modules.map((name) => [readFileSync(join(assets, name), "base64"), name]));
  return whole
    .split(/(?<=data:application\/wasm;base64,)([^"'`]+)/)
    .flatMap((part) => part.split(/(?<=id="assets\/[\w-]+\.json">)([^<]+)/))
    .map((part, at, all) => {
      const text = all[at - 1]?.slice(-100).match(/id="(assets\/[\w-]+\.json)">$/)?.[1];
      return text ? { text } : names.has(part) ? { file: url(names.get(part)) } : part;
    });
}

async function writeServiceWorker() {
  const all = ["./", "notices.txt", ...GUIDE, PARTS, ...INSTALLED, ...readdirSync(assets).map(url)];
  const FILES = all.filter((file) => !languageFiles.includes(file));
  const VERSION = digest(
    ["index.html", ...GUIDE].map((file) => readFileSync(join(staging, file), "utf8")).join() + all,
    "hex",
  ).slice(0, 16);
  await bundle(
    "www/workers/offline.ts",
    { outdir: staging, entryNames: "[name]", format: "iife" },
    { FILES, LANGUAGE_FILES: languageFiles, VERSION },
  );
}

await writeSingleFile(await writeSite());
await writeManual(
  staging,
  inMemory(await bundle("www/styles/manual.css", { write: false }), ".css"),
);
await writeServiceWorker();
for (const name of readdirSync(staging).filter((name) => /^page.*\.(js|ts|wasm)$/.test(name))) {
  rmSync(join(staging, name));
}
