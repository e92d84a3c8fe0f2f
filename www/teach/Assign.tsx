// Writing an assignment.

import { mdiPlus } from "@mdi/js";
import { type Assignment, assignmentId, mostTasks, type Puzzle, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entryOf, kindOf, kinds } from "../core/kinds";
import { type JobStatus, useJob } from "../core/useJob";
import { lacksAnswer } from "../core/values";
import { SavedList } from "../shell/SavedList";
import { hasCopy } from "../state/copies";
import { versionName } from "../state/gradebook";
import { BLANK_DRAFT, openDraft, showDraft } from "../state/opening";
import { watchSaving } from "../state/saved";
import { notationFor } from "../state/settings";
import { loadWork } from "../state/slots";
import { setState, useStore, useSubscription } from "../state/store";
import { Button, TextField } from "../ui/controls";
import { Outcome, type Summary } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { Undo } from "../ui/Undo";
import { t } from "../wording";
import { addBlankTask, changeDraft, draftHistory, noteSent, sentAs } from "./draft";
import { Handouts } from "./Handouts";
import { TaskCard } from "./TaskCard";

const verdicts = new WeakMap<Puzzle, Record<string, Summary>>();

/** A verdict may name squares, so each notation has its own. */
function verdictKey({ puzzle, goal, question }: Task): string {
  return `${goal} ${JSON.stringify(question)} ${notationFor(kindOf(puzzle))}`;
}

function verdictOn(task: Task): Summary | undefined {
  return verdicts.get(task.puzzle)?.[verdictKey(task)];
}

/** Has the solver go over each task that it has not seen. Typing does not start it again. */
function useVetting(tasks: Task[]): JobStatus {
  const notation = useStore(({ settings }) => settings.notation);
  const next = tasks.find((task) => !verdictOn(task));
  return useJob(
    [next?.puzzle, next?.goal, next?.question, notation],
    next &&
      (async (ask) => {
        const key = verdictKey(next);
        const summary = await ask("vet", next, notationFor(kindOf(next.puzzle)));
        verdicts.set(next.puzzle, { ...verdicts.get(next.puzzle), [key]: summary });
      }),
  );
}

function Assignments({ close }: { close: () => void }): JSX.Element {
  const opening = (show: typeof showDraft) => async (key: string) => {
    const work = await loadWork(key, "assignment");
    close();
    if (work) show(work);
    return !!work;
  };
  function startNew(): void {
    close();
    openDraft(BLANK_DRAFT);
  }
  function openLink(): void {
    close();
    setState({ dialog: "open" });
  }
  return (
    <div class="choices">
      <Button look="quiet" onClick={startNew}>
        {t("assign-start-new")}
      </Button>
      <Button look="quiet" onClick={openLink}>
        {t("open-name")}
      </Button>
      <SavedList
        except={[{ assignment: BLANK_DRAFT }]}
        folder="draft"
        title={t("assign-yours")}
        onOpen={opening(showDraft)}
      />
      <SavedList
        folder="sent"
        title={t("assign-sent")}
        nameOf={({ key, label, time }) => versionName(label, key.replace(/.*\//, ""), time)}
        onOpen={opening(({ value }) => openDraft(value))}
      />
    </div>
  );
}

/** Says so for as long as the draft differs from what was sent in more than its words. */
function ChangedSinceSent({ assignment }: { assignment: Assignment }): JSX.Element {
  const isParted = useMemo(() => {
    if (hasCopy("sent", assignment)) noteSent();
    const sent = sentAs();
    return !!sent && sent !== assignmentId(assignment);
  }, [assignment, useSubscription(watchSaving, sentAs)]);
  return (
    <div class="parted" role="status">
      {isParted && <p class="note">{t("assign-parted")}</p>}
    </div>
  );
}

export function Assign(): JSX.Element {
  const assignment = useStore((state) => state.draft.present.value);
  const { title, tasks } = assignment;
  const vetting = useVetting(tasks);
  const wasSent = tasks.some(lacksAnswer) && hasCopy("sent", assignment);
  const unfit = tasks.findIndex(
    (task) => verdictOn(task)?.tone !== "yes" && !(wasSent && lacksAnswer(task)),
  );
  const blocker = tasks[unfit];
  const full = tasks.length >= mostTasks();

  return (
    <>
      <div class="task">
        <h2>{t("assign-title")}</h2>
        <span class="row tight">
          <Menu label={t("assign-assignments")}>{(close) => <Assignments close={close} />}</Menu>
          <Undo of={draftHistory} />
        </span>
      </div>
      {tasks.length === 0 && <p>{t("assign-how-to")}</p>}
      <TextField
        label={t("assign-title-field")}
        value={title}
        onInput={(typed) => changeDraft(() => ({ title: typed }), "title")}
      />
      {tasks.map((task, index) => (
        <TaskCard
          key={index}
          task={task}
          index={index}
          count={tasks.length}
          vetted={
            wasSent && lacksAnswer(task)
              ? { tone: "plain", headline: t("assign-was-sent") }
              : verdictOn(task)
          }
        />
      ))}
      <div class="row">
        {kinds().map((kind) => (
          <Button key={kind} icon={mdiPlus} disabled={full} onClick={() => addBlankTask(kind)}>
            {entryOf(kind).words().addTask}
          </Button>
        ))}
      </div>
      {full && <p class="note">{t("assign-full", { most: mostTasks() })}</p>}
      {tasks.length > 0 && (
        <TextField
          rows={2}
          label={t("assign-closing")}
          value={assignment.closing ?? ""}
          onInput={(closing) => changeDraft(() => ({ closing }), "closing")}
        />
      )}
      <div class="panel-foot stack">
        <Outcome
          job={vetting}
          summary={
            blocker &&
            verdictOn(blocker) && {
              tone: "mistake",
              headline: t("assign-mend-first", { task: unfit + 1 }),
            }
          }
        />
        <Handouts
          assignment={assignment}
          from="assign"
          disabled={tasks.length === 0 || !!blocker}
        />
        {tasks.length > 0 && <p class="muted">{t("assign-once-sent")}</p>}
      </div>
      <ChangedSinceSent assignment={assignment} />
    </>
  );
}
