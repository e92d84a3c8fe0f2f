// The Content-Security-Policy. As written in the page, it makes two allowances for older Safari.
// A second policy can only forbid more, so the page adds one without those that are not needed.

/** Without `adoptedStyleSheets` (Safari before 16.4), CodeMirror needs a `<style>` with this nonce. */
export const EDITOR_NONCE = "editor";

/** Safari 15 does not know `wasm-unsafe-eval`, which came in 16 along with `AbortSignal.timeout`. */
function wasmNeedsEval(): boolean {
  return navigator.vendor.startsWith("Apple") && !("timeout" in AbortSignal);
}

export function tightenPolicy(): void {
  const written = document.querySelector<HTMLMetaElement>("[http-equiv=Content-Security-Policy]");
  if (!written) return;
  let { content } = written;
  if (!wasmNeedsEval()) content = content.replace(" 'unsafe-eval'", "");
  if ("adoptedStyleSheets" in document) content = content.replace(` 'nonce-${EDITOR_NONCE}'`, "");
  const { httpEquiv } = written;
  document.head.append(Object.assign(document.createElement("meta"), { httpEquiv, content }));
}
