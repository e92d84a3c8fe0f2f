// Which language the reader wants. boot.ts uses it too, so it keeps to what old browsers have.

import { read } from "../state/storage";

/** The `<meta>` in which a package's page names its language. */
export const PACKAGED_LANGUAGE = "boardwalk-language";

function among(known: string[], tags: (string | null | undefined)[]): string[] {
  const codes = tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0] as string);
  return codes.concat("en", known).filter((code) => known.indexOf(code) >= 0);
}

/** The `known` codes, from the best that the browser or a package asks for. */
export function automatic(known: string[]): string[] {
  const packaged = document.querySelector(`[name=${PACKAGED_LANGUAGE}]`)?.getAttribute("content");
  return among(known, [packaged].concat(navigator.languages ?? navigator.language));
}

export function inAddress(): string | undefined {
  return /[?&]lang=([\w-]*)/.exec(location.search)?.[1];
}

/** The `known` codes from best to worst: the address's, the one in Settings, and then the rest. */
export function preferred(known: string[]): string[] {
  const saved = read<{ language?: string }>("settings")?.language;
  return among(known, [inAddress(), saved].concat(automatic(known)));
}
