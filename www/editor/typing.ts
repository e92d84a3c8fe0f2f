// Help while typing: completing words, explaining them, and indenting lines.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { EditorState, type Extension, type Line, Prec, type Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { completions, type Dialect, indentation, type Topic, tokens } from "boardwalk-core";
import { t } from "../wording";

/** The words that an editor's program can use. */
export interface Vocabulary {
  dialect: Dialect;
  heldBack?: Topic[];
}

/** The core is shown this much of a program on either side of the cursor. */
const NEARBY = 10_000;

/** What a word of the language does, or nothing for any other. */
export function meaningOf(word: string, dialect: Dialect): string {
  return t("word-meaning", { word, dialect });
}

function above(doc: Text, at: number): string {
  return doc.sliceString(Math.max(0, at - NEARBY), at);
}

function complete(
  context: CompletionContext,
  { dialect, heldBack = [] }: Vocabulary,
): CompletionResult | null {
  const { doc } = context.state;
  const { from, text } = context.matchBefore(
    /[A-Za-z_\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff]*/,
  ) ?? { from: context.pos, text: "" };
  if (text === "" && !context.explicit) return null;
  const tail = doc.sliceString(context.pos, context.pos + NEARBY);
  const options = completions(above(doc, from), text, tail, dialect, heldBack).map(
    ({ label, text }) => ({
      label,
      apply: text,
      detail: meaningOf(label, dialect),
    }),
  );
  return { from, options, filter: false };
}

function explain({ state }: EditorView, at: number, dialect: Dialect): Tooltip | null {
  const text = above(state.doc, at);
  const [start, nearby] = [at - text.length, text + state.sliceDoc(at, at + 20)];
  const token = tokens(nearby, dialect).find(
    ({ from, to }) => from <= text.length && text.length <= to,
  );
  const word =
    token && token.kind !== "comment" && nearby.slice(token.from, token.to).toUpperCase();
  const textContent = word && meaningOf(word, dialect);
  if (!token || !textContent) return null;
  const create = () => ({
    dom: Object.assign(document.createElement("p"), { className: "cm-meaning", textContent }),
  });
  return { pos: start + token.from, end: start + token.to, above: true, create };
}

function breakLine(view: EditorView, dialect: Dialect): boolean {
  const { state } = view;
  if (state.readOnly) return false;
  const { from, to } = state.selection.main;
  const rest = state.sliceDoc(to, state.doc.lineAt(to).to);
  const kept = rest.trimStart();
  const insert = `\n${indentation(above(state.doc, from), kept.slice(0, 20), dialect)}`;
  view.dispatch({
    changes: { from, to: to + rest.length - kept.length, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input",
    scrollIntoView: true,
  });
  return true;
}

/** Swaps the cursor's line with its neighbour, and indents both anew. */
export function shiftLine(view: EditorView, by: -1 | 1, dialect: Dialect): void {
  const { doc, selection } = view.state;
  const own = doc.lineAt(selection.main.head).number;
  if (own + by < 1 || own + by > doc.lines) return;
  const [upper, lower] = [doc.line(Math.min(own, own + by)), doc.line(Math.max(own, own + by))];
  if (upper.number === 1 && /^\s*BEGIN/i.test(upper.text)) return;
  // The last END closes the program, so nothing passes it.
  if (/^\s*END\W*$/i.test(doc.sliceString(lower.from, lower.from + 200))) return;
  const indented = (before: string, { text }: Line): string =>
    indentation(above(doc, upper.from) + before, text.trim().slice(0, 20), dialect) + text.trim();
  const first = indented("", lower);
  const insert = `${first}\n${indented(`${first}\n`, upper)}`;
  const anchor = upper.from + (by < 0 ? first : insert).length;
  view.dispatch({ changes: { from: upper.from, to: lower.to, insert }, selection: { anchor } });
}

/** Moves a line when its first word has just become one that closes a block, or has ceased to be. */
function followClosingWord(dialect: () => Dialect): Extension {
  return EditorState.transactionFilter.of((change) => {
    const isOneKey = change.newDoc.length === change.startState.doc.length + 1;
    if (!isOneKey || !change.isUserEvent("input.type") || change.isUserEvent("input.type.compose"))
      return change;
    const line = change.newDoc.lineAt(change.newSelection.main.head);
    const [, blanks = "", word = ""] = line.text.match(/^(\s*)(\S{2,12})$/) ?? [];
    if (!word || change.newSelection.main.head !== line.to) return change;
    const [before, insert] = [word.slice(0, -1), word].map((start) =>
      indentation(above(change.newDoc, line.from), start, dialect()),
    );
    if (before === insert) return change;
    return [
      change,
      { changes: { from: line.from, to: line.from + blanks.length, insert }, sequential: true },
    ];
  });
}

export function typingHelp(vocabulary: () => Vocabulary): Extension {
  const dialect = (): Dialect => vocabulary().dialect;
  return [
    autocompletion({ override: [(context) => complete(context, vocabulary())], icons: false }),
    hoverTooltip((view, at) => explain(view, at, dialect()), {
      hoverTime: 600,
      hideOnChange: true,
    }),
    Prec.high(keymap.of([{ key: "Enter", run: (view) => breakLine(view, dialect()) }])),
    followClosingWord(dialect),
  ];
}
