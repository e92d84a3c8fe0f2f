// A pupil's attempt as the teacher sees it, and the teacher's reply.

import {
  type Assignment,
  type Attempt,
  assignmentId,
  type Report,
  type Row,
  savedCode,
  type Task,
} from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attemptFor, textOf } from "../attempt/attempts";
import { Entry } from "../attempt/Entry";
import { useTask } from "../attempt/useTask";
import { OtherVerdict, Verdicts } from "../attempt/Verdicts";
import { Layout } from "../board/Layout";
import { Moves } from "../board/Moves";
import { Player } from "../board/Player";
import { movesIn } from "../board/scenes";
import { entryOf, kindOf } from "../core/kinds";
import { useJob } from "../core/useJob";
import { ask } from "../core/workers";
import { Debugged } from "../program/Debugged";
import { asideOf } from "../pupil/standing";
import { linkLanguage, linkOrCode } from "../shell/links";
import { OWN } from "../state/bookmark";
import { commentOn, LONGEST_COMMENT, setComment } from "../state/gradebook";
import { withoutAnswers } from "../state/opening";
import { useNotation } from "../state/settings";
import { CopyButton, TextField } from "../ui/controls";
import { Headline, Outcome, Result } from "../ui/Outcome";
import { Scroller } from "../ui/Scroller";
import { t } from "../wording";
import { shownTask } from "../wording/lessons";

interface ReplayedProps {
  task: Task;
  attempt: Attempt;
  report: Report;
  children: ComponentChildren;
}

function Replayed({ task, attempt, report, children }: ReplayedProps): JSX.Element {
  const working = useTask({ task, attempt, onAttempt: () => undefined }, undefined);
  const { goal, boards, isProgram, scene } = working;
  const { playback } = working.onBoard;
  const [text, dialect] = [textOf(attempt), entryOf(task.puzzle).program?.dialect];
  return (
    <Layout playback={playback} controls={!goal.isQuestion && <Player playback={playback} />}>
      {task.instructions && (
        <p class="muted written" dir="auto">
          {task.instructions}
        </p>
      )}
      <Verdicts {...boards} />
      <Result verdict={<Headline summary={report} />}>
        <OtherVerdict {...boards} />
        {!isProgram && movesIn(scene) > 0 && <Moves playback={playback} />}
      </Result>
      {isProgram && dialect ? (
        <Debugged
          bare
          playback={playback}
          name={OWN}
          label={t("grade-written")}
          dialect={dialect}
          value={text ?? ""}
          faults={working.running.report?.faults}
        />
      ) : "Entry" in goal ? (
        <fieldset disabled aria-label={t("grade-written")}>
          <Entry goal={goal} {...working.entering} />
        </fieldset>
      ) : (
        text && (
          <Scroller label={t("grade-written")} class="tall">
            <pre>{text}</pre>
          </Scroller>
        )
      )}
      {children}
    </Layout>
  );
}

interface HandInProps {
  assignment: Assignment;
  row: Row;
}

/** The pupil's own work with every comment on it, under the teacher's copy of the instructions. */
async function replyLink({ assignment, row }: HandInProps): Promise<string> {
  const [document, id] = [await ask("open", [row.code]), assignmentId(assignment)];
  if (!("handIn" in document)) throw new Error("A row's code is a hand-in.");
  const asides = assignment.tasks.map((_, task) => ({
    ...asideOf(document.handIn, task),
    comment: commentOn(id, row, task).trim(),
  }));
  const handIn = { ...document.handIn, assignment: withoutAnswers(assignment), asides };
  // Unlike a hand-in, a reply keeps the instructions however long that makes it.
  return linkOrCode(savedCode({ handIn }), linkLanguage());
}

export function ReplyButton(props: HandInProps): JSX.Element {
  return <CopyButton text={() => replyLink(props)}>{t("grade-copy-reply")}</CopyButton>;
}

function Comment({ assignment, row, index }: HandInProps & { index: number }): JSX.Element {
  const id = useMemo(() => assignmentId(assignment), [assignment]);
  const [{ comment }, setTyped] = useState(() => ({ comment: commentOn(id, row, index) }));
  function onInput(typed: string): void {
    const kept = [...typed].slice(0, LONGEST_COMMENT).join("");
    setComment(id, row, index, kept);
    setTyped({ comment: kept });
  }
  return (
    <>
      <TextField rows={2} label={t("grade-comment")} value={comment} onInput={onInput} />
      <div class="row">
        <ReplyButton assignment={assignment} row={row} />
      </div>
      <p class="muted">{t("grade-reply-means")}</p>
    </>
  );
}

export function Replay(props: HandInProps & { task: Task; index: number }): JSX.Element {
  const { index, row } = props;
  const task = useMemo(() => shownTask(props.task), [props.task]);
  const notation = useNotation(kindOf(task.puzzle));
  const job = useJob([task, row.code, notation], async (ask) => {
    const document = await ask("open", row.code);
    const given = "handIn" in document ? document.handIn.attempts[index] : undefined;
    const attempt = attemptFor(task, given);
    return { attempt, report: await ask("assess", task, given ?? attempt, notation) };
  });
  if (!job.value) return <Outcome job={job} />;
  return (
    <Replayed task={task} {...job.value}>
      <Comment {...props} />
    </Replayed>
  );
}
