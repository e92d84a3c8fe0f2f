// What scripts/bundle.js supplies.

/** The oldest browsers that the site works in. */
declare const FLOOR: Record<"safari" | "chrome" | "firefox", string>;
/** A language's about.json, and the addresses of its parts. */
interface Language {
  name: string;
  /** For `Intl`. */
  tag: string;
  direction: "ltr" | "rtl";
  modelTranslated: boolean;
  files: Record<"first" | "rest" | "notes", string>;
}
/** The languages, by their codes. */
declare const LANGUAGES: Record<string, Language>;
/** Where the site is published, or "" if the build was not told. */
declare const PUBLIC_ADDRESS: string;
/** Whether this is the build that holds everything in one HTML file. */
declare const SINGLE_FILE: boolean;
/** In boot.ts: the messages of wording/startUp.ts, worded in each language. */
declare const START_UP: Record<string, Record<"direction" | "cannotLoad" | "tooOld", string>>;
/** The solver worker: its source in the single file, and its address otherwise. */
declare const WORKER: string;

declare module "*-wasm" {
  const address: string;
  export default address;
}

declare module "boardwalk-library" {
  const library: import("boardwalk-solver").BuiltIn[];
  export default library;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
