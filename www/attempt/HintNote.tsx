// One step of a hint, with the way back if it advises that.

import type { HintStep } from "boardwalk-core";
import type { JSX } from "preact";
import { Button } from "../ui/controls";
import { t, worded } from "../wording";
import { rewound } from "./attempts";
import type { TaskState } from "./useTask";

export function HintNote({ step, working }: { step: HintStep; working: TaskState }): JSX.Element {
  const { change, entering, hints } = working;
  const { text, keep } = step;
  return (
    <p class="note">
      {worded(text)}{" "}
      {keep !== undefined && step === hints.shown.at(-1) && (
        <Button look="link" onClick={() => change(rewound(entering.attempt, keep))}>
          {t("attempt-go-back")}
        </Button>
      )}
    </p>
  );
}
