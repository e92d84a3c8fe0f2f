// `npm run package`: writes the packages to release/, then installs each outside the checkout and
// has it do its main job.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { setUpChromium } from "./lib/browsers.js";
import { buildSite, setUp } from "./lib/setup.js";
import { output, root, run, say } from "./lib/shell.js";

setUp();
await setUpChromium();
buildSite();
const { chromium } = await import("@playwright/test");
const { unzipSync, zipSync } = await import("fflate");
const { chromiumOptions, serve } = await import("./lib/serve.js");

const version = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m)?.[1];
const [dist, release] = [join(root, "dist"), join(root, "release")];
const [zip, crate] = [`boardwalk-site-${version}.zip`, `boardwalk-${version}.crate`];
const outside = mkdtempSync(join(tmpdir(), "boardwalk-"));
process.on("exit", () => rmSync(outside, { recursive: true, force: true }));

function pack() {
  say("Packing");
  rmSync(release, { recursive: true, force: true });
  mkdirSync(release);
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(dist, name)).isFile())
    .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(dist, name))]);
  writeFileSync(join(release, zip), zipSync(Object.fromEntries(files)));
  cpSync(join(dist, "boardwalk.html"), join(release, "boardwalk.html"));
  // Installing it below builds it, which is all that verifying would do.
  run(["cargo", "package", "--locked", "--no-verify", "--target-dir", "target"]);
  cpSync(join(root, "target/package", crate), join(release, crate));
}

async function trySite() {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(release, zip))))) {
    mkdirSync(dirname(join(outside, "site", name)), { recursive: true });
    writeFileSync(join(outside, "site", name), bytes);
  }
  const single = join(outside, "boardwalk.html");
  cpSync(join(release, "boardwalk.html"), single);
  const [site, browser] = [
    await serve(join(outside, "site")),
    await chromium.launch(chromiumOptions()),
  ];
  for (const address of [site.url, pathToFileURL(single).href]) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByRole("tab", { name: "Knight" }).click();
    await page.getByRole("button", { name: "Solve" }).click();
    await page.getByRole("button", { name: "The tour as tables" }).click();
    await page.getByText("1 10 23 64 7 4 13 18").waitFor();
    say(`${address} finds the textbook's tour.`);
  }
  await browser.close();
  site.close();
}

/**
 * @param {string} name
 * @param {string[]} source
 */
function tryCommand(name, source) {
  const home = join(outside, name);
  run(
    [
      "cargo",
      "install",
      "--locked",
      "--root",
      home,
      "--target-dir",
      join(outside, "build"),
      ...source,
    ],
    { cwd: outside },
  );
  const command = join(home, "bin", "boardwalk");
  const answer = output([command, "merge", "solve", "--json"], {
    cwd: outside,
    input: "010\n101\n000\n",
  });
  assert.equal(JSON.parse(answer ?? "").moves.length, 2);
  assert.match(output([command, "--help"]) ?? "", /Examples/);
  say(`The command installed from ${name} solves the 3×3 grid.`);
}

pack();
await trySite();
run(["tar", "-xzf", join(release, crate), "-C", outside]);
tryCommand("the-crate", ["--path", join(outside, `boardwalk-${version}`)]);
tryCommand("git", ["--git", pathToFileURL(root).href, "boardwalk"]);
say(`Every package works: ${readdirSync(release).join(", ")}`);
