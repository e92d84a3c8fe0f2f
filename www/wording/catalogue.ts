// Words messages from a Fluent catalogue. In English it agrees with src/message/english.rs.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { SpelledArgument } from "boardwalk-core";

export type Arguments = Record<string, SpelledArgument | Date>;

/** A part of a language, as scripts/lib/catalogues.js writes it. */
export interface Part {
  messages?: string;
  /** The texts of the built-in lessons and programs, each under its English. */
  lessons?: Record<string, string>;
  notes?: Record<string, string>;
}

export class Catalogue {
  readonly direction: Language["direction"];
  readonly tag: string;
  readonly numbers: Intl.NumberFormat;
  private readonly lists: Intl.ListFormat;
  private readonly bundle: FluentBundle;
  private readonly parts: Part[] = [];
  private readonly lessons = new Map<string, string>();

  constructor(
    readonly code: string,
    { tag, direction }: Language,
  ) {
    [this.tag, this.direction] = [tag, direction];
    this.numbers = new Intl.NumberFormat(tag);
    this.lists = new Intl.ListFormat(tag);
    // Isolating marks end up in copied text, so they are only used where `4,4` or `6×8` would turn round.
    this.bundle = new FluentBundle(tag, { useIsolating: direction === "rtl" });
  }

  add(part: Part): void {
    if (this.parts.includes(part)) return;
    this.parts.push(part);
    this.bundle.addResource(new FluentResource(part.messages ?? ""));
    for (const [english, own] of Object.entries(part.lessons ?? {})) this.lessons.set(english, own);
  }

  translated(english: string): string {
    return this.lessons.get(english) ?? english;
  }

  /** A list, in which each item keeps its own direction. */
  listed(items: string[]): string {
    // Where the decimal mark is a comma, `0,5, 5,0` would be read as two fractions.
    const hasComma = this.numbers.format(0.5).includes(",");
    const shown = items.map((item) => (hasComma && /^\d+,\d+$/.test(item) ? `(${item})` : item));
    const isolated = (item: string): string => `\u2068${item}\u2069`;
    return this.lists.format(this.direction === "rtl" ? shown.map(isolated) : shown);
  }

  /** A mistake costs one sentence and not the screen. scripts/wording.js finds it beforehand. */
  word(id: string, given: Arguments): string {
    const pattern = this.bundle.getMessage(id)?.value;
    if (typeof pattern === "string") return pattern;
    const errors = pattern ? [] : [new Error("There is no such message.")];
    const values = Object.entries(given).map(([name, argument]) => [name, this.value(argument)]);
    const text = this.bundle.formatPattern(pattern ?? id, Object.fromEntries(values), errors);
    for (const error of errors) console.error(id, error);
    return text;
  }

  private value(argument: SpelledArgument | Date): FluentVariable {
    return typeof argument === "number" || argument instanceof Date
      ? argument
      : this.text(argument);
  }

  /** A huge number goes in as a text, and so takes a selector's default: in English, the plural. */
  private text(argument: SpelledArgument): string {
    if (typeof argument === "string") return argument;
    if (typeof argument === "number") return this.numbers.format(argument);
    if (Array.isArray(argument)) return this.listed(argument.map((item) => this.text(item)));
    if ("digits" in argument) return this.numbers.format(BigInt(argument.digits));
    return this.word(argument.id, argument.arguments);
  }
}
