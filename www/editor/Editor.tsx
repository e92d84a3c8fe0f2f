// The program editor. Its text belongs to the store, and so does its undo.

import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, placeholder } from "@codemirror/view";
import { mdiBookOpenVariantOutline } from "@mdi/js";
import { countAt, type Fault, languageOf, reworded, type Tap, tapped } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { EDITOR_NONCE } from "../core/policy";
import { pointer } from "../state/settings";
import { Button, IconButton } from "../ui/controls";
import { Dialog, lazy } from "../ui/overlays";
import { catalogue, t } from "../wording";
import { inWords, ownLanguage } from "../wording/programs";
import { breakpointsIn, numberedLines, setBreakpoints } from "./breakpoints";
import { echoFirst } from "./echo";
import { shiftLine } from "./indenting";
import { Keypad } from "./Keypad";
import { applyFix, glimpse, language, setHighlight } from "./language";
import { takeSquares } from "./picking";
import { NEARBY, type Vocabulary } from "./vocabulary";

const Reference = lazy(() => import("./Reference").then((module) => module.Reference));

export interface EditorProps extends Vocabulary {
  label: string;
  value: string;
  /** Changes with the same gesture undo as one. Without this, the program can only be read. */
  onChange?: (value: string, gesture: unknown) => void;
  faults?: Fault[];
  highlight?: [number, number];
  /** The lines that have a breakpoint, if the program can have any. */
  breakpoints?: number[];
  onBreakpoints?: (lines: number[]) => void;
  /** Leaves out the buttons that insert commands. */
  bare?: boolean;
}

let loadedAids: typeof import("./aids") | undefined;

const fromStore = Annotation.define<boolean>();
/** Typing undoes in bursts, each ended by a pause of this length. */
const BURST_MS = 800;
/** Underlining lays the page out again, so it waits for a gap between keystrokes. */
const UNDERLINE_MS = 150;
const MOST_LISTED = 4;
/** No longer program is built by taps. */
const LONGEST_TAPPED = 2000;

/** The smallest change that turns one text into another, which leaves the cursor near it. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head += 1;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Where work on a program begins: on an indented line that was left empty, or on its last command. */
function firstPlace(program: string): number | undefined {
  const gap = /^[ \t]+$/m.exec(program);
  return gap ? gap.index + gap[0].length : /\n *\p{Lu}+\s{0,9}$/u.exec(program)?.index;
}

/** The browser's own would reach only the lines in view, so this cannot wait for the aids. */
function selectAll(editor: EditorView): boolean {
  editor.dispatch({ selection: { anchor: 0, head: editor.state.doc.length }, userEvent: "select" });
  return true;
}

function around({ state }: EditorView): [string, string] {
  const { head } = state.selection.main;
  return [state.sliceDoc(0, head), state.sliceDoc(head)];
}

function isInView(editor: EditorView, at: number): boolean {
  const [{ top, bottom }, box] = [editor.lineBlockAt(at), editor.scrollDOM];
  return bottom > box.scrollTop + 8 && top < box.scrollTop + box.clientHeight - 8;
}

/** Only the editor scrolls: on a phone, nothing else may move from under the finger. */
function showLine(editor: EditorView, at: number): void {
  const [{ top, bottom }, box] = [editor.lineBlockAt(at), editor.scrollDOM];
  // The room below the line shows the END that it comes before.
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 24)
    box.scrollTop = top - box.clientHeight / 3;
}

