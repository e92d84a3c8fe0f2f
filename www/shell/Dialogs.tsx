// The dialogs that the header opens.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isStep } from "../board/playback";
import { entryOf } from "../core/kinds";
import { ask } from "../core/workers";
import { changePuzzle, currentPuzzle } from "../state/boards";
import { shownMoment, suffixFor } from "../state/bookmark";
import { openGiven } from "../state/opening";
import { type State, useStore } from "../state/store";
import { Check } from "../ui/controls";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { Intake } from "./Intake";
import { closeDialog, OpenButton, SettingsDialog } from "./Settings";
import { Sharing } from "./Sharing";

function Share(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const isTrying = useStore(({ screen }) => screen.name === "play" && screen.trying);
  const [shown] = useState(() => (isTrying ? undefined : shownMoment()));
  const [pointing, setPointing] = useState(!!shown?.isOwn);
  const at = pointing ? shown : undefined;
  const document = useMemo(() => ({ puzzle: at?.puzzle ?? currentPuzzle(tab) }), [tab, at]);
  return (
    <Dialog title={t("share-title")} onClose={closeDialog}>
      <Sharing
        document={document}
        title={entryOf(tab).words().title}
        suffix={at && suffixFor(at.moment)}
      />
      {shown && (
        <Check
          label={
            isStep(shown.moment)
              ? t("share-at-step", { count: shown.moment.step, own: shown.isOwn ? "yes" : "no" })
              : t("share-at-move", { count: shown.moment.move, own: shown.isOwn ? "yes" : "no" })
          }
          checked={pointing}
          onChange={setPointing}
        />
      )}
      <div class="row dialog-foot">
        <span class="muted">{t("open-lead")}</span>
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
