// Why the page cannot start. The build words these, since boot.ts runs where Fluent cannot.

import { t } from ".";

export default {
  cannotLoad: t("cannot-load"),
  tooOld: t("too-old", { safari: FLOOR.safari, chrome: FLOOR.chrome, firefox: FLOOR.firefox }),
} satisfies typeof START_UP;
