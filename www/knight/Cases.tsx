// A proof by cases, one case on the board at a time.

import type { DrawnCase, KnightPuzzle } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useClicker } from "../board/clicker";
import { useJob } from "../core/useJob";
import { type Show, useShowing } from "../play/showing";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { t, worded } from "../wording";

function Steps({ cases, show }: { cases: DrawnCase[]; show: Show }): JSX.Element {
  const [turns, setTurns] = useState(0);
  const at = turns % cases.length;
  const { scene, supposed, trouble } = cases[at] as DrawnCase;
  useShowing(show, scene);
  const turn = (by: number): void => setTurns(at + cases.length + by);
  useClicker(turn);
  return (
    <>
      <div class="row">
        <Button onClick={() => turn(-1)}>{t("knight-case-previous")}</Button>
        <Button onClick={() => turn(1)}>{t("knight-case-next")}</Button>
      </div>
      <div class="stack" aria-live="polite">
        <strong>{t("knight-case-number", { number: at + 1, cases: cases.length })}</strong>
        <ul class="supposed">
          {supposed.map(worded).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
        <p>{worded(trouble)}</p>
      </div>
    </>
  );
}

/** It shows nothing where the reason has no cases. */
export function Cases({ knight, show }: { knight: KnightPuzzle; show: Show }): JSX.Element | null {
  const notation = useNotation("knight");
  const { value } = useJob<DrawnCase[]>([knight, notation], (ask) =>
    ask("drawnCases", knight, notation),
  );
  return value?.length ? <Steps cases={value} show={show} /> : null;
}
