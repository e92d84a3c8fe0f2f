// The language in CodeMirror. The core knows the words; this only shows them.

import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { type Fix, tokens } from "boardwalk-core";
import { t } from "../wording";
import { rightToLeft } from "./direction";
import { indenting } from "./indenting";
import type { Vocabulary } from "./vocabulary";

/** Up to this far into a program, a comment that began out of view is still seen as one. */
const LONGEST_LOOK_BACK = 5000;

function coloured(view: EditorView, { dialect }: Vocabulary): DecorationSet {
  const { from, to } = view.viewport;
  const start = from <= LONGEST_LOOK_BACK ? 0 : from;
  const text = view.state.sliceDoc(start, Math.min(to, from + 4 * LONGEST_LOOK_BACK));
  const marks = tokens(text, dialect).filter((token) => token.to > token.from);
  return Decoration.set(
    marks.map(({ from, to, kind }) =>
      Decoration.mark({ class: `cm-${kind}` }).range(start + from, start + to),
    ),
  );
}

export const setHighlight = StateEffect.define<[number, number] | undefined>();

/** The command that is running, or the pair that is being pointed out. */
const highlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(setHighlight)) continue;
      const [from, to] = effect.value ?? [0, 0];
      if (from >= to || to > newDoc.length) return Decoration.none;
      return Decoration.set(Decoration.mark({ class: "cm-running" }).range(from, to));
    }
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});

/** Makes a fix's edit, which other edits have moved by `shift` since it was found. */
export function applyFix(view: EditorView, { from, to, text }: Fix, shift = 0): void {
  view.dispatch({
    changes: { from: from + shift, to: to + shift, insert: text },
    userEvent: "fix",
  });
}

/** A fix's text, short enough for a button. */
export function glimpse({ text }: Fix): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > 28 ? `${line.slice(0, 16)}…${line.slice(-8)}` : line;
}

// The editor is in a shadow root, which the page's style sheets do not reach; their variables do.
const theme = EditorView.theme({
  "&": {
    height: "var(--editor-fixed, auto)",
    maxHeight: "var(--editor-height)",
    color: "var(--ink)",
  },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", overflow: "auto" },
  ".cm-content, .cm-gutter": { minHeight: "var(--editor-least)" },
  ".cm-content": { caretColor: "var(--ink)", padding: "6px 0" },
  ".cm-gutters": {
    background: "var(--card)",
    border: "none",
    color: "var(--muted)",
    borderRadius: "8px",
  },
  ".cm-line.cm-activeLine": { background: "var(--cursor-line, none)" },
  ".cm-keyword": { fontWeight: "700" },
  ".cm-command": { color: "var(--accent)", fontWeight: "600" },
  ".cm-square": { fontWeight: "600" },
  ".cm-comment, .cm-placeholder": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-running": {
    background: "var(--highlight)",
    outline: "1px solid var(--highlight-edge)",
    borderRadius: "3px",
  },
  ".cm-tooltip": {
    background: "var(--card)",
    border: "1px solid var(--edge)",
    borderRadius: "6px",
    maxWidth: "24rem",
  },
  ".cm-meaning, .cm-diagnosticText, .cm-completionDetail": { unicodeBidi: "plaintext" },
  ".cm-meaning": { margin: "0", padding: "0.2em 0.5em" },
  ".cm-tooltip.cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
});

// Left to type over coloured text, Chromium copies the colour inline, against the security policy.
const typingOver = EditorView.domEventHandlers({
  beforeinput(event, view) {
    // Only Chromium gives a shadow root a selection of its own.
    const selection = (view.root as Partial<Document>).getSelection?.();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
    const { inputType, data } = event;
    if (inputType !== "insertText" || !data || !range || range.collapsed || view.state.readOnly)
      return false;
    // The editor's own selection may go on out of view, or may not have caught up yet.
    const { from, to } = view.state.selection.main;
    const [start, end] = [
      view.posAtDOM(range.startContainer, range.startOffset),
      view.posAtDOM(range.endContainer, range.endOffset),
    ];
    if (start < from || end > to) view.dispatch({ selection: { anchor: start, head: end } });
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

export function language(vocabulary: () => Vocabulary): Extension {
  const colouring = EditorView.decorations.of((view) => coloured(view, vocabulary()));
  // These cannot wait for the aids: a change of phrases makes CodeMirror forget its lines' heights.
  const phrases = EditorState.phrases.of({
    Completions: t("program-completions"),
    "Selection deleted": t("program-selection-deleted"),
  });
  return [colouring, highlight, phrases, rightToLeft, typingOver, theme, indenting(vocabulary)];
}
