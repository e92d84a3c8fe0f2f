// The row above a pupil's task: the tasks, the pupil's name, and the way to hand in.

import type { HandIn } from "boardwalk-core";
import type { JSX } from "preact";
import { saveHandIn } from "../shell/workFile";
import { type State, setState, useStore } from "../state/store";
import { Button } from "../ui/controls";
import { showError } from "../ui/files";
import { sentences, t } from "../wording";
import { asideOf, type Status } from "./standing";

interface StripProps {
  handIn: HandIn;
  statuses: Status[];
  index: number;
  /** Whether another button on the screen is the main one. */
  isLed: boolean;
  onIndex: (index: number) => void;
  onLeave: () => void;
  onHandIn: () => void;
}

/** Says so if the school's system is not keeping the work, and offers its file. */
export function LmsWarning({ handIn }: { handIn: HandIn }): JSX.Element | null {
  const lms: State["lms"] = useStore((state) => state.lms);
  if (lms !== "tooLarge" && lms !== "refused") return null;
  return (
    <div class="note stack preface" role="alert">
      <p>{lms === "tooLarge" ? t("lms-too-large") : t("lms-refused")}</p>
      <div class="row">
        <Button onClick={() => saveHandIn(handIn).catch(showError)}>{t("pupil-save-file")}</Button>
        <Button onClick={() => setState({ dialog: "open" })}>{t("lms-open-file")}</Button>
      </div>
    </div>
  );
}

export function Strip(props: StripProps): JSX.Element {
  const { handIn, statuses, index, isLed, onIndex, onLeave, onHandIn } = props;
  const lms = useStore((state) => state.lms);
  function button(status: Status, at: number): JSX.Element {
    const [isExtra, { comment }] = [handIn.assignment.tasks[at]?.extra, asideOf(handIn, at)];
    const name = t("pupil-task-status", { number: at + 1, status });
    return (
      <button
        key={at}
        type="button"
        class={status}
        data-extra={!!isExtra}
        data-comment={!!comment}
        aria-current={at === index}
        aria-label={sentences(
          name,
          isExtra && t("pupil-is-extra"),
          comment && t("pupil-has-comment"),
        )}
        onClick={() => onIndex(at)}
      >
        {at + 1}
      </button>
    );
  }
  return (
    <div class="strip">
      <nav aria-label={t("pupil-tasks")}>{statuses.map(button)}</nav>
      <span class="who">
        <bdi>{handIn.name}</bdi>{" "}
        {!lms && (
          <Button look="link" onClick={onLeave}>
            {t("pupil-not-you")}
          </Button>
        )}
      </span>
      {lms ? (
        <span class="who muted">{t("lms-state", { state: lms })}</span>
      ) : (
        <Button look={isLed ? undefined : "primary"} onClick={onHandIn}>
          {t("pupil-hand-in")}
        </Button>
      )}
    </div>
  );
}
