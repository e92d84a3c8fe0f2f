// The first thing a pupil sees: who are you?

import { type Assignment, nameKey } from "boardwalk-core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isBlank } from "../attempt/attempts";
import { useJob } from "../core/useJob";
import { pupilFolder, resume } from "../state/opening";
import type { Saved } from "../state/saved";
import { distinctIn, loadWork } from "../state/slots";
import { mayForget } from "../state/storage";
import { setState, showToast } from "../state/store";
import { Button, TextField } from "../ui/controls";
import { showError } from "../ui/files";
import { useTyped } from "../ui/typed";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { countedTasks } from "./standing";

async function tasksBegun({ key }: Saved): Promise<number | undefined> {
  const handIn = (await loadWork(key, "handIn"))?.value;
  return handIn?.assignment.tasks.filter((task, index) => {
    const attempt = handIn.attempts[index];
    return attempt && !isBlank(task, attempt);
  }).length;
}

function goOnText(time: Date, begun: number | undefined): string {
  return begun === undefined ? t("pupil-go-on", { time }) : t("pupil-go-on-begun", { time, begun });
}

/** Nobody's name or work is shown until that same name is typed. */
export function Welcome({ assignment }: { assignment: Assignment }): JSX.Element {
  const [name, setName] = useTyped("name");
  const [earlier, setEarlier] = useState<Saved[]>([]);
  const folder = pupilFolder(assignment);
  const invisible = name.trim() !== "" && nameKey(name) === "";
  const begun = useJob(
    [earlier],
    earlier.length > 1 && (() => Promise.all(earlier.map(tasksBegun))),
  ).value;
  const startAfresh = (): unknown =>
    resume({
      name: name.normalize("NFC").trim(),
      assignment,
      attempts: assignment.tasks.map(() => undefined),
    });

  function submit(event: Event): void {
    event.preventDefault();
    if (nameKey(name) === "") return;
    const found = distinctIn(folder).filter(({ label }) => nameKey(label) === nameKey(name));
    setEarlier(found);
    if (found.length === 0) startAfresh();
  }

  async function goOn(key: string): Promise<void> {
    const work = await loadWork(key, "handIn");
    if (work) await resume(work.value, work.slot);
    else showToast({ text: t("saved-unreadable"), problem: true });
  }

  return (
    <form class="sheet narrow stack" onSubmit={submit}>
      <h2 dir="auto">{titleOf(assignment)}</h2>
      <p>{t("pupil-welcome", { tasks: countedTasks(assignment).length })}</p>
      {mayForget() && <p class="note">{t("pupil-may-forget")}</p>}
      <TextField
        label={t("pupil-your-name")}
        value={name}
        onInput={(typed) => {
          setName([...typed].slice(0, 60).join(""));
          setEarlier([]);
        }}
      />
      <p class="muted">{t("pupil-returning")}</p>
      <div role="status">
        {earlier.length > 0 && t("pupil-found", { name: name.trim() })}
        {invisible && t("pupil-invisible-name")}
      </div>
      <div class="row">
        {earlier.map(({ key, time }, index) => (
          <Button
            key={key}
            look={index === 0 ? "primary" : undefined}
            onClick={() => goOn(key).catch(showError)}
          >
            {goOnText(new Date(time), begun?.[index])}
          </Button>
        ))}
        {earlier.length > 0 ? (
          <Button onClick={startAfresh}>{t("pupil-not-mine")}</Button>
        ) : (
          <button type="submit" class="primary" disabled={nameKey(name) === ""}>
            {t("pupil-start")}
          </button>
        )}
      </div>
      <p class="muted">
        {t("pupil-have-hand-in")}{" "}
        <Button look="link" onClick={() => setState({ dialog: "open" })}>
          {t("pupil-open-hand-in")}
        </Button>
      </p>
    </form>
  );
}
