// What every puzzle's goal of pasting an answer has in common.

import { t } from "../wording";

export const pasting = {
  name: () => t("attempt-paste"),
  howTo: () => t("attempt-paste-how-to"),
};
