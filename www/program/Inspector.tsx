// What a program holds at the player's moment: its questions, its calls and what it has printed.

import type { Called } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Playback, useLook } from "../board/playback";
import { isDebugging } from "../board/Strides";
import { Scroller } from "../ui/Scroller";
import { t } from "../wording";
import { askedText, inWords } from "../wording/programs";

/** Earlier lines are left out, since laying them out at every step would be slow. */
const MOST_LINES = 1000;

function CallRow({ name, line, variables }: Called): JSX.Element {
  return (
    <tr>
      <th scope="row">
        {name ? (
          <span dir="ltr">
            <bdi>{name}</bdi>()
          </span>
        ) : (
          t("calls-main")
        )}
      </th>
      <td class="muted">{t("calls-line", { line: `${line}` })}</td>
      <td>
        {variables.map(([variable, value]) => (
          <span key={variable} class="variable" dir="ltr">
            <bdi>{variable}</bdi>
            {` = ${inWords(value) || "?"} `}
          </span>
        ))}
      </td>
    </tr>
  );
}

/** The calls and the questions keep their room, so that nothing moves from step to step. */
export function Calls({ playback }: { playback: Playback }): JSX.Element | null {
  const look = useLook(playback);
  if (!look || !isDebugging(playback) || playback.shape?.isFlat) return null;
  const hidden = look.depth + 1 - look.calls.length;
  return (
    <Scroller label={t("calls")} class="calls code">
      <p class="asked">{look.asked.map(askedText).join("\n")}</p>
      <table>
        <tbody>
          {look.calls.map((call, index) => (
            <CallRow key={index} {...call} />
          ))}
        </tbody>
      </table>
      {hidden > 0 && <p class="muted">{t("calls-more", { count: hidden })}</p>}
    </Scroller>
  );
}

export function Printed({ playback, text }: { playback: Playback; text: string }): JSX.Element {
  const lines = useMemo(() => text.split("\n"), [text]);
  const count = useLook(playback)?.lines ?? lines.length;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current && !playback.isResting) box.current.scrollTop = box.current.scrollHeight;
  }, [count]);
  const first = Math.max(0, count - MOST_LINES);
  return (
    <div class="printed">
      <span class="muted">{t("printed")}</span>
      <Scroller label={t("printed")} box={box} class="short">
        {first > 0 && <p class="muted">{t("printed-earlier", { count: first })}</p>}
        <pre>{inWords(lines.slice(first, count).join("\n"))}</pre>
      </Scroller>
    </div>
  );
}
