// The solvers in Chromium: against their own yardsticks, and against the native build.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { WASM } from "../../scripts/lib/setup.js";
import { fail, output, root, run } from "../../scripts/lib/shell.js";
import { atMost, heading } from "./table.js";

const folder = join(root, "target/probe");
/** The knight's benchmark leaves CP-SAT's time here. */
export const peerTime = join(root, "target/tmp/cp-sat-seconds");

const ROUNDS = 4;

/**
 * @param {Record<string, number>} best
 * @param {string} times as JSON
 */
function keepBest(best, times) {
  for (const [work, time] of Object.entries(JSON.parse(times)))
    best[work] = Math.min(best[work] ?? time, time);
}

function build() {
  const probe = ["cargo", "build", "--example", "probe"];
  run([...probe, "--release"]);
  run([...probe, "--no-default-features", "--profile", "solver", "--target", WASM]);
  run([
    "wasm-bindgen",
    "--target",
    "web",
    "--out-dir",
    folder,
    `target/${WASM}/solver/examples/probe.wasm`,
  ]);
  cpSync(join(root, "target/solver-bindings"), folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>Probe</title>");
}

/**
 * The bytes of wasm memory that the site's own solver ends up with, for each square.
 * @param {import("@playwright/test").Page} page
 * @param {object} puzzle
 * @param {object} [edit]
 */
async function bytesASquare(page, puzzle, edit) {
  await page.reload();
  return page.evaluate(
    async ({ module, puzzle, edit }) => {
      const solver = await import(module);
      const { memory } = await solver.default();
      const small = JSON.parse(puzzle, (key, value) =>
        key === "bits" ? new Uint8Array(1) : value,
      );
      const large = solver.edit(small, { resize: [4096, 4096] });
      const { tone } = solver.solve(edit ? solver.edit(large, edit) : large, "chess");
      return tone === "yes" ? memory.buffer.byteLength / 4096 ** 2 : Number.NaN;
    },
    { module: "./solver.js", puzzle: JSON.stringify(puzzle), edit },
  );
}

/** @param {import("@playwright/test").Browser} browser */
export async function measureSolvers(browser) {
  build();
  const [site, page] = [await serve(folder), await browser.newPage()];
  await page.goto(site.url);
  const measure = async (/** @type {string} */ module) => {
    const probe = await import(module);
    await probe.default();
    return probe.measure();
  };
  /** @type {Record<string, number>} */
  const native = {};
  /** @type {Record<string, number>} */
  const wasm = {};
  // The two take turns, so that a busy spell does not fall on one alone.
  for (let round = 0; round < ROUNDS; round++) {
    keepBest(
      native,
      output([join(root, "target/release/examples/probe")]) ?? fail("The probe failed."),
    );
    keepBest(wasm, await page.evaluate(measure, "./probe.js"));
  }
  const ms = (/** @type {string} */ work) => wasm[work] ?? Number.NaN;

  heading();
  const tour = ms("tour of 1000×1000");
  atMost(
    "1000×1000 built and checked, against the checker",
    tour / ms("checking that tour"),
    "×",
    5,
  );
  atMost(
    "4096×4096, time a square against 1000×1000",
    ms("tour of 4096×4096") / tour / 4.096 ** 2,
    "×",
    2,
  );
  atMost("Slowest board with holes", ms("slowest board with holes"), " ms", 1000);
  if (existsSync(peerTime)) {
    const share = ms("boards with holes") / (1000 * Number(readFileSync(peerTime, "utf8")));
    atMost("Boards with holes in all, against native CP-SAT", share, "×", 0.1);
  }
  atMost(
    "`backtrack` from 0,0, against the plain version",
    ms("backtrack") / ms("plain backtrack"),
    "×",
    1,
  );
  const yardstick = (ms("plain backtrack") * 250e6) / 27_241_112;
  for (const board of ["6×6 open", "6×8 closed"]) {
    atMost(
      `Counting ${board}, against 250 million plain placements`,
      ms(`counting ${board}`) / yardstick,
      "×",
      5,
    );
  }
  const grid = { size: [1, 1], bits: 0 };
  const unprogrammed = { program: "", runsProgram: false, seed: 1 };
  const knight = {
    knight: { board: grid, start: [0, 0], finish: "anywhere", method: "auto", ...unprogrammed },
  };
  atMost(
    "Knight, 4096×4096, all wasm memory",
    await bytesASquare(page, knight),
    " bytes a square",
    16,
  );
  const merge = await bytesASquare(
    page,
    { merge: { grid, method: "auto" } },
    { fill: { seed: 1, density: 0.97 } },
  );
  atMost("Merge, 4096×4096, 97% black, all wasm memory", merge, " bytes a square", 24);

  heading();
  for (const [work, time] of Object.entries(native).filter(
    ([work]) => !/^(plain|slowest)/.test(work),
  )) {
    const times = `${Math.round(ms(work))} ms against ${Math.round(time)} ms`;
    atMost(`Wasm against native: ${work}`, ms(work) / time, "×", 1.5, times);
  }
  site.close();
}
