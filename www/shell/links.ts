// Links for other people, who cannot reach an address that only exists on this computer.

import { LONGEST_LINK } from "../state/address";
import { getState, type State } from "../state/store";
import { catalogue } from "../wording";

/** A web address without its fragment, if `text` is one. */
export function webAddress(text: string): string | undefined {
  const typed = text.trim().replace(/#.*/s, "");
  const address = typed.includes("://") ? typed : `https://${typed}`;
  if (!/^https?:\/\/[^\s/]+(\/\S*)?$/i.test(address)) return undefined;
  try {
    return new URL(address).href;
  } catch {
    return undefined;
  }
}

export function isLocal(): boolean {
  const loopback = /^(.*\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$|^0\.0\.0\.0$/;
  return location.protocol === "file:" || loopback.test(location.hostname);
}

export interface Link {
  /** Unset when it would be too long to rely on. */
  url: string | undefined;
  /** Whether it works only on this computer. */
  local: boolean;
}

/** Until a teacher says otherwise, a class gets the teacher's language, unless that is English. */
export function linkLanguage({ settings }: State = getState()): string {
  return settings.linkLanguage ?? (catalogue.code === "en" ? "" : catalogue.code);
}

export function linkTo(code: string, language = ""): Link {
  const published = isLocal()
    ? (webAddress(getState().settings.address) ?? webAddress(PUBLIC_ADDRESS))
    : undefined;
  const page = new URL(published ?? location.href.replace(/[?#].*/, ""));
  if (language) page.searchParams.set("lang", language);
  const url = `${page}#${code}`;
  return { url: url.length <= LONGEST_LINK ? url : undefined, local: isLocal() && !published };
}

/** A link to this computer would be of no use to anyone else, but the code alone is. */
export function linkOrCode(code: string, language?: string): string {
  const { url, local } = linkTo(code, language);
  return url && !local ? url : code;
}
