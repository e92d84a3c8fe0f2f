// Writing an assignment.

import { mdiPlus } from "@mdi/js";
import { type Goal, mostTasks, type Puzzle, type Said, type Task } from "boardwalk-core";
import type { JSX } from "preact";
import { UndoButtons } from "../board/Table";
import { type JobStatus, useJob } from "../core/useJob";
import { KINDS, kindOf } from "../core/values";
import { t } from "../labels";
import { SavedList } from "../shell/SavedList";
import { currentPuzzle } from "../state/boards";
import { redo, undo } from "../state/history";
import { BLANK_DRAFT, openDraft, showDraft } from "../state/opening";
import { notationFor } from "../state/settings";
import { loadWork } from "../state/slots";
import { setState, useStore } from "../state/store";
import { Button, TextField } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { addTask, changeDraft } from "./draft";
import { Handouts } from "./Handouts";
import { TaskCard } from "./TaskCard";

const verdicts = new WeakMap<Puzzle, Partial<Record<Goal, Said>>>();

function verdictOn({ puzzle, goal }: Task): Said | undefined {
  return verdicts.get(puzzle)?.[goal];
}

/** Has the solver go over each task that it has not seen. Typing does not start it again. */
function useVetting(tasks: Task[]): JobStatus {
  const next = tasks.find((task) => !verdictOn(task));
  return useJob(
    [next?.puzzle, next?.goal],
    next &&
      (async (ask) => {
        const said = await ask("vet", next, notationFor(kindOf(next.puzzle)));
        verdicts.set(next.puzzle, { ...verdicts.get(next.puzzle), [next.goal]: said });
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
        {t.assign.startNew}
      </Button>
      <Button look="quiet" onClick={openLink}>
        {t.open.name}
      </Button>
      <SavedList
        except={[{ assignment: BLANK_DRAFT }]}
        folder="draft"
        title={t.assign.yours}
        onOpen={opening(showDraft)}
      />
      <SavedList
        folder="sent"
        title={t.assign.sent}
        onOpen={opening(({ value }) => openDraft(value))}
      />
    </div>
  );
}

export function Assign(): JSX.Element {
  const draft = useStore((state) => state.draft);
  const assignment = draft.present.value;
  const { title, tasks } = assignment;
  const vetting = useVetting(tasks);
  const unfit = tasks.findIndex((task) => verdictOn(task)?.tone !== "yes");
  const blocker = tasks[unfit];
  const full = tasks.length >= mostTasks();

  return (
    <>
      <div class="task">
        <h2>{t.assign.title}</h2>
        <span class="row tight">
          <Menu label={t.assign.assignments}>{(close) => <Assignments close={close} />}</Menu>
          <UndoButtons
            undo={draft.past.length > 0 ? () => setState({ draft: undo(draft) }) : undefined}
            redo={draft.future.length > 0 ? () => setState({ draft: redo(draft) }) : undefined}
          />
        </span>
      </div>
      {tasks.length === 0 && <p>{t.assign.howTo}</p>}
      <TextField
        label={t.assign.titleField}
        value={title}
        onInput={(typed) => changeDraft(() => ({ title: typed }), "title")}
      />
      {tasks.map((task, index) => (
        <TaskCard
          key={index}
          task={task}
          index={index}
          count={tasks.length}
          vetted={verdictOn(task)}
        />
      ))}
      <div class="row">
        {KINDS.map((kind) => (
          <Button
            key={kind}
            icon={mdiPlus}
            disabled={full}
            onClick={() => addTask(currentPuzzle(kind))}
          >
            {t.assign.add(t[kind].name)}
          </Button>
        ))}
      </div>
      {full && <p class="note">{t.assign.full(mostTasks())}</p>}
      <div class="panel-foot stack">
        <Outcome
          job={vetting}
          said={
            blocker &&
            verdictOn(blocker) && { tone: "mistake", headline: t.assign.mendFirst(unfit + 1) }
          }
        />
        <Handouts
          assignment={assignment}
          from="assign"
          disabled={tasks.length === 0 || !!blocker}
        />
        {tasks.length > 0 && <p class="muted">{t.assign.onceSent}</p>}
      </div>
    </>
  );
}
