// The card that a finished assignment ends on: what was learnt, and what comes next.

import { type HandIn, nameKey } from "boardwalk-core";
import type { Lesson } from "boardwalk-solver";
import type { JSX } from "preact";
import { leaveForBack } from "../state/address";
import { isInCourse, placeAmong, useLessons } from "../state/lessons";
import { openAssignment, pupilFolder, resume } from "../state/opening";
import { savedIn } from "../state/slots";
import { getState, useStore } from "../state/store";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { titleOf, translated } from "../wording/lessons";

/** The pupil keeps their name, unless there is work under it that may be someone else's. */
async function begin({ assignment, code }: Lesson, name: string): Promise<void> {
  const { screen } = getState();
  const from = screen.name === "pupil" ? screen.from : undefined;
  if (!from) leaveForBack();
  await openAssignment(assignment, code, from);
  if (savedIn(pupilFolder(assignment)).some(({ label }) => nameKey(label) === nameKey(name)))
    return;
  await resume({ name, assignment, attempts: [] });
}

interface EndingProps {
  handIn: HandIn;
  onHandIn: () => void;
  /** Unset when no extra is left. */
  onExtra: (() => void) | undefined;
  onClose: () => void;
}

export function Ending({ handIn, onHandIn, onExtra, onClose }: EndingProps): JSX.Element {
  const { assignment, name } = handIn;
  const course = useLessons().value?.filter(isInCourse) ?? [];
  const place = placeAmong(course, assignment);
  const isInLms = useStore(({ lms }) => !!lms);
  const next = place < 0 || isInLms ? undefined : course[place + 1];
  return (
    <Dialog title={t("pupil-finished")} onClose={onClose}>
      <div class="stack">
        {assignment.closing && (
          <p class="note written" dir="auto">
            {translated(assignment.closing)}
          </p>
        )}
        <p>{isInLms ? t("lms-finished") : t("pupil-finished-hand-in")}</p>
        <div class="row">
          {!isInLms && (
            <Button look="primary" onClick={onHandIn}>
              {t("pupil-hand-in")}
            </Button>
          )}
          {onExtra && <Button onClick={onExtra}>{t("pupil-try-extra")}</Button>}
          {next && <Button onClick={() => begin(next, name)}>{t("pupil-next-lesson")}</Button>}
        </div>
        {next && <p class="muted">{t("pupil-next-is", { title: titleOf(next.assignment) })}</p>}
      </div>
    </Dialog>
  );
}
