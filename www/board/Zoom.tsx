// The buttons beside a board whose squares are small.

import { mdiArrowAll, mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import type { JSX } from "preact";
import { Icon, IconButton } from "../ui/controls";
import { t } from "../wording";

interface ZoomProps {
  isZoomed: boolean;
  /** A factor of 0 shows the whole board. */
  onZoom: (factor: number) => void;
  /** Whether dragging pans, where it could do something else. */
  panning: boolean | undefined;
  onPanning: (panning: boolean) => void;
}

export function Zoom({ isZoomed, onZoom, panning, onPanning }: ZoomProps): JSX.Element {
  return (
    <div class="zoom">
      <IconButton icon={mdiPlus} label={t("board-zoom-in")} onClick={() => onZoom(2)} />
      <IconButton
        icon={mdiMinus}
        label={t("board-zoom-out")}
        disabled={!isZoomed}
        onClick={() => onZoom(1 / 2)}
      />
      <IconButton
        icon={mdiFitToScreenOutline}
        label={t("board-fit")}
        disabled={!isZoomed}
        onClick={() => onZoom(0)}
      />
      {isZoomed && panning !== undefined && (
        <button
          type="button"
          class="quiet square"
          aria-label={t("board-pan")}
          title={t("board-pan")}
          aria-pressed={panning}
          onClick={() => onPanning(!panning)}
        >
          <Icon path={mdiArrowAll} />
        </button>
      )}
    </div>
  );
}
