// Indenting lines as they are typed.

import { EditorState, type Extension, type Line, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { type Dialect, indentation, tokens } from "boardwalk-core";
import { above, type Vocabulary } from "./vocabulary";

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
  const startsWith = (word: string, { from, to }: Line): boolean => {
    const [before, text] = [above(doc, from), doc.sliceString(from, Math.min(to, from + 200))];
    return tokens(before + text, dialect).find((it) => it.from >= before.length)?.word === word;
  };
  if (upper.number === 1 && startsWith("BEGIN", upper)) return;
  // The last END closes the program, so nothing passes it.
  const isLast = doc.sliceString(lower.to, lower.to + 200).trim() === "";
  if (isLast && startsWith("END", lower)) return;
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

export function indenting(vocabulary: () => Vocabulary): Extension {
  const dialect = (): Dialect => vocabulary().dialect;
  return [
    Prec.high(keymap.of([{ key: "Enter", run: (view) => breakLine(view, dialect()) }])),
    followClosingWord(dialect),
  ];
}
