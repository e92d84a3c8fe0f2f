// A scene as a still image.

import type { Kind, Scene, Theme } from "boardwalk-core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { svgAddress, svgOf } from "../board/picture";
import { isPath, movesIn } from "../board/scenes";
import { entryOf } from "../core/kinds";
import { useNotation } from "../state/settings";
import { sizeText, t } from "../wording";

export function Picture({
  kind,
  scene,
  theme,
}: {
  kind: Kind;
  scene: Scene;
  theme: Theme;
}): JSX.Element {
  const name = t("picture-name", {
    puzzle: entryOf(kind).words().name,
    size: sizeText(scene.grid.size),
  });
  const notation = useNotation(kind);
  const source = useMemo(
    () => svgAddress(svgOf({ kind, scene, step: isPath(scene) ? movesIn(scene) : 0 }, name, theme)),
    [kind, scene, name, theme, notation],
  );
  return <img class="picture" src={source} alt={name} />;
}
