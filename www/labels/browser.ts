// What the browser cannot do, and what to do instead.

import startUp from "../wording/startUp";

export const browser = {
  ...startUp,
  cannotCopy: "The browser would not let the page copy. Copy this text yourself.",
  cannotPrint:
    "The site that shows Boardwalk does not let it print. Open this address in a tab of its own, and print from there.",
  noWebAssembly:
    "Boardwalk needs WebAssembly, and this browser does not have it, or has it switched off. Try an up-to-date Firefox, Chrome, Edge or Safari.",
};
