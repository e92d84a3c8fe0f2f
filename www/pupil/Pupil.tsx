// A pupil's page: the tasks, and nothing else.

import type { Assignment, HandIn, Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { TaskView } from "../attempt/TaskView";
import { useJob } from "../core/useJob";
import { saveNow } from "../state/autosave";
import { hasUnsavedWork } from "../state/saved";
import { familyOf, type Work } from "../state/slots";
import { getState, setState, useStore } from "../state/store";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { shownTask } from "../wording/lessons";
import { Ending } from "./Ending";
import { HandInDialog } from "./HandInDialog";
import { LmsWarning, Strip } from "./Strip";
import {
  asideOf,
  betterThanDraft,
  countedTasks,
  settled,
  statusesOf,
  withAside,
  withAttempt,
} from "./standing";
import { toKeep, toShow } from "./starter";
import { Welcome } from "./Welcome";

function changeWork(change: (handIn: HandIn) => HandIn): void {
  const work = getState().handIn;
  if (work) setState({ handIn: { ...work, value: change(work.value), edited: true } });
}

interface TaskOf {
  handIn: HandIn;
  task: Task;
  index: number;
}

function Preface({ handIn, task, index }: TaskOf): JSX.Element {
  const { comment } = asideOf(handIn, index);
  return (
    <>
      <LmsWarning handIn={handIn} />
      {comment && (
        <p class="note comment preface">
          <strong>{t("pupil-comment")}</strong> <bdi>{comment}</bdi>
        </p>
      )}
      {task.instructions && (
        <p class="instructions" dir="auto">
          {task.instructions}
        </p>
      )}
    </>
  );
}

function Tasks({ handIn, task, index }: TaskOf): JSX.Element {
  useJob([handIn], async (ask) => {
    const next = await settled(ask, handIn);
    if (next !== handIn && getState().handIn?.value === handIn) changeWork(() => next);
  });
  const statuses = statusesOf(handIn);
  const [dialog, setDialog] = useState<"handIn" | "leave" | "ending">();
  const close = (): void => setDialog(undefined);
  const { draft, hints } = asideOf(handIn, index);
  const stored = draft ?? handIn.attempts[index];
  const shown = useMemo(() => shownTask(task), [task]);
  const attempt = useMemo(() => toShow(stored, task, shown), [stored, shown]);
  const better = betterThanDraft(handIn, index);
  useLayoutEffect(() => scrollTo(0, 0), [index]);

  const isOpen = (at: number): boolean => statuses[at] !== "done";
  const left = countedTasks(handIn.assignment).filter(isOpen);
  const extra = statuses.findIndex((_, at) => isOpen(at));
  const following = left.find((at) => at > index) ?? left[0];
  const goOn = statuses[index] === "done" && !better;

  function show(at: number): void {
    close();
    setState({ task: at });
  }

  const leave = (): void => setState({ handIn: undefined, task: undefined });

  function askToLeave(): void {
    saveNow();
    if (hasUnsavedWork()) setDialog("leave");
    else leave();
  }

  const number = index + 1;
  const head = (
    <h2 class="unpinned">
      {task.extra ? t("task-number-extra", { number }) : t("task-number", { number })}
    </h2>
  );
  const onward = goOn && (
    <Button
      look="primary"
      onClick={() => (following === undefined ? setDialog("ending") : show(following))}
    >
      {following === undefined ? t("pupil-finish") : t("pupil-next")}
    </Button>
  );
  const foot = better && (
    <p class="muted">
      {t("pupil-best-kept")}{" "}
      <Button look="link" onClick={() => changeWork((it) => withAttempt(it, index, better))}>
        {t("pupil-back-to-best")}
      </Button>
    </p>
  );
  return (
    <div class="with-strip">
      <Strip
        handIn={handIn}
        statuses={statuses}
        index={index}
        isLed={goOn}
        onIndex={show}
        onLeave={askToLeave}
        onHandIn={() => setDialog("handIn")}
      />
      <TaskView
        key={index}
        task={shown}
        attempt={attempt}
        onAttempt={(next) => changeWork((it) => withAttempt(it, index, toKeep(next, task, shown)))}
        hintsTaken={{
          count: hints,
          onCount: (count) => changeWork((it) => withAside(it, index, { hints: count })),
        }}
        head={head}
        preface={<Preface handIn={handIn} task={shown} index={index} />}
        onward={onward}
        foot={foot}
      />
      {dialog === "handIn" && <HandInDialog handIn={handIn} onClose={close} />}
      {dialog === "ending" && (
        <Ending
          handIn={handIn}
          onHandIn={() => setDialog("handIn")}
          onExtra={extra < 0 ? undefined : () => show(extra)}
          onClose={close}
        />
      )}
      {dialog === "leave" && (
        <Dialog title={t("pupil-not-you")} onClose={close}>
          <div class="stack">
            <p>{t("pupil-lose-work")}</p>
            <div class="row">
              <Button look="primary" onClick={() => setDialog("handIn")}>
                {t("pupil-hand-in-first")}
              </Button>
              <Button onClick={leave}>{t("pupil-leave-anyway")}</Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Resumed work opens at the teacher's first comment, or else at the last task that was touched. */
function taskToResume({ attempts, asides = [] }: HandIn): number {
  const commented = asides.findIndex(({ comment }) => comment);
  return commented >= 0 ? commented : Math.max(0, attempts.map(Boolean).lastIndexOf(true));
}

function OpenWork({ work }: { work: Work<HandIn> }): JSX.Element {
  const handIn = work.value;
  const [first] = useState(() => taskToResume(handIn));
  const index = useStore((state) => state.task) ?? first;
  const task = handIn.assignment.tasks[index];
  return task ? (
    <Tasks handIn={handIn} task={task} index={index} />
  ) : (
    <p class="refusal">{t("pupil-no-tasks")}</p>
  );
}

export function Pupil({ assignment }: { assignment: Assignment }): JSX.Element {
  const work = useStore((state) => state.handIn);
  return work ? (
    <OpenWork key={familyOf(work.slot)} work={work} />
  ) : (
    <Welcome assignment={assignment} />
  );
}
