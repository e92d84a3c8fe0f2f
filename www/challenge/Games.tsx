// Play: today's puzzles, the levels, and the challenges that were opened here.

import { mdiFire } from "@mdi/js";
import type { Kind } from "boardwalk-core";
import type { JSX } from "preact";
import { CHALLENGES, taskId } from "../attempt/attempts";
import { entryOf, kinds } from "../core/kinds";
import { useJob } from "../core/useJob";
import { SavedList } from "../shell/SavedList";
import { leaveForBack } from "../state/address";
import { isInCourse, useLessons } from "../state/lessons";
import { openAssignment, openChallenge } from "../state/opening";
import { loadWork } from "../state/slots";
import type { Round } from "../state/store";
import { Button, Icon } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { starsOf, streak } from "./progress";
import { levels, openRound } from "./rounds";
import { Stars } from "./Stars";
import { challengeTitle, today } from "./titles";

async function reopen(key: string): Promise<boolean> {
  const task = (await loadWork(key, "handIn"))?.value.assignment.tasks[0];
  if (!task) return false;
  const rival = (await loadWork(`rival/${taskId(task)}`, "challenge"))?.value.rival;
  leaveForBack();
  await openChallenge({ puzzle: task.puzzle, goal: task.goal, rival });
  return true;
}

function Course(): JSX.Element {
  const course = useLessons().value?.filter(isInCourse);
  return (
    <section class="stack">
      <h2>{t("lessons-course")}</h2>
      <div class="course">
        {course?.map(({ code, assignment }) => (
          <Button key={code} onClick={() => openAssignment(assignment, code, "games")}>
            {titleOf(assignment)}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Games(): JSX.Element {
  const job = useJob<void>([]);
  const day = today();

  function button(kind: Kind, round: Round, label: string): JSX.Element {
    const earned = starsOf(kind, round);
    return (
      <button
        key={label}
        type="button"
        class={earned.length > 0 ? "round won" : "round"}
        aria-label={t("games-round", { title: challengeTitle(kind, round), stars: earned.length })}
        onClick={() => job.start((ask) => openRound(ask, kind, round, leaveForBack))}
      >
        {label}
        <Stars earned={earned} />
      </button>
    );
  }

  return (
    <div class="sheet stack games">
      <div class="task">
        <h2>{t("games-today")}</h2>
        <p class="streak">
          <Icon path={mdiFire} />
          {t("games-streak", { days: streak(day) })}
        </p>
      </div>
      <div class="daily">
        {kinds().map((kind) => button(kind, { day }, entryOf(kind).words().name))}
      </div>
      <div class="opening">
        <Outcome job={job} />
      </div>
      <div class="ladders">
        {kinds().map((kind) => (
          <section key={kind} class="stack">
            <h2>{t("games-levels", { puzzle: entryOf(kind).words().name })}</h2>
            <div class="levels">
              {levels().map((round, index) => button(kind, round, `${index + 1}`))}
            </div>
          </section>
        ))}
      </div>
      <p class="muted">{t("games-stars")}</p>
      <Course />
      <div class="choices">
        <SavedList boards folder={CHALLENGES} title={t("games-opened")} onOpen={reopen} />
      </div>
    </div>
  );
}
