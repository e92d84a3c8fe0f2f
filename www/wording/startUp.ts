// What the build words, since it is shown where Fluent cannot run.

import { t } from ".";

/** How the site is named in a link's preview and on a home screen. */
export const site = {
  name: t("site-name"),
  description: t("site-description"),
  picture: t("site-picture"),
};

/** Why the page cannot start. */
export default {
  cannotLoad: t("cannot-load"),
  tooOld: t("too-old", { safari: FLOOR.safari, chrome: FLOOR.chrome, firefox: FLOOR.firefox }),
} satisfies typeof START_UP;
