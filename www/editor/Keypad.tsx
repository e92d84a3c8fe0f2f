// The buttons that build a program. With a mouse there are only the moves; a finger gets them all.

import {
  mdiArrowDownBold,
  mdiArrowLeftBold,
  mdiArrowRightBold,
  mdiArrowUpBold,
  mdiBackspaceOutline,
  mdiChevronDown,
  mdiChevronUp,
  mdiDotsHorizontal,
  mdiMinus,
  mdiPlus,
} from "@mdi/js";
import { type Dialect, namesAt, type Tap, type Topic, tapped } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { Button, Icon, IconButton } from "../ui/controls";
import { Menu } from "../ui/overlays";
import { t } from "../wording";
import { inWords } from "../wording/programs";
import type { Vocabulary } from "./vocabulary";

/** A line to add, and its topic if it can be held back. */
type Line = [text: string, topic?: Topic];

const ARROWS: Record<string, string> = {
  FORWARD: mdiArrowUpBold,
  BACKWARD: mdiArrowDownBold,
  TOLEFT: mdiArrowLeftBold,
  TORIGHT: mdiArrowRightBold,
};

const MOVES: Record<Dialect, Line[]> = {
  walker: [...Object.keys(ARROWS).map((way): Line => [`${way} 1;`]), ["REACH A1;", "reach"]],
  jumper: [["JUMP 7;"], ["BACK;", "back"]],
};

interface KeypadProps extends Vocabulary {
  /** Whose words the keys show and write. */
  language: string;
  /** The program before the cursor and after it. */
  around: () => [string, string];
  /** A line to add has the English words. */
  onTap: (tap: Tap) => void;
  /** Moves the cursor's line down by this many lines. */
  onShift: (by: -1 | 1) => void;
  onType: () => void;
  /** The number on the cursor's line. */
  count: number | undefined;
  isWaitingForSquare: boolean;
  children: ComponentChildren;
}

function tests({ dialect, around }: KeypadProps): string[] {
  const { counters } = namesAt(...around(), dialect);
  const ways = dialect === "walker" ? Object.keys(ARROWS) : [...counters, "7"];
  const asked = ["FREE", "SEEN"].flatMap((question) => ways.map((way) => `${question}(${way})`));
  return ["DONE", ...asked].flatMap((test) => [test, `NOT ${test}`]);
}

function rarerLines({ dialect, around }: KeypadProps): Line[] {
  const { procedures, counters, variables } = namesAt(...around(), dialect);
  const unused = (names: string[]): string | undefined =>
    names.find(
      (name) =>
        !around()
          .join("")
          .toLowerCase()
          .split(/[^\p{L}\d_]+/u)
          .includes(name),
    );
  const stem = t("keypad-new-procedure");
  const name = unused(Array.from({ length: 99 }, (_, index) => `${stem}${index + 1}`));
  const counter = ["k", "m", "n"].find((free) => !counters.includes(free));
  const moves = dialect === "walker" ? Object.keys(ARROWS) : ["JUMP"];
  const lines: (Line | false | undefined | "")[] = [
    !!tapped(...around(), dialect, { add: "ELSE" }) && ["ELSE", "if"],
    counter && [`FOR ${counter} := ${dialect === "walker" ? "1 TO 4" : "0 TO 7"} DO`, "for"],
    ...[...counters, ...variables].flatMap((by) => moves.map((move): Line => [`${move} ${by};`])),
    name && [`PROCEDURE ${name}()`, "procedure"],
    ...procedures.map((called): Line => [called]),
    procedures.length > 0 && ["RETURN;"],
  ];
  return lines.filter((line) => !!line);
}

export function Keypad(props: KeypadProps): JSX.Element {
  const { dialect, heldBack, onTap, onShift, onType, count, isWaitingForSquare, children } = props;
  const isOffered = ([, topic]: Line): boolean => !topic || !heldBack?.includes(topic);

  function key([text]: Line): JSX.Element {
    const word = text.replace(/[ ;].*/, "");
    const [arrow, label] = [ARROWS[word], inWords(word, props.language)];
    return (
      <button
        key={word}
        type="button"
        class={arrow ? "quiet arrow" : "quiet"}
        aria-label={label}
        data-waiting={word === "REACH" && isWaitingForSquare}
        onClick={() => onTap({ add: text })}
      >
        {arrow && <Icon path={arrow} />}
        <span>{label}</span>
      </button>
    );
  }

  const choices = (lines: [label: string, line: string][], close: () => void): JSX.Element => (
    <div class="pairs code">
      {lines.map(([label, line]) => (
        <Button
          key={label}
          onClick={() => {
            close();
            onTap({ add: line });
          }}
        >
          {inWords(label, props.language)}
        </Button>
      ))}
    </div>
  );
  const testing = (word: string, last: string, topic: Topic): JSX.Element | false =>
    isOffered([word, topic]) && (
      <Menu asKey label={inWords(word, props.language)}>
        {(close) =>
          choices(
            tests(props).map((test) => [test, `${word} ${test} ${last}`]),
            close,
          )
        }
      </Menu>
    );

  return (
    <fieldset class="keypad" aria-label={t("program-insert")}>
      <div class="keys">
        {MOVES[dialect].filter(isOffered).map(key)}
        <span class="by-touch">
          <IconButton
            icon={mdiMinus}
            label={t("keypad-less")}
            disabled={count === undefined}
            onClick={() => onTap({ count: -1 })}
          />
          <output aria-label={t("keypad-count")}>{count}</output>
          <IconButton
            icon={mdiPlus}
            label={t("keypad-more")}
            disabled={count === undefined}
            onClick={() => onTap({ count: 1 })}
          />
        </span>
      </div>
      <div class="keys">
        <span class="by-touch">
          {([["REPEAT 2 TIMES", "repeat"]] as Line[]).filter(isOffered).map(key)}
          {testing("IF", "THEN", "if")}
          {testing("WHILE", "DO", "while")}
          <Menu asKey={mdiDotsHorizontal} label={t("keypad-other")}>
            {(close) => (
              <div class="stack">
                <div class="pairs">
                  <Button onClick={() => onShift(-1)}>{t("keypad-shift-up")}</Button>
                  <Button onClick={() => onShift(1)}>{t("keypad-shift-down")}</Button>
                </div>
                {choices(
                  rarerLines(props)
                    .filter(isOffered)
                    .map(([line]) => [line, line]),
                  close,
                )}
                <Button
                  onClick={() => {
                    close();
                    onType();
                  }}
                >
                  {t("keypad-type")}
                </Button>
              </div>
            )}
          </Menu>
          <IconButton
            icon={mdiChevronUp}
            label={t("keypad-line-up")}
            onClick={() => onTap({ line: -1 })}
          />
          <IconButton
            icon={mdiChevronDown}
            label={t("keypad-line-down")}
            onClick={() => onTap({ line: 1 })}
          />
          <IconButton
            icon={mdiBackspaceOutline}
            label={t("keypad-remove")}
            onClick={() => onTap("remove")}
          />
        </span>
        {children}
      </div>
    </fieldset>
  );
}
