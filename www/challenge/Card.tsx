// The card that a win puts over the board.

import { mdiClose, mdiShareVariantOutline } from "@mdi/js";
import type { Challenge, Score } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { linkTo } from "../shell/links";
import { quickCode } from "../state/codes";
import { type Round, setState } from "../state/store";
import { Button, IconButton } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { Dialog, lazy } from "../ui/overlays";
import { t, type Wording, worded } from "../wording";
import type { Star } from "./progress";
import { nextAfter, openRound } from "./rounds";
import { Stars } from "./Stars";
import { challengeTitle } from "./titles";

const Sharing = lazy(() => import("../shell/Sharing").then((module) => module.Sharing));

interface CardProps {
  /** The challenge, with the winner's own attempt as its rival. */
  result: { challenge: Challenge };
  round: Round | undefined;
  stars: Star[];
  sentence: Wording;
  /** The winner's score and the friend's, where some answers are better than others. */
  scores: [Score | undefined, Score | undefined];
  onWhy: (() => void) | undefined;
  onRival: (() => void) | undefined;
  onClose: () => void;
}

export function Card(props: CardProps): JSX.Element {
  const { result, round, stars, sentence, scores, onWhy, onRival, onClose } = props;
  const [own, rival] = scores;
  const kind = kindOf(result.challenge.puzzle);
  const title = challengeTitle(kind, round);
  const [sharing, setSharing] = useState(false);
  const [id, heading] = [useId(), useRef<HTMLHeadingElement>(null)];
  const opening = useJob<void>([]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  /** A phone's share sheet opens only during the tap itself. Without one, there is the link. */
  function send(): void {
    const code = quickCode(result);
    const url = code && linkTo(code).url;
    const text = own
      ? t("challenge-boast", { title, moves: own.moves })
      : t("challenge-boast-solved", { title });
    // Above the floor: where there is no share sheet, the link is shown.
    const shared = url ? navigator.share?.({ title, text, url }) : undefined;
    if (shared) shared.catch(({ name }) => setSharing(name !== "AbortError"));
    else setSharing(true);
  }

  function next(): void {
    const after = nextAfter(kind, round);
    if (after) opening.start((ask) => openRound(ask, ...after));
    else setState({ screen: { name: "games" } });
  }

  return (
    <section class="win stack" aria-labelledby={id}>
      <div class="dialog-head">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {t("challenge-won")}
        </h2>
        <IconButton icon={mdiClose} label={t("close")} onClick={onClose} />
      </div>
      <Stars named earned={stars} />
      <p>{worded(sentence)}</p>
      {onRival && (
        <p>
          {own &&
            rival &&
            t("challenge-against", {
              moves: rival.moves,
              outcome: ["won", "tied", "lost"][Math.sign(own.moves - rival.moves) + 1] ?? "",
            })}{" "}
          <Button look="link" onClick={onRival}>
            {t("challenge-see-rival")}
          </Button>
        </p>
      )}
      <Button look="primary" icon={mdiShareVariantOutline} onClick={send}>
        {t("challenge-send")}
      </Button>
      <div class="pairs">
        {onWhy && <Button onClick={onWhy}>{t("why")}</Button>}
        <Button onClick={next}>{t("challenge-next")}</Button>
      </div>
      <Outcome job={opening} />
      {sharing && (
        <Dialog title={t("challenge-send")} onClose={() => setSharing(false)}>
          <p class="muted lead">{t("challenge-send-how")}</p>
          <Sharing document={result} title={title} />
        </Dialog>
      )}
    </section>
  );
}