export function Editor(props: EditorProps): JSX.Element {
  const { value, faults, highlight, breakpoints, dialect, heldBack } = props;
  const [explaining, setExplaining] = useState(false);
  // The cursor's line is shown once a key has been tapped, since a finger's cursor is not.
  const [cursor, setCursor] = useState<{ count?: number; wantsSquare?: boolean }>();
  const [aids, setAids] = useState(loadedAids);
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const shown = useRef("");
  const isInWord = useRef(false);
  /** Where the cursor last stood in each earlier text, so that Undo brings it back too. */
  const places = useRef(new Map<string, number>());
  const latest = useRef(props);
  latest.current = props;
  const start = value.slice(0, NEARBY);
  const words = useMemo(() => languageOf(start, dialect, catalogue.code), [start, dialect]);
  // A tap can come before the store has the latest letters.
  const wordsNow = (): string =>
    languageOf(shown.current.slice(0, NEARBY), dialect, catalogue.code);

  useLayoutEffect(() => {
    let burst = { until: 0 };
    const report = EditorView.updateListener.of(
      ({ docChanged, selectionSet, state, startState, transactions }) => {
        if (docChanged && startState.doc.length <= LONGEST_TAPPED)
          places.current.set(startState.doc.toString(), startState.selection.main.head);
        if (docChanged || selectionSet) {
          const { head } = state.selection.main;
          isInWord.current =
            transactions.some((change) => change.isUserEvent("input.type")) &&
            /\p{L}/u.test(state.sliceDoc(head - 1, head));
          const { text } = state.doc.lineAt(head);
          const count = countAt(text.slice(0, 200), "", latest.current.dialect);
          const isPlaced = pointer() === "finger" && selectionSet && !latest.current.bare;
          setCursor((before) => {
            if (!before) return isPlaced ? { count } : undefined;
            return before.count === count && !before.wantsSquare ? before : { count };
          });
        }
        const [lines, { breakpoints, onBreakpoints }] = [breakpointsIn(state), latest.current];
        const moved = lines.join() !== breakpointsIn(startState).join();
        if (moved && lines.join() !== breakpoints?.join()) onBreakpoints?.(lines);
        if (!docChanged || transactions.some((change) => change.annotation(fromStore))) return;
        const typed = transactions.every(
          (change) => change.isUserEvent("input.type") || change.isUserEvent("delete"),
        );
        if (!typed || performance.now() > burst.until) burst = { until: 0 };
        if (typed) burst.until = performance.now() + BURST_MS;
        shown.current = state.doc.toString();
        const tell = (): void => latest.current.onChange?.(shown.current, burst);
        if (typed) echoFirst(tell);
        else tell();
      },
    );
    // The page's Content-Security-Policy forbids <style>; in a shadow root CodeMirror needs none.
    const root = host.current?.attachShadow({ mode: "open" });
    view.current = new EditorView({
      root,
      parent: root,
      extensions: [
        language(() => latest.current),
        numberedLines(() => !!latest.current.onBreakpoints),
        keymap.of([{ key: "Mod-a", run: selectAll }]),
        highlightActiveLine(),
        placeholder(t("program-placeholder", { dialect })),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(EDITOR_NONCE),
        EditorState.readOnly.of(!latest.current.onChange),
        EditorView.contentAttributes.of({ "aria-label": latest.current.label, tabindex: "0" }),
        report,
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (value === shown.current) return;
    const changes = difference(shown.current, unixLines(value));
    const first = shown.current === "" ? firstPlace(changes.insert) : undefined;
    shown.current = unixLines(value);
    const anchor = view.current?.hasFocus
      ? changes.from + changes.insert.length
      : (places.current.get(shown.current) ?? first);
    const selection = anchor === undefined ? undefined : { anchor };
    view.current?.dispatch({ changes, selection, annotations: fromStore.of(true) });
  }, [value]);

  /** Without its aids the editor still edits, and the verdict still names every fault. */
  function fetchAids(): void {
    if (aids) return;
    import("./aids").then(
      (arrived) => {
        loadedAids = arrived;
        setAids(arrived);
      },
      () => undefined,
    );
  }

  useLayoutEffect(() => {
    if (view.current) aids?.install(view.current, () => latest.current, isInWord.current);
  }, [aids]);

  useLayoutEffect(() => {
    if (faults?.length) fetchAids();
    const underline = (): unknown => view.current && aids?.underline(view.current, faults ?? []);
    const timer = setTimeout(underline, UNDERLINE_MS);
    return () => clearTimeout(timer);
  }, [faults, aids]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (editor && breakpoints && breakpoints.join() !== breakpointsIn(editor.state).join())
      editor.dispatch({ effects: setBreakpoints.of(breakpoints) });
  }, [breakpoints]);

  const [from, to] = highlight ?? [];
  useLayoutEffect(() => {
    const editor = view.current;
    const range: [number, number] | undefined =
      from !== undefined && to !== undefined ? [from, to] : undefined;
    editor?.dispatch({ effects: setHighlight.of(range) });
    if (editor && range && range[1] <= editor.state.doc.length) showLine(editor, range[0]);
  }, [from, to]);

  function tap(made: Tap): void {
    const editor = view.current;
    const line = typeof made === "object" && "add" in made && made.add;
    const own = line ? { add: inWords(line, wordsNow()) } : made;
    const change = editor && tapped(...around(editor), dialect, own);
    if (!change) return;
    // A run may have scrolled the cursor's line away, and no line is changed unseen.
    const at = editor.state.selection.main.head;
    if ((made === "remove" || "count" in made) && !isInView(editor, at)) {
      showLine(editor, at);
      return;
    }
    const { from, to, insert, anchor, head } = change;
    editor.dispatch({ changes: { from, to, insert }, selection: { anchor, head } });
    showLine(editor, head);
    const wantsSquare = !!line && line.startsWith("REACH");
    setCursor({ count: countAt(editor.state.doc.lineAt(head).text, "", dialect), wantsSquare });
    // The focus would bring up a phone's keyboard.
    if (pointer() === "mouse") editor.focus();
  }

  function shift(by: -1 | 1): void {
    if (!view.current) return;
    shiftLine(view.current, by, dialect);
    showLine(view.current, view.current.state.selection.main.head);
  }

  /** Each line is changed by itself, so that breakpoints and the cursor keep their lines. */
  function reword(): void {
    const doc = view.current?.state.doc;
    if (!doc) return;
    const lines = reworded(doc.toString(), dialect, catalogue.code).split("\n");
    const changes = lines.map((text, index) => {
      const line = doc.line(index + 1);
      const { from, to, insert } = difference(line.text, text);
      return { from: line.from + from, to: line.from + to, insert };
    });
    view.current?.dispatch({ changes });
  }

  const isForeign = !!props.onChange && words !== ownLanguage();
  const hasReach = !props.bare && dialect === "walker" && !heldBack?.includes("reach");
  const isWaiting = !!cursor?.wantsSquare;
  useLayoutEffect(() => {
    if (!hasReach) return undefined;
    function take(name: string): void {
      if (isWaiting) view.current?.dispatch(view.current.state.replaceSelection(name));
      else tap({ add: `REACH ${name};` });
      setCursor({});
    }
    return takeSquares({ isWaiting, take });
  }, [hasReach, isWaiting]);

  const fixes = (faults ?? [])
    .slice(0, MOST_LISTED)
    .flatMap(({ fix, line }) => (fix ? [{ fix, line: `${line}` }] : []));
  return (
    <div class="editor-box" data-tapped={!!cursor} data-bare={!!props.bare}>
      <div class="editor" dir="ltr" ref={host} onPointerEnter={fetchAids} onFocusIn={fetchAids} />
      {!props.bare && (
        <Keypad
          dialect={dialect}
          heldBack={heldBack}
          language={words}
          around={() => (view.current ? around(view.current) : ["", ""])}
          onTap={tap}
          onShift={shift}
          onType={() => setTimeout(() => view.current?.focus())}
          count={cursor?.count}
          isWaitingForSquare={isWaiting}
        >
          <IconButton
            icon={mdiBookOpenVariantOutline}
            label={t("reference")}
            onClick={() => setExplaining(true)}
          />
        </Keypad>
      )}
      {isWaiting && (
        <p class="picking" role="status">
          {t("keypad-pick-square", { pointer: pointer() })}
        </p>
      )}
      {(fixes.length > 0 || isForeign) && (
        <div class="row">
          {fixes.map(({ fix, line }, index) => (
            <Button key={index} onClick={() => view.current && applyFix(view.current, fix)}>
              {fix.text
                ? t("program-fix-line", { line, text: glimpse(fix) })
                : t("program-fix-line-remove", { line })}
            </Button>
          ))}
          {isForeign && (
            <Button look="link" onClick={reword}>
              {t("program-reword")}
            </Button>
          )}
        </div>
      )}
      {explaining && (
        <Dialog wide title={t("reference")} onClose={() => setExplaining(false)}>
          <Reference dialect={dialect} heldBack={heldBack} language={words} />
        </Dialog>
      )}
    </div>
  );
}

/** CodeMirror counts every line end as one character, and the core's offsets do the same. */
function unixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
