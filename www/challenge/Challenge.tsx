// A challenge: one line of goal, the board, and nothing that gives the answer away.

import { mdiLightbulbOnOutline, mdiRestart } from "@mdi/js";
import type { Attempt, Report, Scene } from "boardwalk-core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { firstAttempt, taskId, taskOf, textOf } from "../attempt/attempts";
import { Entry } from "../attempt/Entry";
import { HintNote } from "../attempt/HintNote";
import { useKeptAttempt } from "../attempt/useKeptAttempt";
import { type TaskProps, useTask } from "../attempt/useTask";
import { OtherVerdict, Verdicts } from "../attempt/Verdicts";
import { Layout } from "../board/Layout";
import { RunButton } from "../board/Player";
import { entryOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { gridOf, withPart } from "../core/values";
import { RunDetails, stepsSoFar } from "../program/RunResult";
import { leaveForBack } from "../state/address";
import { openPuzzle } from "../state/boards";
import { useStill } from "../state/settings";
import { type Screen, setState, useSubscription } from "../state/store";
import { Button } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { Undo } from "../ui/Undo";
import { sizeText, t } from "../wording";
import { Card } from "./Card";
import { earn, forgetHelp, hasHelp, keepRival, noteHelp, STARS, wasHelped } from "./progress";

type ChallengeProps = Extract<Screen, { name: "challenge" }>;

/** What a winner is looking at. */
type View = "card" | "board" | "why" | "rival";

/** The helped wins that Restart has left behind. Undo brings their help back with them. */
const helpedWins = new WeakSet<Attempt>();

function Game({ challenge, round, ...props }: ChallengeProps & TaskProps): JSX.Element {
  const { task, attempt } = props;
  const { puzzle, rival } = challenge;
  const id = useMemo(() => taskId(task), [task]);
  const replayed = useJob<Report>(
    [challenge],
    rival && ((ask) => ask("assess", task, rival, "chess")),
  ).value;
  // An attempt that was there on arrival has been run before.
  const [seen, setSeen] = useState({ attempt, view: "card" as View });
  const [proof, setProof] = useState<Scene>();
  const looking = seen.attempt === attempt ? seen.view : undefined;
  const working = useTask(props, looking === "rival" ? replayed?.scene : proof);
  const { goal, byHand, isProgram, assessment, hints, boards } = working;
  const { playback } = working.onBoard;
  const report = assessment.value;
  const score = report?.score;
  const look = (view: View): void => setSeen({ attempt, view });
  // A program has won once it has been seen to.
  const view = score && (looking ?? (isProgram ? undefined : "card"));

  // One hint shows at a time, so a mere "so far, so good" gives way to the move that follows it.
  const advice = hints.job.value;
  useEffect(
    () => void (advice?.length === 2 && advice[1]?.keep === undefined && hints.next()),
    [advice],
  );

  const finishes = useSubscription(playback.subscribe, () => playback.finishes);
  useEffect(
    () => void (finishes > 0 && view !== "rival" && view !== "why" && look("card")),
    [finishes],
  );
  const still = useStill();
  useEffect(() => void (view === "rival" && !still && playback.playOut()), [view]);

  const result = useMemo(
    () => ({ challenge: { ...challenge, rival: attempt } }),
    [challenge, attempt],
  );
  const stars = useMemo(() => {
    if (helpedWins.has(attempt)) noteHelp(id);
    const unhinted = !!score && !wasHelped(id, result);
    const has = { solved: !!score, best: !!score?.isBest, unhinted };
    return STARS.filter((star) => has[star]);
  }, [score?.isBest, attempt]);
  useEffect(() => void (round && earn(kindOf(puzzle), round, stars)), [stars]);
  useEffect(() => void (rival && keepRival(id, challenge)), [challenge]);

  /** Whatever shows a better answer than the player's own is help with the next try. */
  function takeHelp(): void {
    if (!score?.isBest) noteHelp(id, score && result);
  }

  function study(next: View): void {
    takeHelp();
    look(next);
  }

  function restart(): void {
    if (score?.isBest && hasHelp(id)) {
      helpedWins.add(attempt);
      forgetHelp(id);
    }
    working.change(firstAttempt(task));
  }

  function hint(): void {
    study("board");
    hints.next();
  }

  function openInPlayground(): void {
    takeHelp();
    leaveForBack();
    openPuzzle(isProgram ? withPart(puzzle, { program: textOf(attempt) ?? "" }) : puzzle);
    setState({ screen: { name: "play" } });
  }

  const toBeat = replayed?.score;
  const aim = (
    <p>
      {(goal.shortAim ?? goal.aim)(puzzle)}{" "}
      {toBeat && (
        <span class="to-beat">
          {goal.isUnscored
            ? t("challenge-rival-solved")
            : t("challenge-to-beat", { moves: toBeat.moves, best: toBeat.isBest ? "yes" : "no" })}
        </span>
      )}
    </p>
  );
  const card = view === "card" && report && (
    <Card
      result={result}
      round={round}
      stars={stars}
      sentence={report.headline}
      scores={goal.isUnscored ? [undefined, undefined] : [score, toBeat]}
      onWhy={goal.Why && (() => study("why"))}
      onRival={toBeat && (() => study("rival"))}
      onClose={() => look("board")}
    />
  );
  const latestHint = hints.shown.at(-1);
  const isStudying = view === "why" || view === "rival";
  const waitsForRun = score &&
    !view && { tone: "plain" as const, headline: t("challenge-press-run") };
  const verdict =
    latestHint && !isStudying ? (
      <HintNote step={latestHint} working={working} />
    ) : (
      <Outcome
        job={hints.job.status === "idle" || hints.job.value ? assessment : hints.job}
        summary={
          view === "rival"
            ? { tone: "plain", headline: t("challenge-rival-moves") }
            : waitsForRun || working.summary
        }
        soFar={isProgram ? stepsSoFar : undefined}
      />
    );
  const rivalsText = view === "rival" && rival && textOf(rival);

  return (
    <Layout
      {...working.onBoard}
      goal={aim}
      card={card}
      needs={isStudying ? "reading" : byHand ? "nothing" : isProgram ? "tapping" : "reading"}
    >
      {!isStudying && <Entry goal={goal} {...working.entering} />}
      {!isStudying && <Verdicts {...boards} />}
      <Result
        verdict={
          <div aria-live="polite" class="stack">
            {verdict}
          </div>
        }
      >
        {!isStudying && <OtherVerdict {...boards} />}
        {!isStudying && working.begun && (
          <RunDetails playback={playback} report={working.running.report} />
        )}
      </Result>
      {view === "why" && goal.Why && <goal.Why puzzle={puzzle} show={setProof} />}
      {rivalsText && <pre>{rivalsText}</pre>}
      {!isStudying && (
        <div class="game-buttons">
          {!byHand && <RunButton isPrimary playback={playback} onRun={() => playback.playOut()} />}
          <Undo isPlain of={working.history} />
          <Button icon={mdiRestart} onClick={restart}>
            {t("challenge-restart")}
          </Button>
          <Button icon={mdiLightbulbOnOutline} disabled={hints.isSpent} onClick={hint}>
            {t("attempt-hint")}
          </Button>
        </div>
      )}
      <div class="row game-foot">
        {view && view !== "card" && (
          <Button look={isStudying ? "primary" : "link"} onClick={() => look("card")}>
            {t("challenge-my-result")}
          </Button>
        )}
        <Button look="link" onClick={openInPlayground}>
          {t("challenge-open-playground")}
        </Button>
      </div>
    </Layout>
  );
}

export function Challenge(props: ChallengeProps): JSX.Element | null {
  const { challenge, round } = props;
  const task = useMemo(() => taskOf(challenge), [challenge]);
  const label = t("picture-name", {
    puzzle: entryOf(task.puzzle).words().name,
    size: sizeText(gridOf(task.puzzle).size),
  });
  const [attempt, onAttempt] = useKeptAttempt(task, round ? "" : label);
  return attempt ? <Game {...props} task={task} attempt={attempt} onAttempt={onAttempt} /> : null;
}
