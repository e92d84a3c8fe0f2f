// The dialogs that the header opens.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../core/workers";
import { t } from "../labels";
import { changePuzzle, currentPuzzle } from "../state/boards";
import { openGiven } from "../state/opening";
import { type State, useStore } from "../state/store";
import { Dialog } from "../ui/overlays";
import { Intake } from "./Intake";
import { closeDialog, OpenButton, SettingsDialog } from "./Settings";
import { Sharing } from "./Sharing";

function Share(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const document = useMemo(() => ({ puzzle: currentPuzzle(tab) }), [tab]);
  return (
    <Dialog title={t.share.title} onClose={closeDialog}>
      <Sharing document={document} title={t[tab].title} />
      <div class="row dialog-foot">
        <span class="muted">{t.open.lead}</span>
        <OpenButton />
      </div>
    </Dialog>
  );
}

function Open(): JSX.Element {
  const open = async (text: string): Promise<void> => {
    await openGiven(text);
    closeDialog();
  };
  return (
    <Dialog title={t.open.name} onClose={closeDialog}>
      <Intake label={t.open.label} action={t.open.action} onText={open} />
    </Dialog>
  );
}

function PasteGrid(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const load = async (text: string): Promise<void> => {
    changePuzzle(await ask("loadGrid", [currentPuzzle(tab), text]));
    closeDialog();
  };
  const { label, sample } = t.boardMenu[tab === "merge" ? "grid" : "board"];
  return (
    <Dialog title={t.boardMenu.paste} onClose={closeDialog}>
      <Intake label={label} placeholder={sample} action={t.boardMenu.use} onText={load} />
    </Dialog>
  );
}

const DIALOGS = { share: Share, open: Open, grid: PasteGrid, settings: SettingsDialog };

export function Dialogs({ name }: { name: NonNullable<State["dialog"]> }): JSX.Element {
  const Shown = DIALOGS[name];
  return <Shown />;
}
