// Sharing the open puzzle: as a challenge to be played, or with its answer.

import type { Challenge, Kind, Summary } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { naturalGoal, setFor, taskOf } from "../attempt/attempts";
import { isStep } from "../board/playback";
import { entryOf, goalOf, isPasted } from "../core/kinds";
import { useJob } from "../core/useJob";
import { currentPuzzle } from "../state/boards";
import { type Shown, shownMoment, suffixFor } from "../state/bookmark";
import { notationFor } from "../state/settings";
import { getState, useStore } from "../state/store";
import { Check, Segments } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { t, worded } from "../wording";
import { closeDialog, OpenButton } from "./Settings";
import { Sharing } from "./Sharing";

type Way = "challenge" | "answer";

/** The game that is being tried, or else the one that the board makes. Nobody pastes for fun. */
function challengeOf(kind: Kind): Challenge {
  const [{ screen }, puzzle] = [getState(), currentPuzzle(kind)];
  const tried = screen.name === "play" && screen.trying ? screen.goal : undefined;
  const goal = tried && !isPasted({ puzzle, goal: tried }) ? tried : naturalGoal(puzzle);
  return { puzzle: setFor(goal, puzzle), goal, rival: undefined };
}

function WithAnswer({ kind, shown }: { kind: Kind; shown: Shown | undefined }): JSX.Element {
  const [pointing, setPointing] = useState(!!shown?.isOwn && !shown.isPassing);
  const at = pointing ? shown : undefined;
  const document = useMemo(() => ({ puzzle: at?.puzzle ?? currentPuzzle(kind) }), [kind, at]);
  const own = shown?.isOwn ? "yes" : "no";
  return (
    <>
      <Sharing
        document={document}
        title={entryOf(kind).words().title}
        suffix={at && suffixFor(at.moment)}
      />
      {shown && (
        <Check
          label={
            isStep(shown.moment)
              ? t("share-at-step", { count: shown.moment.step, own })
              : t("share-at-move", { count: shown.moment.move, own })
          }
          checked={pointing}
          onChange={setPointing}
        />
      )}
    </>
  );
}

export function Share(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const isTrying = useStore(({ screen }) => screen.name === "play" && screen.trying);
  const [shown] = useState(() => (isTrying ? undefined : shownMoment()));
  const document = useMemo(() => ({ challenge: challengeOf(tab) }), [tab]);
  const { challenge } = document;
  // Someone who has stopped a program at a step is pointing at that step.
  const [chosen, choose] = useState<Way | undefined>(
    shown && !shown.isPassing ? "answer" : undefined,
  );
  const vetting = useJob<Summary>([challenge], (ask) =>
    ask("vetChallenge", taskOf(challenge), notationFor(tab)),
  );
  const unfit = vetting.status !== "running" && vetting.value?.tone !== "yes";
  const way = chosen ?? (unfit ? "answer" : "challenge");
  const goal = goalOf(challenge);
  const reason = vetting.value && t("share-no-game", { reason: worded(vetting.value.headline) });
  return (
    <Dialog title={t("share-title")} onClose={closeDialog}>
      <div class="stack">
        <Segments<Way>
          label={t("share-way")}
          options={{ challenge: t("share-challenge"), answer: t("share-with-answer") }}
          value={way}
          onChange={choose}
        />
        {way === "answer" ? (
          <>
            <p class="muted">{t("share-answer-means")}</p>
            <WithAnswer kind={tab} shown={shown} />
          </>
        ) : vetting.value?.tone === "yes" ? (
          <>
            <p class="muted">
              {t("share-challenge-means", { aim: (goal.shortAim ?? goal.aim)(challenge.puzzle) })}
            </p>
            <Sharing document={document} title={entryOf(tab).words().title} />
          </>
        ) : (
          <Outcome job={vetting} summary={reason ? { tone: "no", headline: reason } : undefined} />
        )}
      </div>
      <div class="row dialog-foot">
        <span class="muted">{t("open-lead")}</span>
        <OpenButton />
      </div>
    </Dialog>
  );
}
