// Compiles each release's command line and library tests against today's library, so that a
// program written against a release keeps compiling.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, output, root, run, say } from "./lib/shell.js";

const RELEASES = [{ name: "1", commit: "1e910fe4326325520df33e81bfc1c721d82b1991" }];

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
 * @param {{ name: string, commit: string }} release
 */
function unpack({ name, commit }) {
  const manifest = output(["git", "show", `${commit}:Cargo.toml`]);
  if (manifest === undefined) {
    fail(
      `Release ${name} (commit ${commit}) is not in this checkout's history.\n` +
        "Use a git clone. In a shallow one, run `git fetch --unshallow`; on GitHub, check out with `fetch-depth: 0`.",
    );
  }
  const folder = join(root, "target/promises", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The files keep the commit's date, so Cargo does not check them again without cause.
  run(["git", "archive", "-o", join(folder, "release.tar"), commit, "src/bin", "tests/core"]);
  run(["tar", "-xf", "release.tar"], { cwd: folder });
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

for (const release of RELEASES) {
  say(`Compiling release ${release.name}'s programs against today's library`);
  const check = ["cargo", "check", "--bin", "boardwalk", "--test", "core"];
  if (!attempt([...check, "--target-dir", join(root, "target")], { cwd: unpack(release) })) {
    fail(`Release ${release.name}'s programs do not compile. Restore what they use.`);
  }
}
