// Finding and running programs, the same way on every platform.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} message */
export function say(message) {
  console.log(`\n> ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * The full path of the first of `names` that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn([program = "", ...args], options) {
  // Windows runs batch files, such as npm's, only through its shell.
  const shell = /\.(cmd|bat)$/.test(which(program) ?? "");
  const settings = { cwd: root, shell, maxBuffer: 1 << 28, ...options };
  if (!shell) return spawnSync(program, args, settings);
  // Node hands a shell its words unquoted. The program stays bare: quoted, a batch file that is
  // found on PATH mistakes which folder it is in.
  return spawnSync([program, ...args.map((word) => `"${word}"`)].join(" "), settings);
}

/**
 * Runs a command in view, and says whether it succeeded.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, options) {
  return spawn(command, { stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a command in view, and stops the script if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`Failed: ${command.join(" ")}`);
}

/**
 * What a command prints, or nothing if it fails or is missing.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string | undefined}
 */
export function output(command, options) {
  const result = spawn(command, { encoding: "utf8", ...options });
  return result.status === 0 ? String(result.stdout).trim() : undefined;
}
