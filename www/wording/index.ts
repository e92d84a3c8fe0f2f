// All that the page and the core say, worded from www/locales/.
//
// Nothing is worded while a module loads, so the catalogue can give way to another language's.

import type { Size, Spelled } from "boardwalk-core";
import type { Arguments, Catalogue } from "./catalogue";

/** The language in use. */
export let catalogue: Catalogue;

export function setCatalogue(next: Catalogue): void {
  catalogue = next;
}

/**
 * Words one of the page's messages. The id and the arguments' names are written out, so that
 * scripts/wording.js can check them. A number is grouped and can choose a plural; one that only
 * labels something, such as a line's, is given as a string.
 */
export function t(id: string, given: Arguments = {}): string {
  return catalogue.word(id, given);
}

/** A message from the core, or one that is worded already. */
export type Wording = Spelled | string;

export function worded(message: Wording): string {
  return typeof message === "string" ? message : catalogue.word(message.id, message.arguments);
}

/** Whole sentences, one after another. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

/** Names, joined as the language joins a list. */
export function listed(names: string[]): string {
  return catalogue.listed(names);
}

/** A text without the marks that set its direction, for a file's name or a spreadsheet. */
export function unmarked(text: string): string {
  return text.replace(/[\u200e\u200f\u2066-\u2069]/g, "");
}

export function grouped(number: number): string {
  return catalogue.numbers.format(number);
}

export function sizeText([rows, columns]: Size): string {
  return t("size", { rows: `${rows}`, columns: `${columns}` });
}
