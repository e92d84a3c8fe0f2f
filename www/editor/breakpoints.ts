// Breakpoints in the editor. They stay with their lines as the text changes.

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

class Breakpoint extends GutterMarker {
  override elementClass = "cm-breakpoint";
}

const marker = new Breakpoint();

export const setBreakpoints = StateEffect.define<number[]>();

/** Where the lines start that have one, in order. */
const starts = StateField.define<number[]>({
  create: () => [],
  update(before, { effects, changes, docChanged, newDoc }) {
    const set = effects.find((effect) => effect.is(setBreakpoints))?.value as number[] | undefined;
    if (!set && !docChanged) return before;
    const after = set
      ? set.filter((line) => line <= newDoc.lines).map((line) => newDoc.line(line).from)
      : before.map((start) => newDoc.lineAt(changes.mapPos(start, 1)).from);
    return [...new Set(after)].sort((a, b) => a - b);
  },
  provide: (field) =>
    gutterLineClass.from(field, (all) => RangeSet.of(all.map((start) => marker.range(start)))),
});

export function breakpointsIn(state: EditorState): number[] {
  return state.field(starts).map((start) => state.doc.lineAt(start).number);
}

/** Line numbers. If the editor `canBreak`, a press on one, or F9, sets a breakpoint or clears it. */
export function numberedLines(canBreak: () => boolean): Extension {
  function toggle(view: EditorView, at: number): boolean {
    if (!canBreak()) return false;
    const [lines, { number }] = [breakpointsIn(view.state), view.state.doc.lineAt(at)];
    const others = lines.filter((line) => line !== number);
    view.dispatch({
      effects: setBreakpoints.of(others.length < lines.length ? others : [...lines, number]),
    });
    return true;
  }
  return [
    starts,
    lineNumbers({ domEventHandlers: { click: (view, { from }) => toggle(view, from) } }),
    keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
    EditorView.theme({
      ".cm-lineNumbers .cm-gutterElement": { cursor: "pointer", minWidth: "2em" },
      ".cm-lineNumbers .cm-breakpoint": {
        background: "var(--bad)",
        borderRadius: "0.3em 1em 1em 0.3em",
        color: "var(--card)",
        outline: "1px solid transparent",
      },
    }),
  ];
}
