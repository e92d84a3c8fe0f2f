// Words messages from a Fluent catalogue. In English it agrees with src/message/english.rs.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { SpelledArgument } from "boardwalk-core";

export type Arguments = Record<string, SpelledArgument | Date>;

export class Catalogue {
  readonly numbers: Intl.NumberFormat;
  readonly lists: Intl.ListFormat;
  private readonly bundle: FluentBundle;

  constructor(locale: string, source: string) {
    this.numbers = new Intl.NumberFormat(locale);
    this.lists = new Intl.ListFormat(locale);
    // Isolating marks would end up in file names and in copied text.
    this.bundle = new FluentBundle(locale, { useIsolating: false });
    this.add(source);
  }

  add(source: string): void {
    this.bundle.addResource(new FluentResource(source));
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
    if (Array.isArray(argument)) return this.lists.format(argument.map((item) => this.text(item)));
    if ("digits" in argument) return this.numbers.format(BigInt(argument.digits));
    return this.word(argument.id, argument.arguments);
  }
}
