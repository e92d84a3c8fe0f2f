// The teacher's pages.

import { lessons } from "boardwalk-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Paper as Chosen, getState, setState, type TeachPage } from "../state/store";
import { Segments } from "../ui/controls";
import { t } from "../wording";
import { Assign } from "./Assign";
import { Grade } from "./Grade";
import { Lessons } from "./Lessons";
import { Paper, type Printout } from "./Paper";

function printoutOf({ name, lesson: code }: Chosen): Printout {
  const lesson = lessons().find((lesson) => lesson.code === code);
  const assignment = lesson?.assignment ?? getState().draft.present.value;
  if (name === "note" && lesson) return { note: lesson.kind };
  return name === "key" ? { key: assignment } : { worksheet: assignment, code };
}

export function Teach({ page, paper }: { page: TeachPage; paper?: Chosen }): JSX.Element {
  const printout = useMemo(() => paper && printoutOf(paper), [paper]);
  const open = (to: TeachPage): void => setState({ screen: { name: "teach", page: to } });
  // Coming back by the header gives up on the board that was being set up.
  useLayoutEffect(() => setState({ settingUp: undefined }), []);
  useLayoutEffect(() => void (paper && scrollTo(0, 0)), [paper]);
  if (printout) return <Paper printout={printout} onClose={() => open(page)} />;
  return (
    <div class="sheet stack">
      <Segments<TeachPage>
        label={t("teach-name")}
        options={{
          assign: t("teach-page-assign"),
          grade: t("teach-page-grade"),
          lessons: t("teach-page-lessons"),
        }}
        value={page}
        onChange={open}
      />
      {page === "assign" && <Assign />}
      {page === "grade" && <Grade />}
      {page === "lessons" && <Lessons />}
      <p class="muted">{t("teach-practice")}</p>
    </div>
  );
}
