// What `write-excel-file` imports from `fflate`, but with no worker. scripts/bundle.js swaps it in.

import { type Zippable, zipSync } from "fflate";

export { strToU8, zipSync } from "fflate";

export function zip(files: Zippable, done: (error: null, archive: Uint8Array) => void): void {
  done(null, zipSync(files));
}
