// Choosing the assignment to grade.

import { type Assignment, assignmentId } from "boardwalk-core";
import type { JSX } from "preact";
import { useJob } from "../core/useJob";
import { Intake } from "../shell/Intake";
import { decode } from "../state/codes";
import { allCopies } from "../state/copies";
import { versionName } from "../state/gradebook";
import { useLessons } from "../state/lessons";
import { isBook } from "../state/opening";
import { setState, useStore } from "../state/store";
import { Button } from "../ui/controls";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { openBook } from "./bookFile";

export function Choose(): JSX.Element {
  const draft = useStore((state) => state.draft.present.value);
  const sent = useJob([], () => allCopies("sent")).value ?? [];
  const lessons = useLessons().value?.map(({ assignment }) => assignment) ?? [];
  const all = [...(draft.tasks.length > 0 ? [draft] : []), ...lessons];
  const others = new Map(all.map((assignment) => [assignmentId(assignment), assignment]));
  for (const { id } of sent) others.delete(id);
  async function choose(text: string): Promise<void> {
    if (isBook(text)) return openBook(text);
    const document = await decode(text);
    if (!("assignment" in document)) throw { message: t("grade-not-an-assignment") };
    setState({ grading: document.assignment });
  }
  const button = (grading: Assignment, id: string, name: string): JSX.Element => (
    <Button key={id} look="quiet" onClick={() => setState({ grading })}>
      {name}
    </Button>
  );
  return (
    <>
      <h2>{t("grade-choose")}</h2>
      <Intake
        label={t("grade-assignment-link")}
        action={t("grade-use-assignment")}
        onText={choose}
      />
      <div class="choices">
        {sent.length > 0 && <h2>{t("assign-sent")}</h2>}
        {sent.map(({ assignment, id, time }) =>
          button(assignment, id, versionName(assignment.title, id, time)),
        )}
        <h2>{t("grade-or-pick")}</h2>
        {[...others].map(([id, it]) => button(it, id, titleOf(it)))}
      </div>
    </>
  );
}
