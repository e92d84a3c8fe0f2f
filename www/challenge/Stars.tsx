// The three stars of a challenge, full if they have been earned and hollow if not.

import { mdiStar, mdiStarOutline } from "@mdi/js";
import type { JSX } from "preact";
import { Icon } from "../ui/controls";
import { t } from "../wording";
import { STARS, type Star } from "./progress";

export function Stars({ earned, named }: { earned: Star[]; named?: boolean }): JSX.Element {
  return (
    <span class="stars">
      {STARS.map((star) => {
        const has = earned.includes(star) ? "yes" : "no";
        return (
          <span key={star} data-earned={has}>
            <Icon path={has === "yes" ? mdiStar : mdiStarOutline} />
            {named && t("challenge-star", { star, has })}
          </span>
        );
      })}
    </span>
  );
}
