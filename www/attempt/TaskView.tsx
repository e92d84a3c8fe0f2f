// One task and one attempt at it: for a pupil, and for "Try it myself".

import type { Attempt, Scene, Worked } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Layout } from "../board/Layout";
import { Moves } from "../board/Moves";
import { Player, RunButton } from "../board/Player";
import { movesIn } from "../board/scenes";
import { entryOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { programOf, programPart } from "../core/values";
import { Calls } from "../program/Inspector";
import { RunDetails, stepsSoFar } from "../program/RunResult";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import { Button } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { Fold } from "../ui/overlays";
import { Undo } from "../ui/Undo";
import { t, worded } from "../wording";
import { firstAttempt } from "./attempts";
import { Entry } from "./Entry";
import { Hints, type HintsTaken } from "./Hints";
import { type TaskProps, useTask } from "./useTask";
import { OtherVerdict, Verdicts } from "./Verdicts";
import { workedOut } from "./worked";

interface TaskViewProps extends TaskProps {
  /** Whether the player waits until it is asked for. */
  hidesPlayer?: boolean;
  head: ComponentChildren;
  /** What is to be read first. */
  preface?: ComponentChildren;
  /** What stands beside the verdict. */
  onward?: ComponentChildren;
  hintsTaken?: HintsTaken;
  foot?: ComponentChildren;
}

export function TaskView({
  hidesPlayer,
  head,
  preface,
  onward,
  hintsTaken,
  foot,
  ...props
}: TaskViewProps): JSX.Element {
  const { task, attempt } = props;
  const { puzzle } = task;
  const notation = useNotation(kindOf(puzzle));
  const [peeking, setPeeking] = useState<Attempt>();
  const isPeeking = peeking === attempt;
  const solving = useJob<Worked>(
    [task, notation],
    isPeeking && ((ask) => workedOut(ask, task, notation)),
  );
  const solved = solving.value;
  const [explained, setExplained] = useState<Attempt>();
  const [proof, setProof] = useState<Scene>();
  const working = useTask(props, solved?.report.scene ?? proof);
  const { goal, byHand, isProgram, begun, running, scene, boards } = working;
  const { playback } = working.onBoard;

  const [wantsPlayer, setWantsPlayer] = useState(false);
  const isDebugging = useSubscription(
    playback.subscribe,
    () => playback.stride !== "move" || playback.breakpointsOf().length > 0,
  );
  const hasPlayer = !hidesPlayer || wantsPlayer || isDebugging || !!solved;
  const hasLimit = typeof programPart(puzzle)?.brief?.aim === "object";
  const counted =
    hasLimit && begun && boards.verdicts[boards.worst]?.tone !== "yes"
      ? running.report?.ran?.commands
      : undefined;
  const hasSolver = task.solver && !goal.hasBrief && !goal.isQuestion;
  const { Aid } = entryOf(puzzle);
  const hasAid = isProgram || goal.needsAid || (goal.isQuestion && programOf(puzzle));
  const readAs = working.assessment.value?.explanation[0];

  const controls = (
    <>
      <div class="toolbar">
        {!hasPlayer && !byHand && (
          <RunButton isPrimary playback={playback} onRun={() => playback.playOut()} />
        )}
        <Button look="quiet" onClick={() => working.change(firstAttempt(task))}>
          {t("attempt-restart")}
        </Button>
        {!hasPlayer && (
          <Button look="quiet" onClick={() => setWantsPlayer(true)}>
            {t("attempt-step-through")}
          </Button>
        )}
        <Undo of={working.history} />
      </div>
      {hasPlayer && <Player playback={playback} />}
    </>
  );
  const verdict = isPeeking ? (
    <Outcome
      job={solving}
      summary={solved && { tone: "plain", headline: entryOf(puzzle).bestAnswer(movesIn(scene)) }}
    />
  ) : (
    <Outcome
      job={working.assessment}
      summary={working.summary}
      soFar={isProgram ? stepsSoFar : undefined}
    />
  );
  return (
    <Layout
      {...working.onBoard}
      head={head}
      goal={<p>{goal.aim(puzzle)}</p>}
      controls={!goal.isQuestion && controls}
      needs={byHand ? undefined : isProgram ? "writing" : "reading"}
    >
      {preface}
      {Aid && hasAid && (
        <div class="row aid">
          <Aid />
        </div>
      )}
      <Entry goal={goal} {...working.entering} />
      <Verdicts {...boards} />
      <Result
        verdict={
          <div class="onward">
            <div class="stack">{verdict}</div>
            {onward}
          </div>
        }
      >
        <OtherVerdict {...boards} />
        {!solved && begun && readAs && <p class="muted">{worded(readAs)}</p>}
        {counted !== undefined && <p class="muted">{t("brief-size", { commands: counted })}</p>}
        {!solved && begun && <RunDetails playback={playback} report={running.report} />}
        {solved && (goal.writesProgram || goal.givesProgram) && <pre>{solved.text}</pre>}
        {movesIn(scene) > 0 && <Moves playback={playback} />}
      </Result>
      {hasPlayer && <Calls playback={playback} />}
      {goal.Why && working.assessment.value?.tone === "yes" && (
        <Fold
          title={t("why")}
          open={explained === attempt}
          onToggle={(open) => setExplained(open ? attempt : undefined)}
        >
          <goal.Why puzzle={puzzle} show={setProof} />
        </Fold>
      )}
      <Hints task={task} working={working} taken={hintsTaken}>
        {hasSolver && (
          <Button onClick={() => setPeeking(isPeeking ? undefined : attempt)}>
            {isPeeking ? t("attempt-hide-best") : t("attempt-show-best")}
          </Button>
        )}
      </Hints>
      {foot}
    </Layout>
  );
}
