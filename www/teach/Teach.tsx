// The teacher's pages.

import type { Lesson } from "boardwalk-solver";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLessons } from "../state/lessons";
import { type Paper as Chosen, getState, setState, type TeachPage } from "../state/store";
import { Segments } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { lazy } from "../ui/overlays";
import { t } from "../wording";
import { Assign } from "./Assign";
import { Lessons } from "./Lessons";
import { Paper, type Printout } from "./Paper";

const Grade = lazy(() => import("../book/Grade").then((module) => module.Grade));
const Term = lazy(() => import("../book/Term").then((module) => module.Term));

/** The single file has no manual, but may know of a site that has. */
function guideAddress(): string | undefined {
  const path = "manual/teaching.html";
  if (!SINGLE_FILE) return path;
  return PUBLIC_ADDRESS === "" ? undefined : PUBLIC_ADDRESS.replace(/\/?$/, `/${path}`);
}

function printoutOf({ name, lesson: code }: Chosen, lessons: Lesson[]): Printout {
  const lesson = lessons.find((lesson) => lesson.code === code);
  const assignment = lesson?.assignment ?? getState().draft.present.value;
  if (name === "note" && lesson) return { note: lesson };
  return name === "key" ? { key: assignment } : { worksheet: assignment, code };
}

function Printed({ paper, onClose }: { paper: Chosen; onClose: () => void }): JSX.Element {
  const job = useLessons();
  const lessons = paper.lesson ? job.value : undefined;
  const printout = useMemo(() => printoutOf(paper, lessons ?? []), [paper, lessons]);
  useLayoutEffect(() => scrollTo(0, 0), [paper]);
  return paper.lesson && !lessons ? (
    <Outcome job={job} />
  ) : (
    <Paper printout={printout} onClose={onClose} />
  );
}

export function Teach({ page, paper }: { page: TeachPage; paper?: Chosen }): JSX.Element {
  const open = (to: TeachPage): void => setState({ screen: { name: "teach", page: to } });
  // Coming back by the header gives up on the board that was being set up.
  useLayoutEffect(() => setState({ settingUp: undefined }), []);
  const guide = guideAddress();
  if (paper) return <Printed paper={paper} onClose={() => open(page)} />;
  return (
    <div class="sheet stack">
      <div class="row teach-pages">
        <Segments<TeachPage>
          label={t("teach-name")}
          options={{
            lessons: t("teach-page-lessons"),
            assign: t("teach-page-assign"),
            grade: t("teach-page-grade"),
            term: t("teach-page-term"),
          }}
          value={page}
          onChange={open}
        />
        {guide && (
          <a href={guide} target="_blank" rel="noopener">
            {t("teach-guide")}
          </a>
        )}
      </div>
      {page === "assign" && <Assign />}
      {page === "grade" && <Grade />}
      {page === "term" && <Term />}
      {page === "lessons" && <Lessons />}
      <p class="muted">{t("teach-practice")}</p>
    </div>
  );
}
