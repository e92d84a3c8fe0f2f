// Names and comments in a script that runs right to left, in a line that does not.
//
// Left to the browser, such a name would take the signs and numbers beside it along: `س - 3` would
// show as `3 - س`.

import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, Direction, EditorView } from "@codemirror/view";

/** From the first such letter: the rest of a line's comment, or of a name. */
const STRETCH =
  /(\/\/|#)[^\n\u0590-\u08ff]*([\u0590-\u08ff].*)|[\u0590-\u05ff\u0620-\u065f\u066e-\u06d3][\u0590-\u05ff\u0620-\u06ff\w]*/g;

const isolated = Decoration.mark({ attributes: { dir: "rtl" }, bidiIsolate: Direction.RTL });

function stretches({ state, viewport }: EditorView): DecorationSet {
  const text = state.sliceDoc(viewport.from, Math.min(viewport.to, viewport.from + 20_000));
  const ranges = [...text.matchAll(STRETCH)].map(({ 0: whole, 2: comment = whole, index }) => {
    const end = viewport.from + index + whole.length;
    return isolated.range(end - comment.length, end);
  });
  return Decoration.set(ranges);
}

export const rightToLeft: Extension = [
  EditorView.outerDecorations.of(stretches),
  EditorView.bidiIsolatedRanges.of(stretches),
];
