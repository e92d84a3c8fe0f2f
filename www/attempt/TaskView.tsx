// One task and one attempt at it: for a pupil, and for "Try it myself".

import { type Attempt, blankAttempt, type Worked } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Layout } from "../board/Layout";
import { Moves } from "../board/Moves";
import { Player, RunButton } from "../board/Player";
import { movesIn } from "../board/scenes";
import { entryOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { programPart } from "../core/values";
import { Calls } from "../program/Inspector";
import { RunDetails, stepsSoFar } from "../program/RunResult";
import { useNotation } from "../state/settings";
import { useSubscription } from "../state/store";
import { Button } from "../ui/controls";
import { Outcome, Result } from "../ui/Outcome";
import { useRevealing } from "../ui/overlays";
import { Undo } from "../ui/Undo";
import { t, worded } from "../wording";
import { Entry } from "./Entry";
import { HintNote } from "./HintNote";
import { type TaskProps, useTask } from "./useTask";
import { OtherVerdict, Verdicts } from "./Verdicts";

interface TaskViewProps extends TaskProps {
  /** Whether the player waits until it is asked for. */
  hidesPlayer?: boolean;
  head: ComponentChildren;
  instructions?: string;
  foot?: ComponentChildren;
}

export function TaskView({
  hidesPlayer,
  head,
  instructions,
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
    isPeeking && ((ask) => ask("worked", task, notation)),
  );
  const solved = solving.value;
  const working = useTask(props, solved?.report.scene);
  const { goal, byHand, isProgram, begun, running, scene, boards, hints } = working;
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
  const readAs = working.assessment.value?.explanation[0];
  const hasSolver = task.solver && !goal.hasBrief;

  const controls = (
    <>
      <div class="toolbar">
        {!hasPlayer && !byHand && (
          <RunButton isPrimary playback={playback} onRun={() => playback.playOut()} />
        )}
        <Button look="quiet" onClick={() => working.change(blankAttempt(task))}>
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
      controls={controls}
      needs={byHand ? undefined : isProgram ? "writing" : "reading"}
    >
      {instructions && (
        <p class="instructions" dir="auto">
          {instructions}
        </p>
      )}
      <Entry goal={goal} {...working.entering} />
      <Verdicts {...boards} />
      <Result verdict={verdict}>
        <OtherVerdict {...boards} />
        {!solved && begun && readAs && <p class="muted">{worded(readAs)}</p>}
        {counted !== undefined && <p class="muted">{t("brief-size", { commands: counted })}</p>}
        {!solved && begun && <RunDetails playback={playback} report={running.report} />}
        {solved && (goal.writesProgram || goal.givesProgram) && <pre>{solved.text}</pre>}
        {movesIn(scene) > 0 && <Moves playback={playback} />}
      </Result>
      {hasPlayer && <Calls playback={playback} />}
      {(task.hints || hasSolver) && (
        <div class={byHand ? "row actions" : "row"}>
          {task.hints && (
            <Button disabled={hints.isSpent} onClick={hints.next}>
              {hints.shown.length > 0 ? t("attempt-next-hint") : t("attempt-hint")}
            </Button>
          )}
          {hasSolver && (
            <Button onClick={() => setPeeking(isPeeking ? undefined : attempt)}>
              {isPeeking ? t("attempt-hide-best") : t("attempt-show-best")}
            </Button>
          )}
        </div>
      )}
      <div
        class={byHand ? "hints stack actions" : "hints stack"}
        aria-live="polite"
        ref={useRevealing<HTMLDivElement>(hints.shown.length)}
      >
        {hints.shown.map((step, index) => (
          <HintNote key={index} step={step} working={working} />
        ))}
        {hints.job.status !== "idle" && !hints.job.value && <Outcome job={hints.job} />}
      </div>
      {foot}
    </Layout>
  );
}
