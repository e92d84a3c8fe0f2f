// Builds the solver's half of the wasm, while Trunk builds the page's half.

import { join } from "node:path";
import { WASM } from "./lib/setup.js";
import { run } from "./lib/shell.js";

const features = ["--no-default-features", "--features", "solver"];
const library = ["--lib", "--crate-type", "cdylib"];
run(["cargo", "rustc", ...library, ...features, "--profile", "solver", "--target", WASM]);

const built = join(process.env.CARGO_TARGET_DIR ?? "target", WASM, "solver", "boardwalk.wasm");
const output = ["--out-dir", "target/solver-bindings", "--out-name", "solver"];
run(["wasm-bindgen", "--target", "web", ...output, built]);
