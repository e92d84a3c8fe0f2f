// Joining two pupils of the class book, and parting them.

import type { JSX } from "preact";
import { Button, Select } from "../ui/controls";
import { t } from "../wording";
import { countInstead, type GradedHandIn } from "./entries";
import { join, type Pupil, part } from "./pupils";

interface IdentityProps {
  pupil: Pupil;
  /** The hand-in that may be someone else's. */
  row?: GradedHandIn;
  pupils: Pupil[];
  onChange: () => void;
}

export function Identity({ pupil, row, pupils, onChange }: IdentityProps): JSX.Element {
  const others = pupils.filter((other) => other !== pupil);
  function nameOf({ name, email, handIns: [{ source, line }] }: Pupil): string {
    if (email) return t("grade-pupil-at", { name, email });
    const isShared = pupils.filter((other) => other.name === name).length > 1;
    return isShared ? t("grade-pupil-from", { name, source, line: `${line}` }) : name;
  }
  const names = others.map((other) => [other.key, nameOf(other)]);
  function count(): void {
    if (row) countInstead(row, pupil.handIns[0]);
    onChange();
  }
  function joinTo(key: string): void {
    const into = others.find((other) => other.key === key);
    if (into) join(pupil, into);
    onChange();
  }
  function separate(): void {
    if (row) part(row);
    onChange();
  }
  return (
    <>
      {others.length > 0 && (
        <Select
          label={t("grade-same-as")}
          options={{ "": t("grade-nobody"), ...Object.fromEntries(names) }}
          value=""
          onChange={joinTo}
        />
      )}
      {row && row !== pupil.handIns[0] && (
        <Button onClick={count}>{t("grade-count-instead")}</Button>
      )}
      {row && pupil.handIns.length > 1 && <Button onClick={separate}>{t("grade-part")}</Button>}
    </>
  );
}
