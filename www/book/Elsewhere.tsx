// Hand-ins for another assignment, which come whenever one form serves several lessons.

import type { Assignment } from "boardwalk-core";
import type { JSX } from "preact";
import { useJob } from "../core/useJob";
import { allCopies } from "../state/copies";
import { addSources } from "../state/gradebook";
import { useLessons } from "../state/lessons";
import { setState } from "../state/store";
import { Button } from "../ui/controls";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import type { Marked } from "./marking";

/** A button for each such assignment that this browser knows. It adds the same texts there. */
export function Elsewhere({ report: { problems, batches } }: { report: Marked }): JSX.Element {
  const sent = useJob([], () => allCopies("sent")).value ?? [];
  const known = [...sent, ...(useLessons().value ?? [])].map(({ assignment }) => assignment);
  const strays = problems.filter(({ message }) => message.id === "grading-other-assignment");
  const titles = new Set(strays.map(({ message }) => message.arguments.title));
  const others = [...titles].flatMap((title) => known.find((it) => it.title === title) ?? []);

  function addTo(other: Assignment): void {
    const own = strays.filter(({ message }) => message.arguments.title === other.title);
    const names = new Set(own.map(({ source }) => source));
    const sources = batches.flatMap((batch) => batch.sources);
    addSources(
      other,
      sources.filter(({ name }) => names.has(name)),
    );
    setState({ grading: other });
  }

  return (
    <div class="row">
      {others.map((other) => (
        <Button key={other.title} onClick={() => addTo(other)}>
          {t("grade-add-to", { title: titleOf(other) })}
        </Button>
      ))}
    </div>
  );
}
