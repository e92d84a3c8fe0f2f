// Installs what a build needs and lacks. It prefers tools on PATH, then rustup and cargo, then
// conda-forge. What it installs goes in a cache outside the checkout, so other clones reuse it.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, fail, output, putFirstOnPath, root, run, say, which } from "./shell.js";

export const WASM = "wasm32-unknown-unknown";
const OLDEST_RUST = 95;
const CONDA_RUST = "1.96.0";
const TRUNK = "0.21.14";

export const cache =
  process.env.BOARDWALK_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "boardwalk");

/**
 * Makes sure of one tool: on PATH already, in the cache, or by the first installer that works.
 * @param {object} tool
 * @param {string} tool.name
 * @param {string} tool.folder its folder in the cache
 * @param {() => boolean} tool.works
 * @param {((folder: string) => boolean)[]} tool.installers
 * @returns {boolean}
 */
export function provide({ name, folder, works, installers }) {
  if (works()) return true;
  const home = join(cache, folder);
  // conda puts Windows programs under Library.
  for (const bin of ["bin", "Library/bin"]) putFirstOnPath(join(home, bin));
  if (works()) return true;
  say(`Installing ${name}. This is done once, and can take a few minutes.`);
  return installers.some((install) => install(home) && works());
}

/**
 * @param {...string} packages
 * @returns {(folder: string) => boolean}
 */
export function fromConda(...packages) {
  return (folder) => {
    const conda = ["micromamba", "mamba", "conda"].find((name) => which(name));
    if (!conda) return false;
    say(`Fetching ${packages.join(", ")} from conda-forge into ${folder}`);
    const channel = ["--override-channels", "-c", "conda-forge"];
    return attempt([conda, "create", "-y", "-q", "-p", folder, ...channel, ...packages]);
  };
}

/**
 * Tools are built unoptimised, which takes a fraction of the time.
 * @param {...string} args
 * @returns {(folder: string) => boolean}
 */
export function fromCargo(...args) {
  return (folder) => attempt(["cargo", "install", ...args, "--debug", "--root", folder]);
}

function rustWorks() {
  const minor = Number(output(["rustc", "--version"])?.match(/ 1\.(\d+)/)?.[1]);
  const library = output(["rustc", "--print", "target-libdir", "--target", WASM]);
  const linters = ["clippy", "fmt"].every((tool) => output(["cargo", tool, "--version"]));
  return minor >= OLDEST_RUST && existsSync(library ?? "") && linters;
}

function fromRustup() {
  if (!which("rustup")) return false;
  const added =
    attempt(["rustup", "target", "add", WASM]) &&
    attempt(["rustup", "component", "add", "clippy", "rustfmt"]);
  if (!added) say("rustup could not fetch it.");
  return added;
}

/** The wasm-bindgen command has to be of exactly the crate's version. */
function lockedBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  return (
    lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? fail("Cargo.lock is damaged.")
  );
}

/** Installs the npm packages, unless those of this very lock file are there already. */
export function setUpPackages() {
  const lock = readFileSync(join(root, "package-lock.json"), "utf8");
  const stamp = join(root, "node_modules", ".boardwalk-lock");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  say("Installing the npm packages");
  run(["npm", "ci", "--include=dev", "--ignore-scripts"]);
  writeFileSync(stamp, lock);
}

export function setUp() {
  const rust = provide({
    name: `Rust's ${WASM} target`,
    folder: `rust-${CONDA_RUST}`,
    works: rustWorks,
    installers: [fromRustup, fromConda(`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`)],
  });
  if (!rust) {
    fail(
      `Boardwalk needs Rust 1.${OLDEST_RUST} or later, with clippy, rustfmt and the ${WASM} target.\n` +
        "Install rustup (https://rustup.rs) and run `rustup update`, or install micromamba. Then try again.",
    );
  }

  // Any value asks for no colour, but Trunk refuses all except "true" and "false".
  if ("NO_COLOR" in process.env) process.env.NO_COLOR = String(Boolean(process.env.NO_COLOR));
  const trunk = provide({
    name: `Trunk ${TRUNK}`,
    folder: `trunk-${TRUNK}`,
    works: () => Number(output(["trunk", "--version"])?.match(/ 0\.(\d+)/)?.[1]) >= 21,
    installers: [fromConda(`trunk=${TRUNK}`), fromCargo(`trunk@${TRUNK}`, "--locked")],
  });
  if (!trunk) fail(`Install Trunk with \`cargo install trunk@${TRUNK} --locked\`, then try again.`);

  const version = lockedBindgen();
  const bindgen = provide({
    name: `wasm-bindgen ${version}`,
    folder: `wasm-bindgen-${version}`,
    works: () => output(["wasm-bindgen", "--version"])?.split(" ")[1] === version,
    installers: [fromCargo(`wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen")],
  });
  if (!bindgen) fail(`Run \`cargo install wasm-bindgen-cli@${version}\`, then try again.`);

  setUpPackages();
  putFirstOnPath(join(root, "node_modules", ".bin"));
}

/** Writes the static site to `dist/`. */
export function buildSite() {
  say("Building the site");
  run(["trunk", "build"]);
}
