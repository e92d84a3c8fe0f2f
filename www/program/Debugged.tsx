// A program in its editor, tied to the player: the lit line, and the breakpoints.

import type { JSX } from "preact";
import { type Playback, useLook } from "../board/playback";
import type { EditorProps } from "../editor/Editor";
import { Editor } from "../editor/lazily";
import { useSubscription } from "../state/store";

interface DebuggedProps extends EditorProps {
  playback: Playback;
  /** The name of this program's runs. */
  name: string;
}

export function Debugged({ playback, name, highlight, ...editor }: DebuggedProps): JSX.Element {
  const look = useLook(playback);
  const breakpoints = useSubscription(playback.subscribe, () => playback.breakpointsOf(name));
  const lit = playback.track?.run.name === name ? look?.lit : undefined;
  // A run that has failed ends on the line that its verdict names.
  const fault = lit && look?.moment === "end" ? editor.faults?.[0] : undefined;
  return (
    <Editor
      {...editor}
      highlight={highlight ?? (fault ? [fault.from, fault.to] : lit)}
      breakpoints={breakpoints}
      onBreakpoints={(lines) => playback.setBreakpoints(name, lines)}
    />
  );
}
