// The built-in lessons.

import { type Kind, lessons } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import king from "../../docs/lessons/king.md";
import knight from "../../docs/lessons/knight.md";
import merge from "../../docs/lessons/merge.md";
import { t } from "../labels";
import { openDraft } from "../state/opening";
import { Button } from "../ui/controls";
import { Handouts, showPaper } from "./Handouts";

export const NOTES: Record<Kind, string> = { king, knight, merge };

export function Lessons(): JSX.Element {
  return (
    <>
      <h2>{t.lessons.title}</h2>
      {useMemo(lessons, []).map(({ kind, code, assignment }) => (
        <section key={code} class="card stack" aria-label={assignment.title}>
          <h3>{assignment.title}</h3>
          <p>{t.lessons.about(t.lessons.ideas[kind], assignment.tasks.length)}</p>
          <Handouts assignment={assignment} code={code} from="lessons">
            <Button onClick={() => showPaper("lessons", { name: "note", lesson: code })}>
              {t.lessons.note}
            </Button>
            <Button onClick={() => openDraft(assignment)}>{t.lessons.edit}</Button>
          </Handouts>
        </section>
      ))}
    </>
  );
}
