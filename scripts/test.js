// `npm test`: sets up, and runs every check.

import { setUpChromium, setUpOtherBrowsers, setUpReaders } from "./lib/browsers.js";
import { buildSite, setUp, WASM } from "./lib/setup.js";
import { run, say } from "./lib/shell.js";

/** @param {string} command */
function check(command) {
  say(command);
  run(command.split(" "));
}

setUp();
await setUpChromium();
setUpOtherBrowsers();
setUpReaders();

check("cargo fmt --check");
check("biome ci --error-on-warnings");
check("node scripts/ruff.js");
check("node scripts/wording.js");
check("pyright -p benches/peers");
check("cargo clippy --locked --all-targets -- -D warnings");
check(
  `cargo clippy --locked --lib --tests --no-default-features --features page,solver --target ${WASM} -- -D warnings`,
);
// The page's types are generated from Rust, so the build comes before the type check.
buildSite();
check("tsc -p www");
check("tsc -p www/workers");
check("tsc -p scripts");
check("node scripts/floor.js");
check("node --test tests/scripts/floor.test.js tests/scripts/windows.test.js");
check("node --test tests/scripts/wording.test.js");
check("node scripts/promises.js");
check("cargo test --locked");
// Some browser tests run the command, and have no time to wait for it to be built.
check("cargo build --locked");
check("playwright test -c tests/browser");
say("Every check passed.");
