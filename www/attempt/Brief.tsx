// What whoever sets a program task chooses: its aim, its words and its boards.

import { mdiDeleteOutline } from "@mdi/js";
import { type Aim, mostBoards, type Puzzle, sceneOf, type Topic } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entryOf, kindOf, type OptionsProps } from "../core/kinds";
import { useJob } from "../core/useJob";
import { useTheme } from "../state/settings";
import { Picture } from "../teach/Picture";
import { Button, Check, IconButton, Select } from "../ui/controls";
import { Outcome } from "../ui/Outcome";
import { Menu } from "../ui/overlays";
import { t } from "../wording";
import { boardsOf, briefOf, topicName, withBoards, withBrief } from "./briefs";

type AimName = "works" | "commands" | "fewestMoves";

const FIRST_LIMIT = 6;

function AimChoice({ puzzle, onChange }: OptionsProps): JSX.Element {
  const { aim } = briefOf(puzzle);
  const choose = (chosen: Aim): void => onChange(withBrief(puzzle, { aim: chosen }));
  return (
    <>
      <Select<AimName>
        label={t("brief-aim")}
        options={{
          works: t("brief-aim-works"),
          commands: t("brief-aim-commands"),
          fewestMoves: t("brief-aim-fewest-moves"),
        }}
        value={typeof aim === "object" ? "commands" : aim}
        onChange={(name) => choose(name === "commands" ? { commands: FIRST_LIMIT } : name)}
      />
      {typeof aim === "object" && (
        <label class="field">
          {t("brief-most-commands")}
          <input
            type="number"
            min={1}
            max={9999}
            value={aim.commands}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              valueAsNumber >= 1 && choose({ commands: Math.min(9999, Math.floor(valueAsNumber)) })
            }
          />
        </label>
      )}
    </>
  );
}

function Words({ puzzle, onChange }: OptionsProps): JSX.Element {
  const { heldBack } = briefOf(puzzle);
  const topics = entryOf(puzzle).program?.topics ?? [];
  function offer(topic: Topic, isOffered: boolean): void {
    const held = topics.filter((other) =>
      other === topic ? !isOffered : heldBack.includes(other),
    );
    onChange(withBrief(puzzle, { heldBack: held }));
  }
  return (
    <div class="pairs">
      {topics.map((topic) => (
        <Check
          key={topic}
          label={topicName(topic)}
          checked={!heldBack.includes(topic)}
          onChange={(isOffered) => offer(topic, isOffered)}
        />
      ))}
    </div>
  );
}

export function BoardPicture({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  return <Picture kind={kindOf(puzzle)} scene={scene} theme={useTheme()} />;
}

function Boards({ puzzle, onChange, onEdit }: OptionsProps): JSX.Element {
  const boards = boardsOf(puzzle);
  const job = useJob<void>([puzzle]);
  const isFull = boards.length >= mostBoards();
  const add = (board: Puzzle): void => onChange(withBoards(puzzle, [...boards, board]));
  function addRandom(): void {
    const seed = 1 + Math.floor(Math.random() * 9999);
    job.start(async (ask) => add(await ask("generate", kindOf(puzzle), "program", seed, "easy")));
  }
  return (
    <div class="stack">
      <p>{t("brief-boards-how-to", { most: mostBoards() })}</p>
      {boards.map((board, index) => (
        <div key={index} class="row further-board">
          <BoardPicture puzzle={board} />
          <Button onClick={() => onEdit(index)}>
            {t("brief-change-board", { board: `${index + 1}` })}
          </Button>
          <IconButton
            icon={mdiDeleteOutline}
            label={t("brief-remove-board", { board: `${index + 1}` })}
            disabled={boards.length === 1}
            onClick={() =>
              onChange(
                withBoards(
                  puzzle,
                  boards.filter((other) => other !== board),
                ),
              )
            }
          />
        </div>
      ))}
      <div class="pairs">
        <Button disabled={isFull} onClick={() => add(boards.at(-1) ?? puzzle)}>
          {t("brief-add-copy")}
        </Button>
        <Button disabled={isFull} onClick={addRandom}>
          {t("brief-add-random")}
        </Button>
      </div>
      <Outcome job={job} />
    </div>
  );
}

export function BriefOptions(props: OptionsProps): JSX.Element {
  return (
    <>
      <AimChoice {...props} />
      <Menu label={t("brief-words")}>{() => <Words {...props} />}</Menu>
      <Menu label={t("brief-boards", { count: boardsOf(props.puzzle).length })}>
        {() => <Boards {...props} />}
      </Menu>
    </>
  );
}
