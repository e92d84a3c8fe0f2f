// A hand-in has been opened: by its pupil, or by the teacher?

import { assignmentId, type HandIn, nameKey } from "boardwalk-core";
import type { JSX } from "preact";
import { loadCopy } from "../state/copies";
import { addSources } from "../state/gradebook";
import { allLessons, placeAmong } from "../state/lessons";
import { resume } from "../state/opening";
import { setState, showToast } from "../state/store";
import { Button } from "../ui/controls";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";

export function Arrival({ handIn, code }: { handIn: HandIn; code: string }): JSX.Element {
  const name = nameKey(handIn.name) ? handIn.name : t("pupil-nameless");
  const comments = handIn.asides?.filter(({ comment }) => comment).length ?? 0;
  /** The hand-in waits for the teacher's own copy, since the one inside it came from a pupil. */
  async function grade(): Promise<void> {
    addSources(handIn.assignment, [{ name: t("grade-clicked-link"), text: code }]);
    const lessons = await allLessons().catch(() => []);
    const copy =
      (await loadCopy("sent", assignmentId(handIn.assignment))) ??
      lessons[placeAmong(lessons, handIn.assignment)]?.assignment;
    setState({ screen: { name: "teach", page: "grade" }, grading: copy ?? "choose" });
    showToast({ text: copy ? t("grade-added", { name }) : t("grade-needs-copy", { name }) });
  }
  return (
    <div class="sheet narrow stack">
      <h2 dir="auto">{titleOf(handIn.assignment)}</h2>
      <p>{t("pupil-whose", { name })}</p>
      {comments > 0 && <p class="note">{t("pupil-comments", { count: comments })}</p>}
      <div class="row">
        <Button look="primary" onClick={() => void resume(handIn)}>
          {t("pupil-continue-as", { name })}
        </Button>
        <Button onClick={grade}>{t("pupil-grade-it")}</Button>
      </div>
    </div>
  );
}
