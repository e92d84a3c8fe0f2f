// The built-in lessons: the course, and one for each puzzle.

import type { Lesson } from "boardwalk-solver";
import type { JSX } from "preact";
import { entryOf } from "../core/kinds";
import { isInCourse, useLessons } from "../state/lessons";
import { openDraft } from "../state/opening";
import { Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { shownAssignment, titleOf, translated } from "../wording/lessons";
import { Handouts, showPaper } from "./Handouts";

function card({ kind, code, assignment }: Lesson): JSX.Element {
  const extras = assignment.tasks.filter(({ extra }) => extra).length;
  const tasks = assignment.tasks.length - extras;
  return (
    <section key={code} class="card lesson" aria-label={titleOf(assignment)}>
      <div>
        <h3>{titleOf(assignment)}</h3>
        <p>
          {isInCourse({ kind, code, assignment })
            ? translated(assignment.closing ?? "")
            : entryOf(kind).lessonIdea?.()}
        </p>
        <p class="muted">{t("lessons-length", { tasks, extras })}</p>
      </div>
      <Handouts
        assignment={assignment}
        code={code}
        from="lessons"
        others={[
          [t("lessons-note"), () => showPaper("lessons", { name: "note", lesson: code })],
          [t("lessons-edit"), () => openDraft(shownAssignment(assignment))],
        ]}
      />
    </section>
  );
}

export function Lessons(): JSX.Element {
  const job = useLessons();
  if (!job.value) return <Outcome job={job} />;
  return (
    <>
      <h2>{t("lessons-course")}</h2>
      {job.value.filter(isInCourse).map(card)}
      <h2>{t("lessons-title")}</h2>
      {job.value.filter((lesson) => !isInCourse(lesson)).map(card)}
    </>
  );
}
