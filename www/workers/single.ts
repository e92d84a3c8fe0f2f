// Puts the single file together from what is stored for use offline. Most of it is the two wasm
// modules and the languages, which are stored by themselves, so only the text round them is stored for it.

/** Text, or the address of a `file` that goes there in base64, or of a `text` that may be missing. */
type Part = string | { file: string } | { text: string };

function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function singleFile(
  find: (address: string) => Promise<Response | undefined>,
): Promise<Response> {
  async function stored(address: string): Promise<Response> {
    const response = await find(address);
    if (!response) throw new Error(`${address} is not stored.`);
    return response;
  }
  const parts: Part[] = await (await stored("boardwalk.parts.json")).json();
  const texts = parts.map(async (part) => {
    if (typeof part === "string") return part;
    if ("text" in part) return (await find(part.text))?.text() ?? "";
    return base64(await (await stored(part.file)).blob());
  });
  return new Response(new Blob(await Promise.all(texts), { type: "text/html" }));
}
