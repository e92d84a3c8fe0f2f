// Pages for printing: a worksheet, its answer key, and a teacher's note.

import { type Assignment, type Kind, type Scene, sceneOf, type Task } from "boardwalk-core";
import type { Lesson } from "boardwalk-solver";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { programIn } from "../attempt/attempts";
import { boardsOf, briefOf } from "../attempt/briefs";
import { workedOut } from "../attempt/worked";
import { movesIn } from "../board/scenes";
import { entryOf, goalOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { linkLanguage, linkTo } from "../shell/links";
import { QrCode } from "../shell/Sharing";
import { quickCode } from "../state/codes";
import { notationFor } from "../state/settings";
import { useStore } from "../state/store";
import { Button, backArrow } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { PrintButton } from "../ui/print";
import { sentences, t } from "../wording";
import { shownTask, titleOf } from "../wording/lessons";
import { noteOn } from "../wording/loading";
import { Picture } from "./Picture";

export type Printout =
  { worksheet: Assignment; code?: string } | { key: Assignment } | { note: Lesson };

function PrintedTask({
  index,
  kind,
  scene,
  others = [],
  children,
}: {
  index: number;
  kind: Kind;
  scene: Scene;
  /** A program task's further boards. */
  others?: Scene[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="printed-task">
      <div>
        <Picture kind={kind} scene={scene} theme="plain" />
        <div class="further-boards">
          {others.map((other, at) => (
            <Picture key={at} kind={kind} scene={other} theme="plain" />
          ))}
        </div>
      </div>
      <div>
        <h3>{t("task-number", { number: index + 1 })}</h3>
        {children}
      </div>
    </section>
  );
}

function Question({ task, index }: { task: Task; index: number }): JSX.Element {
  const { puzzle, instructions } = task;
  const [goal, program] = [goalOf(task), programIn(task)?.trim()];
  const others = useMemo(() => boardsOf(puzzle).slice(1).map(sceneOf), [puzzle]);
  return (
    <PrintedTask
      index={index}
      kind={kindOf(puzzle)}
      scene={useMemo(() => sceneOf(puzzle), [puzzle])}
      others={others}
    >
      {instructions && (
        <p class="instructions" dir="auto">
          {instructions}
        </p>
      )}
      {!goal.isQuestion && (
        <p class="aim">
          {sentences(goal.aim(puzzle), !goal.writesProgram && entryOf(puzzle).onPaper?.())}
        </p>
      )}
      {program && <pre>{program}</pre>}
      {goal.isQuestion && (
        <ul class="ticks">
          {task.question?.choices.map((choice, at) => (
            <li key={at} dir="auto">
              {choice}
            </li>
          ))}
        </ul>
      )}
      <div class="ruled">
        {[1, 2, 3].map((line) => (
          <hr key={line} />
        ))}
      </div>
    </PrintedTask>
  );
}

function Worksheet({
  assignment,
  code,
}: {
  assignment: Assignment;
  code: string | undefined;
}): JSX.Element {
  const link = useMemo(() => {
    const shortest = code ?? quickCode({ assignment });
    return shortest ? linkTo(shortest, linkLanguage()) : undefined;
  }, [assignment, code]);
  const tasks = useMemo(() => assignment.tasks.map(shownTask), [assignment]);
  return (
    <>
      <div class="paper-head">
        <div>
          <h2 dir="auto">{titleOf(assignment)}</h2>
          <p class="name-line">{t("paper-name")}</p>
        </div>
        {link?.url && !link.local && <QrCode url={link.url} />}
      </div>
      {tasks.map((task, index) => (
        <Question key={index} task={task} index={index} />
      ))}
    </>
  );
}

function Key({ assignment }: { assignment: Assignment }): JSX.Element {
  const notation = useStore(({ settings }) => settings.notation);
  const job = useJob([assignment, notation], async (ask) => {
    const answers: { kind: Kind; scene: Scene; heading: string; text: string }[] = [];
    for (const task of assignment.tasks.map(shownTask)) {
      const [kind, { hasBrief, isQuestion }] = [kindOf(task.puzzle), goalOf(task)];
      if (hasBrief && !briefOf(task.puzzle).answer.trim()) {
        answers.push({
          kind,
          scene: sceneOf(task.puzzle),
          heading: t("paper-no-own-answer"),
          text: "",
        });
        continue;
      }
      const { report, text } = await workedOut(ask, task, notationFor(kind));
      const heading = hasBrief
        ? t("paper-own-answer")
        : isQuestion
          ? t("paper-answer")
          : entryOf(kind).bestAnswer(movesIn(report.scene));
      answers.push({ kind, scene: report.scene, heading, text });
    }
    return answers;
  });
  return (
    <>
      <h2 dir="auto">{t("paper-key-to", { title: titleOf(assignment) })}</h2>
      <p>{t("paper-other-answers")}</p>
      {!job.value && <Outcome job={job} />}
      {job.value?.map(({ kind, scene, heading, text }, index) => (
        <PrintedTask key={index} index={index} kind={kind} scene={scene}>
          <p class="aim">{heading}</p>
          <pre dir="auto">{text}</pre>
        </PrintedTask>
      ))}
    </>
  );
}

/** A note is a page of the project's own manual, never a user's text. */
function Note({ lesson }: { lesson: Lesson }): JSX.Element {
  const job = useJob([lesson], async () =>
    noteOn(lesson.code).catch(() => Promise.reject({ message: t("cannot-load") })),
  );
  if (!job.value) return <Outcome job={job} />;
  return <div class="prose" dangerouslySetInnerHTML={{ __html: job.value }} />;
}

export function Paper({
  printout,
  onClose,
}: {
  printout: Printout;
  onClose: () => void;
}): JSX.Element {
  return (
    <div class="sheet stack">
      <div class="row screen-only">
        <Button icon={backArrow()} onClick={onClose}>
          {t("paper-back")}
        </Button>
        <PrintButton />
      </div>
      <article class="paper">
        {"worksheet" in printout && (
          <Worksheet assignment={printout.worksheet} code={printout.code} />
        )}
        {"key" in printout && <Key assignment={printout.key} />}
        {"note" in printout && <Note lesson={printout.note} />}
      </article>
    </div>
  );
}
