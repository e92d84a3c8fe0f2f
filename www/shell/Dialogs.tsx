// The dialogs that the header opens.

import type { JSX } from "preact";
import { entryOf } from "../core/kinds";
import { ask } from "../core/workers";
import { changePuzzle, currentPuzzle } from "../state/boards";
import { openGiven } from "../state/opening";
import { type State, useStore } from "../state/store";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { Intake } from "./Intake";
import { closeDialog, SettingsDialog } from "./Settings";
import { Share } from "./Share";

function Open(): JSX.Element {
  const open = async (text: string): Promise<void> => {
    await openGiven(text);
    closeDialog();
  };
  return (
    <Dialog title={t("open-name")} onClose={closeDialog}>
      <Intake label={t("open-label")} action={t("open-action")} onText={open} />
    </Dialog>
  );
}

function PasteGrid(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const load = async (text: string): Promise<void> => {
    changePuzzle(await ask("loadGrid", [currentPuzzle(tab), text]));
    closeDialog();
  };
  const { label, sample } = entryOf(tab).boardAsText();
  return (
    <Dialog title={t("board-menu-paste")} onClose={closeDialog}>
      <Intake label={label} placeholder={sample} action={t("board-menu-use")} onText={load} />
    </Dialog>
  );
}

const DIALOGS = { share: Share, open: Open, grid: PasteGrid, settings: SettingsDialog };

export function Dialogs({ name }: { name: NonNullable<State["dialog"]> }): JSX.Element {
  const Shown = DIALOGS[name];
  return <Shown />;
}
