// A pupil's page: the tasks, and nothing else.

import type { Assignment, Attempt, HandIn, Report, Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attemptFor, isBlank } from "../attempt/attempts";
import { TaskView } from "../attempt/TaskView";
import { useJob } from "../core/useJob";
import { linkTo } from "../shell/links";
import { saveHandIn } from "../shell/workFile";
import { saveNow } from "../state/autosave";
import { hasUnsavedWork } from "../state/saved";
import { familyOf, type Work } from "../state/slots";
import { setState, useStore } from "../state/store";
import { Button, CopyButton, TextField } from "../ui/controls";
import { showError } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { Welcome } from "./Welcome";

type Status = "new" | "begun" | "done";

const solved = new WeakMap<Attempt, boolean>();

/** How far each task has got. Only an attempt that has changed is checked again. */
function useStatuses({ assignment, attempts }: HandIn): Status[] {
  useJob([attempts], async (ask) => {
    for (const [index, task] of assignment.tasks.entries()) {
      const attempt = attempts[index];
      if (!attempt || solved.has(attempt)) continue;
      const report: Report = await ask("assess", task, attempt, "chess");
      solved.set(attempt, report.tone === "yes");
    }
  });
  return assignment.tasks.map((task, index) => {
    const attempt = attempts[index];
    return attempt && solved.get(attempt)
      ? "done"
      : attempt && !isBlank(task, attempt)
        ? "begun"
        : "new";
  });
}

function HandInDialog({
  handIn,
  statuses,
  onClose,
}: {
  handIn: HandIn;
  statuses: Status[];
  onClose: () => void;
}): JSX.Element {
  const job = useJob([handIn], (ask) => ask("code", { handIn }));
  const code = job.value;
  const link = code ? linkTo(code) : undefined;
  // A link to this computer would be of no use to the teacher, but the code alone is.
  const text = link?.url && !link.local ? link.url : code;
  return (
    <Dialog title={t("pupil-hand-in")} onClose={onClose}>
      <div class="stack">
        <p>
          {t("pupil-progress", {
            done: statuses.filter((status) => status === "done").length,
            all: statuses.length,
          })}
        </p>
        {!text && <Outcome job={job} />}
        <div class="row">
          {text && (
            <CopyButton look="primary" text={() => text}>
              {t("pupil-copy")}
            </CopyButton>
          )}
          <Button onClick={() => saveHandIn(handIn).catch(showError)}>
            {t("pupil-save-file")}
          </Button>
        </div>
        {text && <TextField code rows={3} label={t("pupil-your-hand-in")} value={text} />}
        <p class="muted">{t("pupil-keep-it")}</p>
      </div>
    </Dialog>
  );
}

function Tasks({
  work,
  task,
  index,
  onIndex,
}: {
  work: Work<HandIn>;
  task: Task;
  index: number;
  onIndex: (index: number) => void;
}): JSX.Element {
  const handIn = work.value;
  const statuses = useStatuses(handIn);
  const [dialog, setDialog] = useState<"handIn" | "leave">();
  const stored = handIn.attempts[index];
  const attempt = useMemo(() => attemptFor(task, stored), [task, stored]);
  const goOn = statuses[index] === "done" && index + 1 < statuses.length;

  function onAttempt(next: Attempt): void {
    const attempts = statuses.map((_, at) => (at === index ? next : handIn.attempts[at]));
    setState({ handIn: { ...work, value: { ...handIn, attempts }, edited: true } });
  }

  const leave = (): void => setState({ handIn: undefined, task: undefined });

  function askToLeave(): void {
    saveNow();
    if (hasUnsavedWork()) setDialog("leave");
    else leave();
  }

  const head = <h2 class="unpinned">{t("task-number", { number: index + 1 })}</h2>;
  const foot = goOn && (
    <div class="row">
      <Button look="primary" onClick={() => onIndex(index + 1)}>
        {t("pupil-next")}
      </Button>
    </div>
  );
  return (
    <div class="with-strip">
      <div class="strip">
        <nav aria-label={t("pupil-tasks")}>
          {statuses.map((status, at) => (
            <button
              key={at}
              type="button"
              class={status}
              aria-current={at === index}
              aria-label={t("pupil-task-status", { number: at + 1, status })}
              onClick={() => onIndex(at)}
            >
              {at + 1}
            </button>
          ))}
        </nav>
        <span class="who">
          <bdi>{handIn.name}</bdi>{" "}
          <Button look="link" onClick={askToLeave}>
            {t("pupil-not-you")}
          </Button>
        </span>
        <Button look={goOn ? undefined : "primary"} onClick={() => setDialog("handIn")}>
          {t("pupil-hand-in")}
        </Button>
      </div>
      <TaskView
        key={index}
        task={task}
        attempt={attempt}
        onAttempt={onAttempt}
        head={head}
        instructions={task.instructions}
        foot={foot}
      />
      {dialog === "handIn" && (
        <HandInDialog handIn={handIn} statuses={statuses} onClose={() => setDialog(undefined)} />
      )}
      {dialog === "leave" && (
        <Dialog title={t("pupil-not-you")} onClose={() => setDialog(undefined)}>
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

function Working({ work }: { work: Work<HandIn> }): JSX.Element {
  const { assignment, attempts } = work.value;
  // Resumed work opens at the last task that was touched.
  const [latest] = useState(() => Math.max(0, attempts.map(Boolean).lastIndexOf(true)));
  const index = useStore((state) => state.task) ?? latest;
  const task = assignment.tasks[index];
  return task ? (
    <Tasks work={work} task={task} index={index} onIndex={(chosen) => setState({ task: chosen })} />
  ) : (
    <p class="refusal">{t("pupil-no-tasks")}</p>
  );
}

export function Pupil({ assignment }: { assignment: Assignment }): JSX.Element {
  const work = useStore((state) => state.handIn);
  return work ? (
    <Working key={familyOf(work.slot)} work={work} />
  ) : (
    <Welcome assignment={assignment} />
  );
}
