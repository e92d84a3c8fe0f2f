// The king's language in CodeMirror. The core knows the words; this only shows them.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { type Fault, tokens, words } from "boardwalk-core";
import { t, worded } from "../wording";

export function commandMeanings(): Record<string, string> {
  return {
    FORWARD: t("king-forward-meaning"),
    BACKWARD: t("king-backward-meaning"),
    TOLEFT: t("king-to-left-meaning"),
    TORIGHT: t("king-to-right-meaning"),
    REACH: t("king-reach-meaning"),
  };
}

/** Up to this far into a program, a comment that began out of view is still seen as one. */
const LONGEST_LOOK_BACK = 5000;

const colouring = EditorView.decorations.of((view) => {
  const { from, to } = view.viewport;
  const start = from <= LONGEST_LOOK_BACK ? 0 : from;
  const text = view.state.sliceDoc(start, Math.min(to, from + 4 * LONGEST_LOOK_BACK));
  const marks = tokens(text).filter((token) => token.to > token.from);
  return Decoration.set(
    marks.map(({ from, to, kind }) =>
      Decoration.mark({ class: `cm-${kind}` }).range(start + from, start + to),
    ),
  );
});

function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z]*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const before = context.state.sliceDoc(Math.max(0, word.from - 500), context.pos);
  const last = tokens(before).at(-1);
  if (last?.kind === "comment" && last.to === before.length) return null;
  // A word starts a command, so a square's column is not taken for one; nor is a finished word.
  if (/\w[ \t(<]+[A-Za-z]*$/.test(before) && !/begin\s+\w*$/i.test(before)) return null;
  if (words().includes(word.text.toUpperCase())) return null;
  const details = commandMeanings();
  const option = (label: string) => ({
    label,
    detail: details[label],
    apply: details[label] ? `${label} ` : label,
  });
  return { from: word.from, options: words().map(option) };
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

export function applyFix(view: EditorView, from: number, to: number, insert: string): void {
  view.dispatch({ changes: { from, to, insert }, userEvent: "fix" });
}

export function diagnostic({ from, to, message, fix }: Fault): Diagnostic {
  const actions =
    fix === undefined
      ? []
      : [
          {
            name: fix ? t("king-fix-change", { text: fix }) : t("king-fix-remove"),
            apply: (view: EditorView, start: number, end: number) =>
              applyFix(view, start, end, fix),
          },
        ];
  return { from, to, message: worded(message), severity: "error", actions };
}

// The editor is in a shadow root, which the page's style sheets do not reach; their variables do.
const theme = EditorView.theme({
  "&": { maxHeight: "var(--editor-height)", color: "var(--ink)" },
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

export const language: Extension = [
  colouring,
  highlight,
  typingOver,
  theme,
  autocompletion({ override: [complete], icons: false }),
];
