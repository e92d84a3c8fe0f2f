// What scripts/bundle.js supplies.

/** The oldest browsers that the site works in. */
declare const FLOOR: Record<"safari" | "chrome" | "firefox", string>;
/** Where the site is published, or "" if the build was not told. */
declare const PUBLIC_ADDRESS: string;
/** Whether this is the build that holds everything in one HTML file. */
declare const SINGLE_FILE: boolean;
/** In boot.ts: the messages of wording/startUp.ts, worded. */
declare const START_UP: Record<"cannotLoad" | "tooOld", string>;
/** The solver worker: its source in the single file, and its address otherwise. */
declare const WORKER: string;

declare module "*-wasm" {
  const address: string;
  export default address;
}

declare module "boardwalk-locale/*" {
  const catalogue: string;
  export default catalogue;
}

declare module "boardwalk-library" {
  const library: import("boardwalk-solver").BuiltIn[];
  export default library;
}

declare module "*.md" {
  const html: string;
  export default html;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
