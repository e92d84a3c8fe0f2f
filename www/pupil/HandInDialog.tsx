// Handing in: the work as a link to copy, or as a file.

import type { HandIn } from "boardwalk-core";
import type { JSX } from "preact";
import { useJob } from "../core/useJob";
import { linkOrCode } from "../shell/links";
import { saveHandIn } from "../shell/workFile";
import { Button, CopyButton, TextField } from "../ui/controls";
import { showError } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { countedTasks, settled, statusesOf } from "./standing";

interface HandInProps {
  handIn: HandIn;
  onClose: () => void;
}

export function HandInDialog({ handIn, onClose }: HandInProps): JSX.Element {
  const job = useJob([handIn], async (ask) =>
    linkOrCode(await ask("code", { handIn: await settled(ask, handIn) })),
  );
  const [text, statuses, counted] = [
    job.value,
    statusesOf(handIn),
    countedTasks(handIn.assignment),
  ];
  const done = counted.filter((index) => statuses[index] === "done").length;
  return (
    <Dialog title={t("pupil-hand-in")} onClose={onClose}>
      <div class="stack">
        <p>{t("pupil-progress", { done, all: counted.length })}</p>
        {!text && <Outcome job={job} />}
        <div class="row">
          {text && (
            <CopyButton look="primary" text={() => text}>
              {t("pupil-copy")}
            </CopyButton>
          )}
          <Button onClick={() => saveHandIn(handIn).catch(showError)}>
            {t("pupil-save-file")}
          </Button>
        </div>
        {text && <TextField code rows={3} label={t("pupil-your-hand-in")} value={text} />}
        <p class="muted">{t("pupil-keep-it")}</p>
      </div>
    </Dialog>
  );
}
