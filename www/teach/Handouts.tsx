// What a teacher can do with a finished assignment.

import type { Assignment } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hasOwnAnswers } from "../core/values";
import { Sharing } from "../shell/Sharing";
import { saveJson } from "../shell/workFile";
import { leaveForBack } from "../state/address";
import { keepSent } from "../state/gradebook";
import { openAssignment } from "../state/opening";
import { type Paper, setState, type TeachPage } from "../state/store";
import { Button } from "../ui/controls";
import { download, showError } from "../ui/files";
import { Dialog, Menu } from "../ui/overlays";
import { t } from "../wording";
import { titleOf } from "../wording/lessons";
import { noteSent } from "./draft";

/** A page to print is a place of its own, so Back leads from it to the page that it came from. */
export function showPaper(page: TeachPage, paper: Paper): void {
  leaveForBack();
  setState({ screen: { name: "teach", page, paper } });
}

type Action = [label: string, act: () => unknown];

async function savePackage(assignment: Assignment, title: string): Promise<void> {
  const { scormPackage } = await import("../lms/package");
  const zip = await scormPackage(assignment, title);
  download(`${t("lms-file", { title })}.zip`, "application/zip", zip);
}

interface HandoutsProps {
  assignment: Assignment;
  /** A built-in lesson's short code. */
  code?: string;
  from: TeachPage;
  disabled?: boolean;
  /** With these, all but the link goes in a menu. */
  others?: Action[];
}

export function Handouts({ assignment, code, from, disabled, others }: HandoutsProps): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const document = useMemo(() => ({ assignment }), [assignment]);
  const title = titleOf(assignment);
  /** A link, a worksheet's QR code and a package all send the assignment out. */
  const sending = (send: () => void) => (): void => {
    if (from === "assign") noteSent();
    keepSent(assignment);
    send();
  };
  const share = sending(() => setSharing(true));
  const actions: Action[] = [
    [t("assign-preview"), () => openAssignment(assignment, code, from)],
    [t("paper-worksheet"), sending(() => showPaper(from, { name: "worksheet", lesson: code }))],
    [t("paper-key"), () => showPaper(from, { name: "key", lesson: code })],
    [
      t("assign-grade"),
      () => setState({ grading: assignment, screen: { name: "teach", page: "grade" } }),
    ],
    [t("lms-download"), sending(() => savePackage(assignment, title).catch(showError))],
    ...(others ?? []),
  ];
  if (!code && hasOwnAnswers(assignment))
    actions.push([
      t("assign-save-own"),
      () => saveJson(t("assign-own-file", { title }), document).catch(showError),
    ]);
  return (
    <div class="row">
      <Button look={from === "assign" ? "primary" : undefined} disabled={disabled} onClick={share}>
        {t("assign-get-link")}
      </Button>
      {others ? (
        <Menu label={t("assign-more")}>
          {(close) => (
            <div class="choices">
              {actions.map(([label, act]) => (
                <Button
                  key={label}
                  look="quiet"
                  onClick={() => {
                    close();
                    act();
                  }}
                >
                  {label}
                </Button>
              ))}
            </div>
          )}
        </Menu>
      ) : (
        actions.map(([label, act]) => (
          <Button key={label} disabled={disabled} onClick={act}>
            {label}
          </Button>
        ))
      )}
      {sharing && (
        <Dialog title={title} onClose={() => setSharing(false)}>
          <Sharing document={document} title={title} code={code} />
        </Dialog>
      )}
    </div>
  );
}
