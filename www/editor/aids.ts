// Completing words, explaining them, underlining faults, and the keys that browsers differ on.
//
// These are a quarter of the editor's code, and nobody needs them to read a sound program.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import { standardKeymap } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { completions, type Dialect, type Fault, type Fix, tokens } from "boardwalk-core";
import { catalogue, t, worded } from "../wording";
import { applyFix, glimpse } from "./language";
import { above, meaningOf, NEARBY, type Vocabulary } from "./vocabulary";

function complete(
  context: CompletionContext,
  { dialect, heldBack = [] }: Vocabulary,
): CompletionResult | null {
  const { doc } = context.state;
  const { from, text } = context.matchBefore(
    /[A-Za-z_\u00c0-\u1fff\u2c00-\u2dff\u3040-\udfff][\w\u00c0-\u1fff\u2c00-\u2dff\u3040-\udfff]*/,
  ) ?? { from: context.pos, text: "" };
  if (text === "" && !context.explicit) return null;
  const tail = doc.sliceString(context.pos, context.pos + NEARBY);
  const options = completions(above(doc, from), text, tail, dialect, heldBack, catalogue.code).map(
    ({ label, text, word }) => ({
      label,
      apply: text,
      detail: word && meaningOf(word, dialect),
    }),
  );
  return { from, options, filter: false };
}

function explain({ state }: EditorView, at: number, dialect: Dialect): Tooltip | null {
  const text = above(state.doc, at);
  const [start, nearby] = [at - text.length, text + state.sliceDoc(at, at + 200)];
  const token = tokens(nearby, dialect).find(
    ({ from, to }) => from <= text.length && text.length <= to,
  );
  const textContent = token?.word && meaningOf(token.word, dialect);
  if (!token || !textContent) return null;
  const create = () => ({
    dom: Object.assign(document.createElement("p"), { className: "cm-meaning", textContent }),
  });
  return { pos: start + token.from, end: start + token.to, above: true, create };
}

function diagnostic({ from, to, message, fix }: Fault): Diagnostic {
  const action = (offered: Fix) => ({
    name: offered.text
      ? t("program-fix-change", { text: glimpse(offered) })
      : t("program-fix-remove"),
    apply: (view: EditorView, start: number) => applyFix(view, offered, start - from),
  });
  return {
    from,
    to,
    message: worded(message),
    severity: "error",
    actions: fix ? [action(fix)] : [],
  };
}

export function underline(view: EditorView, faults: Fault[]): void {
  if (faults.length > 0 || diagnosticCount(view.state) > 0)
    view.dispatch(setDiagnostics(view.state, faults.map(diagnostic)));
}

/** A word that was begun while the aids were on their way is completed too. */
export function install(view: EditorView, vocabulary: () => Vocabulary, isInWord: boolean): void {
  const effects = StateEffect.appendConfig.of([
    autocompletion({ override: [(context) => complete(context, vocabulary())], icons: false }),
    hoverTooltip((view, at) => explain(view, at, vocabulary().dialect), {
      hoverTime: 600,
      hideOnChange: true,
    }),
    keymap.of(standardKeymap),
  ]);
  view.dispatch({ effects });
  if (isInWord && view.hasFocus) startCompletion(view);
}
