// The built-in lessons.

import { lessons } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entryOf } from "../core/kinds";
import { openDraft } from "../state/opening";
import { Button } from "../ui/controls";
import { sentences, t } from "../wording";
import { Handouts, showPaper } from "./Handouts";

export function Lessons(): JSX.Element {
  return (
    <>
      <h2>{t("lessons-title")}</h2>
      {useMemo(lessons, []).map(({ kind, code, assignment }) => (
        <section key={code} class="card stack" aria-label={assignment.title}>
          <h3>{assignment.title}</h3>
          <p>
            {sentences(
              entryOf(kind).lesson?.idea(),
              t("lessons-length", { tasks: assignment.tasks.length }),
            )}
          </p>
          <Handouts assignment={assignment} code={code} from="lessons">
            {entryOf(kind).lesson && (
              <Button onClick={() => showPaper("lessons", { name: "note", lesson: code })}>
                {t("lessons-note")}
              </Button>
            )}
            <Button onClick={() => openDraft(assignment)}>{t("lessons-edit")}</Button>
          </Handouts>
        </section>
      ))}
    </>
  );
}
