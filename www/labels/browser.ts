// What the browser cannot do, and what to do instead.

export const browser = {
  cannotCopy: "The browser would not let the page copy. Select the text and copy it yourself.",
  cannotLoad:
    "A part of Boardwalk could not be loaded. Check the connection, then reload the page.",
  noWebAssembly:
    "Boardwalk needs WebAssembly, and this browser does not have it, or has it switched off. Try an up-to-date Firefox, Chrome, Edge or Safari.",
};
