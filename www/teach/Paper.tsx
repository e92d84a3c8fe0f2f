// Pages for printing: a worksheet, its answer key, and a teacher's note.

import { mdiArrowLeft } from "@mdi/js";
import { type Assignment, type Scene, sceneOf, type Task, type Worked } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { goalOf } from "../attempt/TaskTable";
import { useJob } from "../core/useJob";
import { kindOf, movesIn } from "../core/values";
import { t } from "../labels";
import { linkTo } from "../shell/links";
import { QrCode } from "../shell/Sharing";
import { quickCode } from "../state/codes";
import { notationFor } from "../state/settings";
import { Button } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { PrintButton } from "../ui/print";
import { Picture } from "./Picture";

export type Printout =
  { worksheet: Assignment; code?: string } | { key: Assignment } | { note: string };

function PrintedTask({
  index,
  scene,
  children,
}: {
  index: number;
  scene: Scene;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="printed-task">
      <Picture scene={scene} theme="plain" />
      <div>
        <h3>{t.taskNumber(index + 1)}</h3>
        {children}
      </div>
    </section>
  );
}

function Question({ task, index }: { task: Task; index: number }): JSX.Element {
  const { puzzle, instructions } = task;
  return (
    <PrintedTask index={index} scene={useMemo(() => sceneOf(puzzle), [puzzle])}>
      {instructions && (
        <p class="instructions" dir="auto">
          {instructions}
        </p>
      )}
      <p class="goal">{t.paper.goal(goalOf(task), kindOf(puzzle))}</p>
      {"king" in puzzle && <pre>{puzzle.king.program.trim()}</pre>}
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
    return shortest ? linkTo(shortest) : undefined;
  }, [assignment, code]);
  return (
    <>
      <div class="paper-head">
        <div>
          <h2 dir="auto">{assignment.title || t.pupil.untitled}</h2>
          <p class="name-line">{t.paper.name}</p>
        </div>
        {link?.url && !link.local && <QrCode url={link.url} />}
      </div>
      {assignment.tasks.map((task, index) => (
        <Question key={index} task={task} index={index} />
      ))}
    </>
  );
}

function Key({ assignment }: { assignment: Assignment }): JSX.Element {
  const job = useJob<Worked[]>([assignment], async (ask) => {
    const answers: Worked[] = [];
    for (const task of assignment.tasks)
      answers.push(await ask("worked", task, notationFor(kindOf(task.puzzle))));
    return answers;
  });
  return (
    <>
      <h2 dir="auto">{t.paper.keyTo(assignment.title || t.pupil.untitled)}</h2>
      <p>{t.paper.otherAnswers}</p>
      {!job.value && <Outcome job={job} />}
      {job.value?.map(({ report: { scene }, text }, index) => (
        <PrintedTask key={index} index={index} scene={scene}>
          <p class="goal">{t.attempt.bestAnswer(scene.kind, movesIn(scene))}</p>
          <pre>{text}</pre>
        </PrintedTask>
      ))}
    </>
  );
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
        <Button icon={mdiArrowLeft} onClick={onClose}>
          {t.paper.back}
        </Button>
        <PrintButton />
      </div>
      <article class="paper">
        {"worksheet" in printout && (
          <Worksheet assignment={printout.worksheet} code={printout.code} />
        )}
        {"key" in printout && <Key assignment={printout.key} />}
        {/* A note is a page of the project's own manual, never a user's text. */}
        {"note" in printout && (
          <div class="prose" dangerouslySetInnerHTML={{ __html: printout.note }} />
        )}
      </article>
    </div>
  );
}
