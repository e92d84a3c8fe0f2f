// Links for other people, who cannot reach an address that only exists on this computer.

import { LONGEST_LINK } from "../state/address";
import { getState } from "../state/store";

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

export function linkTo(code: string): Link {
  const published = isLocal()
    ? (webAddress(getState().settings.address) ?? webAddress(PUBLIC_ADDRESS))
    : undefined;
  const url = `${published ?? location.href.replace(/[?#].*/, "")}#${code}`;
  return { url: url.length <= LONGEST_LINK ? url : undefined, local: isLocal() && !published };
}

/** A link to this computer would be of no use to anyone else, but the code alone is. */
export function linkOrCode(code: string): string {
  const { url, local } = linkTo(code);
  return url && !local ? url : code;
}
