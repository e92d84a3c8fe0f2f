// Compiles each release's command line and library tests against today's library, so that a
// program written against a release keeps compiling.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, root, run, say } from "./lib/shell.js";

/** An archive of each release's programs, so that the check needs no git history. */
const RELEASES = join(root, "tests/data/releases");

/**
 * The tables of a Cargo.toml whose heading matches.
 * @param {string} manifest
 * @param {RegExp} heading
 */
function tables(manifest, heading) {
  return manifest
    .split(/^(?=\[)/m)
    .filter((table) => heading.test(table))
    .join("");
}

/**
 * Writes a package with the release's programs and dependencies, and today's library.
 * @param {string} name
 */
function unpack(name) {
  const folder = join(root, "target/promises", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The files keep the commit's date, so Cargo does not check them again without cause.
  copyFileSync(join(RELEASES, `${name}.tar.gz`), join(folder, "release.tar.gz"));
  run(["tar", "-xzf", "release.tar.gz"], { cwd: folder });
  const manifest = readFileSync(join(folder, "Cargo.toml"), "utf8");
  // Today's versions and profile let it share the dependencies that clippy has checked.
  copyFileSync(join(root, "Cargo.lock"), join(folder, "Cargo.lock"));
  const parts = [
    `[package]\nname = "release-${name}"\n${manifest.match(/^edition = .*/m)?.[0]}`,
    '[workspace]\n[dependencies.boardwalk]\npath = "../../.."',
    tables(manifest, /^\[(features|.*dependencies)\]/),
    tables(readFileSync(join(root, "Cargo.toml"), "utf8"), /^\[profile\.dev\]/),
  ];
  writeFileSync(join(folder, "Cargo.toml"), parts.join("\n"));
  return folder;
}

for (const name of readdirSync(RELEASES).map((file) => file.replace(".tar.gz", ""))) {
  say(`Compiling release ${name}'s programs against today's library`);
  const check = ["cargo", "check", "--bin", "boardwalk", "--test", "core"];
  if (!attempt([...check, "--target-dir", join(root, "target")], { cwd: unpack(name) })) {
    fail(`Release ${name}'s programs do not compile. Restore what they use.`);
  }
}
