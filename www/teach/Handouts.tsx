// What a teacher can do with a finished assignment.

import type { Assignment } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hasOwnAnswers } from "../core/values";
import { Sharing } from "../shell/Sharing";
import { saveJson } from "../shell/workFile";
import { leaveForBack } from "../state/address";
import { keepSent } from "../state/gradebook";
import { openAssignment } from "../state/opening";
import { type Paper, setState, type TeachPage } from "../state/store";
import { Button } from "../ui/controls";
import { showError } from "../ui/files";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";

/** A page to print is a place of its own, so Back leads from it to the page that it came from. */
export function showPaper(page: TeachPage, paper: Paper): void {
  leaveForBack();
  setState({ screen: { name: "teach", page, paper } });
}

interface HandoutsProps {
  assignment: Assignment;
  /** A built-in lesson's short code. */
  code?: string;
  from: TeachPage;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Handouts({
  assignment,
  code,
  from,
  disabled,
  children,
}: HandoutsProps): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const document = useMemo(() => ({ assignment }), [assignment]);
  const title = assignment.title || t("pupil-untitled");
  /** A link and a worksheet's QR code both send the assignment out. */
  const sending = (send: () => void) => (): void => {
    if (from === "assign") keepSent(assignment);
    send();
  };
  const share = sending(() => setSharing(true));
  const actions: [string, () => unknown][] = [
    [t("assign-preview"), () => openAssignment(assignment, code, from)],
    [t("paper-worksheet"), sending(() => showPaper(from, { name: "worksheet", lesson: code }))],
    [t("paper-key"), () => showPaper(from, { name: "key", lesson: code })],
    [
      t("assign-grade"),
      () => setState({ grading: assignment, screen: { name: "teach", page: "grade" } }),
    ],
  ];
  if (hasOwnAnswers(assignment))
    actions.push([
      t("assign-save-own"),
      () => saveJson(t("assign-own-file", { title }), document).catch(showError),
    ]);
  return (
    <div class="row">
      <Button look={from === "assign" ? "primary" : undefined} disabled={disabled} onClick={share}>
        {t("assign-get-link")}
      </Button>
      {actions.map(([label, act]) => (
        <Button key={label} disabled={disabled} onClick={act}>
          {label}
        </Button>
      ))}
      {children}
      {sharing && (
        <Dialog title={title} onClose={() => setSharing(false)}>
          <Sharing document={document} title={title} code={code} />
        </Dialog>
      )}
    </div>
  );
}
