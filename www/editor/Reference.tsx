// The whole language on one screen.

import type { Dialect, Topic } from "boardwalk-core";
import type { JSX } from "preact";
import { t } from "../wording";
import { inWords } from "../wording/programs";
import { meaningOf, type Vocabulary } from "./vocabulary";

/** How something is written, the word whose meaning it has, and its topic if it can be held back. */
type Row = [sample: string, word: string, topic?: Topic];

const MOVES: Record<Dialect, Row[]> = {
  walker: [
    ["FORWARD 2", "FORWARD"],
    ["BACKWARD 2", "BACKWARD"],
    ["TORIGHT 2", "TORIGHT"],
    ["TOLEFT 2", "TOLEFT"],
    ["REACH E4", "REACH", "reach"],
  ],
  jumper: [
    ["JUMP 3", "JUMP"],
    ["BACK", "BACK", "back"],
  ],
};

const STATEMENTS: Row[] = [
  ["REPEAT 4 TIMES … END", "REPEAT", "repeat"],
  ["WHILE test DO … END", "WHILE", "while"],
  ["FOR k := 0 TO 7 DO … END", "FOR", "for"],
  ["IF test THEN … ELSE … END", "IF", "if"],
  ["n := n + 1", "variable", "variable"],
  ["PROCEDURE name(a) … END", "PROCEDURE", "procedure"],
  ["RETURN n", "RETURN", "procedure"],
  ["PRINT n", "PRINT"],
];

const QUESTIONS: Record<Dialect, Row[]> = {
  walker: [
    ["FREE(FORWARD)", "FREE"],
    ["SEEN(FORWARD)", "SEEN"],
  ],
  jumper: [
    ["FREE(3)", "FREE"],
    ["SEEN(3)", "SEEN"],
    ["EXITS(3)", "EXITS", "exits"],
  ],
};

const VALUES: Row[] = [
  ["REMAINING", "REMAINING"],
  ["DONE", "DONE"],
  ["ROW COLUMN", "place"],
  ["ROWS COLUMNS", "size"],
  ["RANDOM(6)", "RANDOM", "random"],
  ["+ - * DIV MOD", "arithmetic"],
  ["= <> < <= > >=", "comparison"],
  ["NOT AND OR", "logic"],
  ["TRUE FALSE", "TRUE"],
];

function named(sample: string): string {
  return sample.replace("test", t("reference-test")).replace("name", t("reference-name"));
}

export function Reference({
  dialect,
  heldBack = [],
  language,
}: Vocabulary & { language: string }): JSX.Element {
  const terms = (rows: Row[]): JSX.Element => (
    <dl class="terms">
      {rows
        .filter(([, , topic]) => !topic || !heldBack.includes(topic))
        .map(([sample, word]) => [
          <dt key={sample}>
            <code>{inWords(named(sample), language)}</code>
          </dt>,
          <dd key={word}>{meaningOf(word, dialect)}</dd>,
        ])}
    </dl>
  );
  return (
    <div class="reference">
      {terms([...MOVES[dialect], ...STATEMENTS])}
      {terms([...QUESTIONS[dialect], ...VALUES])}
      <p class="muted">{t("reference-foot")}</p>
    </div>
  );
}
