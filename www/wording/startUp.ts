// What the build words, since it is shown where Fluent cannot run.

import { setCatalogue, t } from ".";
import { Catalogue, type Part } from "./catalogue";

export function wordedIn(code: string, language: Language, parts: Part[]) {
  const catalogue = new Catalogue(code, language);
  for (const part of parts) catalogue.add(part);
  setCatalogue(catalogue);
  return {
    /** How the site is named in a link's preview and on a home screen. */
    site: { name: t("site-name"), description: t("site-description"), picture: t("site-picture") },
    /** Why the page cannot start. */
    refusals: {
      direction: language.direction,
      cannotLoad: t("cannot-load"),
      tooOld: t("too-old", { safari: FLOOR.safari, chrome: FLOOR.chrome, firefox: FLOOR.firefox }),
    } satisfies (typeof START_UP)[string],
  };
}
