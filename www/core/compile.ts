// Fetching and compiling wasm.

/** The wasm did not arrive. Any other failure is the browser's, and not the connection's. */
export class LoadError extends Error {}

export async function compile(address: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(SINGLE_FILE ? address : new URL(address, import.meta.url));
    if (!response.ok) throw new LoadError(`${response.status} from ${response.url}`);
    // Streaming needs the right media type, which not every static host sends.
    return await (response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (thrown) {
    // This is how a connection fails, before the answer or in the middle of it.
    throw thrown instanceof TypeError ? new LoadError(thrown.message) : thrown;
  }
}
