// The features that a wasm module was compiled for, as its `target_features` section lists them.

/** MDN's name for each of LLVM's. */
const NAMES = new Map([
  ["atomics", "threads-and-atomics"],
  ["bulk-memory", "bulk-memory-operations"],
  ["bulk-memory-opt", "bulk-memory-operations"],
  ["call-indirect-overlong", "reference-types"],
  ["extended-const", "extended-constant-expressions"],
  ["multivalue", "multi-value"],
  ["mutable-globals", "api.Global"],
  ["nontrapping-fptoint", "non-trapping-float-to-int-conversions"],
  ["reference-types", "reference-types"],
  ["sign-ext", "sign-extension-operations"],
  ["simd128", "fixed-width-SIMD"],
  ["tail-call", "tail-calls"],
]);

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} place
 * @returns {import("./support.js").Use[]}
 */
export function usesInWasm(bytes, place) {
  const [section] = WebAssembly.Module.customSections(
    new WebAssembly.Module(bytes),
    "target_features",
  );
  if (!section) throw new Error(`${place} does not list its features.`);
  // A count comes first. Each name then follows a plus sign and a byte of length.
  const listed = Buffer.from(section)
    .toString("latin1", 1)
    .matchAll(/\+.([a-z\d-]+)/gs);
  return [...listed].map(([, name = ""]) => {
    if (!NAMES.has(name)) throw new Error(`${place} uses ${name}, which this check does not know.`);
    return { feature: `webassembly.${NAMES.get(name)}`, place };
  });
}
