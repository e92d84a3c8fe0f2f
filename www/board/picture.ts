// A whole board as a picture, for a file or for paper.

import { type Frame, type Kind, type Scene, Stage } from "boardwalk-core";
import { notationFor } from "../state/settings";
import { density } from "../ui/canvas";
import { settle } from "./camera";
import { iconsFor } from "./surface";

export interface Snapshot {
  kind: Kind;
  scene: Scene;
  step: number;
  /** Leaves out the labels along the edges. */
  bare?: boolean;
  /** The longer side, in pixels, of a picture that is only to tell boards apart. */
  thumbnail?: number;
}

function withStage<T>(
  { kind, scene, step, bare, thumbnail }: Snapshot,
  theme: Frame["theme"],
  use: (stage: Stage, frame: Frame) => T,
): T {
  const [rows, columns] = scene.grid.size;
  const longest = Math.max(rows, columns);
  // Large enough to read, and never less than a pixel a square.
  const cell = thumbnail
    ? thumbnail / longest
    : Math.max(1, Math.min(64, Math.floor(1600 / longest)));
  const margin = bare ? 2 : Math.max(28, Math.round((longest * cell) / 16));
  const viewport = { width: columns * cell + margin + 2, height: rows * cell + margin + 2, margin };
  const look = {
    step,
    bump: 0,
    cursor: undefined,
    notation: notationFor(kind),
    theme,
    icons: iconsFor(kind),
  };
  const stage = new Stage(scene);
  try {
    return use(stage, { ...viewport, ...settle(viewport, scene.grid.size), ...look });
  } finally {
    stage.free();
  }
}

export function svgOf(snapshot: Snapshot, title: string, theme: Frame["theme"] = "light"): string {
  return withStage(snapshot, theme, (stage, frame) => stage.svg(frame, title));
}

/** As the source of an image, where nothing in it can run. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function pngOf(snapshot: Snapshot): Promise<Blob> {
  const canvas = document.createElement("canvas");
  withStage(snapshot, "light", (stage, frame) =>
    stage.draw(canvas, frame, density(frame, frame.cell > 1 ? 2 : 1)),
  );
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}
