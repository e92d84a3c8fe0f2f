// Why no program of walks and loops is shorter: the choice behind each REPEAT.

import type { Looping } from "boardwalk-core";
import type { JSX } from "preact";
import { Scroller } from "../ui/Scroller";
import { t } from "../wording";
import { type OnPoint, pointing, usePointing } from "./pointing";

export function LoopsWhy({
  looping,
  onPoint,
}: {
  looping: Looping;
  onPoint: OnPoint;
}): JSX.Element {
  usePointing(onPoint, looping);
  const headings = [
    t("king-loops-moves"),
    t("king-loops-times"),
    t("king-loops-looped"),
    t("king-loops-split"),
  ];
  return (
    <>
      <p>{t("king-loops-idea")}</p>
      {looping.loops.length === 0 ? (
        <p>{t("king-loops-no-loops")}</p>
      ) : (
        <Scroller label={t("king-loops-table")} class="tall">
          <table class="data">
            <thead>
              <tr>
                {headings.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {looping.loops.map((loop, index) => {
                const { row, button } = pointing(loop, onPoint);
                return (
                  <tr key={index} {...row}>
                    <td>
                      <button type="button" class="link" {...button}>
                        {t("king-loops-stretch", { first: loop.first, last: loop.last })}
                      </button>
                    </td>
                    <td>{loop.times}</td>
                    <td>{`1 + ${loop.part} = ${1 + loop.part}`}</td>
                    <td>{loop.split}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Scroller>
      )}
      <p class="muted">{t("king-loops-checked")}</p>
    </>
  );
}
