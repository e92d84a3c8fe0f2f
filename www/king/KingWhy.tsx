// Why the optimizer's choice is the best: its table, and what the greedy rules would have done.

import { type KingPuzzle, type Optimization, runAtOnce } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { type Ask, useJob } from "../core/useJob";
import { openPuzzle, usePuzzle } from "../state/boards";
import { examples } from "../state/library";
import { useNotation } from "../state/settings";
import { Button } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { Scroller } from "../ui/Scroller";
import { t, worded } from "../wording";
import { type OnPoint, pointing, usePointing } from "./pointing";

/** The built-in example on which both greedy rules lose. */
async function greedyTrap(ask: Ask): Promise<KingPuzzle | undefined> {
  for (const { puzzle } of examples("king")) {
    if (!("king" in puzzle) || runAtOnce(puzzle, false, "chess").tone !== "yes") continue;
    const { saved, leftToRight, largestFirst } = await ask("optimize", puzzle.king, "chess");
    if (saved > Math.max(leftToRight, largestFirst)) return puzzle.king;
  }
  return undefined;
}

export function KingWhy({ onPoint }: { onPoint: OnPoint }): JSX.Element {
  const { king } = usePuzzle("king");
  const trap = useJob([], greedyTrap).value;
  return (
    <PairTable king={king} onPoint={onPoint}>
      {trap && trap.program !== king.program && (
        <div class="row">
          <Button onClick={() => openPuzzle({ king: trap })}>{t("king-why-trap")}</Button>
        </div>
      )}
    </PairTable>
  );
}

interface PairTableProps {
  king: KingPuzzle;
  onPoint: OnPoint;
  children?: ComponentChildren;
}

export function PairTable({ king, onPoint, children }: PairTableProps): JSX.Element {
  const notation = useNotation("king");
  const job = useJob<Optimization>([king, notation], (ask) => ask("optimize", king, notation));
  usePointing(onPoint, king);
  if (!job.value) return <Outcome job={job} />;
  const { pairs, pairCount, before, saved, leftToRight, largestFirst } = job.value;
  return (
    <>
      <p>{t("king-why-idea")}</p>
      {pairs.length === 0 ? (
        <p>{t("king-why-no-pairs")}</p>
      ) : (
        <Scroller label={t("king-why-table")} class="tall">
          <table class="data">
            <thead>
              <tr>
                {[
                  t("king-why-pair"),
                  t("king-why-saves"),
                  t("king-why-leave"),
                  t("king-why-take"),
                  t("king-why-best-so-far"),
                ].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pairs.map((pair) => (
                <tr
                  key={pair.index}
                  class={pair.chosen ? "chosen" : undefined}
                  {...pointing(pair, onPoint).row}
                >
                  <td>
                    <button type="button" class="link code" {...pointing(pair, onPoint).button}>
                      {pair.commands.map(worded).join("\n")}
                    </button>
                    {pair.chosen && <span class="chosen-tag">{t("king-why-chosen")}</span>}
                  </td>
                  <td>{pair.saving}</td>
                  <td>{pair.without}</td>
                  <td>{`${pair.earlier} + ${pair.saving}`}</td>
                  <td>{pair.best}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {pairCount > pairs.length && (
        <p class="muted">{t("king-why-cut", { shown: pairs.length, all: pairCount })}</p>
      )}
      <table class="data">
        <tbody>
          {(
            [
              [t("king-why-best"), saved],
              [t("king-why-left-to-right"), leftToRight],
              [t("king-why-largest-first"), largestFirst],
            ] as const
          ).map(([rule, saving]) => (
            <tr key={rule}>
              <th scope="row">{rule}</th>
              <td>
                {saving < saved
                  ? t("king-why-cost-over", { moves: before - saving, lost: saved - saving })
                  : t("move-count", { moves: before - saving })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {king.route !== "shortest" && <p class="muted">{t("king-why-diagonally")}</p>}
      {children}
    </>
  );
}
