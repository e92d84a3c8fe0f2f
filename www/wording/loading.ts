// Fetching a language. It comes in parts, so that a first screen waits for only what it can say.

import { catalogue, setCatalogue } from ".";
import { Catalogue, type Part } from "./catalogue";

const fetched = new Map<string, Promise<Part>>();
/** The single file has every part at hand. */
let needsRest = SINGLE_FILE;

/** In the single file, each part is an element whose id is its address. */
async function partAt(address: string): Promise<Part> {
  if (SINGLE_FILE) return JSON.parse(document.getElementById(address)?.textContent ?? "");
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} from ${response.url}`);
  return response.json();
}

function load(code: string, part: "first" | "rest" | "notes"): Promise<Part> {
  const address = LANGUAGES[code]?.files[part] ?? "";
  const coming = fetched.get(address) ?? partAt(address);
  fetched.set(address, coming);
  coming.catch(() => fetched.delete(address));
  return coming;
}

/** A single file that was saved offline has only the languages that had been used. */
export function languages(): string[] {
  const isThere = (code: string): unknown =>
    !SINGLE_FILE || document.getElementById(LANGUAGES[code]?.files.first ?? "")?.textContent;
  return Object.keys(LANGUAGES).filter(isThere);
}

/** The catalogue of `code`, with as many parts as the one in use. */
export async function fetchCatalogue(code: string): Promise<Catalogue> {
  const parts = [await load(code, "first"), ...(needsRest ? [await load(code, "rest")] : [])];
  const fresh = new Catalogue(code, LANGUAGES[code] as Language);
  for (const part of parts) fresh.add(part);
  return fresh;
}

export function install(fresh: Catalogue): void {
  setCatalogue(fresh);
  Object.assign(document.documentElement, { lang: fresh.code, dir: fresh.direction });
}

/** Starts in the first of `codes` that can be had: offline, only those used before can. */
export async function startIn(codes: string[]): Promise<boolean> {
  for (const code of new Set(codes)) {
    const fresh = await fetchCatalogue(code).catch(() => undefined);
    if (!fresh) continue;
    install(fresh);
    return true;
  }
  return false;
}

/** Adds the messages that no first screen needs. scripts/lib/loading.js says who waits for them. */
export async function loadRest(): Promise<void> {
  needsRest = true;
  const inUse = catalogue;
  inUse.add(await load(inUse.code, "rest"));
}

/** The teacher's note on a built-in lesson, as HTML. */
export async function noteOn(lesson: string): Promise<string> {
  return (await load(catalogue.code, "notes")).notes?.[lesson] ?? "";
}
