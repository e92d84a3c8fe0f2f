// Why the optimizer's choice is the best: its table, and what the greedy rules would have done.

import { examples, type KingPuzzle, type Optimization, type Pair, runKing } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Ask, useJob } from "../core/useJob";
import { t } from "../labels";
import { openPuzzle } from "../state/boards";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { goesTo } from "../ui/keys";
import { Outcome } from "../ui/Outcome";
import { Scroller } from "../ui/Scroller";
import { worded } from "../wording";

interface KingWhyProps {
  king: KingPuzzle;
  onPoint: (pair: Pair | undefined) => void;
}

/** The built-in example on which both greedy rules lose. */
async function greedyTrap(ask: Ask): Promise<KingPuzzle | undefined> {
  for (const { puzzle } of examples("king")) {
    if (!("king" in puzzle) || runKing(puzzle.king, "chess").tone !== "yes") continue;
    const { saved, leftToRight, largestFirst } = await ask("optimize", puzzle.king, "chess");
    if (saved > Math.max(leftToRight, largestFirst)) return puzzle.king;
  }
  return undefined;
}

export function KingWhy({ king, onPoint }: KingWhyProps): JSX.Element {
  const notation = useNotation("king");
  const job = useJob<Optimization>([king, notation], (ask) => ask("optimize", king, notation));
  const trap = useJob([], greedyTrap).value;
  useEffect(() => () => onPoint(undefined), [king, onPoint]);
  // A finger never leaves a row as a mouse does, so a press elsewhere ends the pointing.
  useEffect(() => {
    const pressed = (event: Event): unknown => goesTo(event, "tr") || onPoint(undefined);
    addEventListener("pointerdown", pressed);
    return () => removeEventListener("pointerdown", pressed);
  }, [onPoint]);
  const why = t.king.why;
  if (!job.value) return <Outcome job={job} />;
  const { pairs, pairCount, before, saved, leftToRight, largestFirst } = job.value;
  return (
    <>
      <p>{why.idea}</p>
      {pairs.length === 0 ? (
        <p>{why.noPairs}</p>
      ) : (
        <Scroller label={why.table} class="tall">
          <table class="data">
            <thead>
              <tr>
                {why.columns.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pairs.map((pair) => (
                <tr
                  key={pair.index}
                  class={pair.chosen ? "chosen" : undefined}
                  onPointerEnter={() => onPoint(pair)}
                  onPointerLeave={() => onPoint(undefined)}
                >
                  <td>
                    <button
                      type="button"
                      class="link code"
                      onFocus={() => onPoint(pair)}
                      onBlur={() => onPoint(undefined)}
                      onClick={() => onPoint(pair)}
                    >
                      {pair.commands.map(worded).join("\n")}
                    </button>
                    {pair.chosen && <span class="chosen-tag">{why.chosen}</span>}
                  </td>
                  <td>{pair.saving}</td>
                  <td>{pair.without}</td>
                  <td>{why.sum(pair.earlier, pair.saving)}</td>
                  <td>{pair.best}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {pairCount > pairs.length && <p class="muted">{why.cut(pairs.length, pairCount)}</p>}
      <table class="data">
        <tbody>
          {(
            [
              [why.best, saved],
              [why.leftToRight, leftToRight],
              [why.largestFirst, largestFirst],
            ] as const
          ).map(([rule, saving]) => (
            <tr key={rule}>
              <th scope="row">{rule}</th>
              <td>{why.cost(before - saving, saved - saving)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {king.route !== "shortest" && <p class="muted">{why.diagonally}</p>}
      {trap && trap.program !== king.program && (
        <div class="row">
          <Button onClick={() => openPuzzle({ king: trap })}>{why.trap}</Button>
        </div>
      )}
    </>
  );
}
