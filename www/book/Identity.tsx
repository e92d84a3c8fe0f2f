// Joining two pupils of the class book, and parting them.

import type { Row } from "boardwalk-core";
import type { JSX } from "preact";
import { Button, Select } from "../ui/controls";
import { t } from "../wording";
import { join, type Pupil, part } from "./pupils";

interface IdentityProps {
  pupil: Pupil;
  /** The hand-in that may be someone else's. */
  row?: Row;
  pupils: Pupil[];
  onChange: () => void;
}

export function Identity({ pupil, row, pupils, onChange }: IdentityProps): JSX.Element {
  const others = pupils.filter((other) => other !== pupil);
  const names = others.map(({ key, name, email }) => [key, email ? `${name} (${email})` : name]);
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
      {row && pupil.handIns.length > 1 && <Button onClick={separate}>{t("grade-part")}</Button>}
    </>
  );
}
