// The canvas: its size, its camera, and one redraw a frame.

import { mdiFlagVariant, mdiStar } from "@mdi/js";
import {
  type Frame,
  type Icons,
  type Kind,
  type Layer,
  type Scene,
  type Size,
  type Square,
  Stage,
} from "boardwalk-core";
import { entryOf } from "../core/kinds";
import { same } from "../core/values";
import { density } from "../ui/canvas";
import * as cameras from "./camera";
import { movesIn } from "./scenes";

export function iconsFor(kind: Kind): Icons {
  const { outline: piece = "", carving = "" } = entryOf(kind).piece ?? {};
  return { piece, carving, star: mdiStar, flag: mdiFlagVariant };
}

const LONG_PATH = 50_000;
const BUMP_MS = 420;

type Look = Pick<Frame, "step" | "bump" | "cursor" | "notation" | "theme" | "icons">;

export class Surface {
  size: Size = [1, 1];
  stage: Stage | undefined;
  private viewport: cameras.Viewport = { width: 0, height: 0, margin: 0 };
  private textSize = 0;
  /** Unset while the whole board shows, so that it goes on fitting when the window changes. */
  private zoomed: cameras.Camera | undefined;
  private overlay: Layer[] = [];
  private preparing: number | undefined;
  private bumpedAt = -BUMP_MS;
  private request: number | undefined;
  private readonly observer = new ResizeObserver(() => this.measure());

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly look: Look,
    private readonly onZoom: () => void,
  ) {
    this.observer.observe(canvas);
  }

  dispose(): void {
    this.observer.disconnect();
    cancelAnimationFrame(this.request ?? 0);
    this.dropStage();
  }

  get camera(): cameras.Camera {
    return cameras.settle(this.viewport, this.size, this.zoomed);
  }

  get isZoomed(): boolean {
    return this.zoomed !== undefined;
  }

  setScene(scene: Scene): void {
    this.dropStage();
    if (!same(scene.grid.size, this.size)) this.zoomed = undefined;
    this.size = scene.grid.size;
    const prepare = (): void => {
      this.stage = new Stage(scene);
      this.stage.setOverlay(this.overlay);
      this.fit(this.viewport.width, this.viewport.height);
    };
    // Indexing a long path gets a task of its own, so that input is heard before it.
    if (movesIn(scene) > LONG_PATH) this.preparing = window.setTimeout(prepare);
    else prepare();
  }

  setOverlay(layers: Layer[]): void {
    this.overlay = layers;
    this.stage?.setOverlay(layers);
    if (this.viewport.width > 0) this.onZoom();
    this.redraw();
  }

  private dropStage(): void {
    clearTimeout(this.preparing);
    this.stage?.free();
    this.stage = undefined;
  }

  setLook(look: Partial<Look>): void {
    Object.assign(this.look, look);
    this.redraw();
  }

  /** Has a piece that was stopped knock twice against what stopped it. */
  bump(): void {
    this.bumpedAt = performance.now();
    this.redraw();
  }

  /** A pointer's place in the canvas. */
  pointOf({ clientX, clientY }: MouseEvent): cameras.Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  squareUnder(point: cameras.Point): Square | undefined {
    const { margin, height } = this.viewport;
    const onLabels = point.x < margin || point.y > height - margin;
    return onLabels ? undefined : cameras.squareUnder(this.camera, this.size, point);
  }

  zoom(factor: number, about = cameras.middle(this.viewport)): void {
    const cell = cameras.limitCell(this.camera.cell * factor, this.viewport, this.size);
    this.move(cameras.zoom(this.camera, cell, about));
  }

  pan({ x, y }: cameras.Point): void {
    const { camera } = this;
    this.move({ ...camera, x: camera.x + x, y: camera.y + y });
  }

  centreOn(point: cameras.Point): void {
    const { x, y } = cameras.middle(this.viewport);
    this.pan({ x: x - point.x, y: y - point.y });
  }

  reveal(square: Square): void {
    this.pan(cameras.shiftToShow(this.camera, this.viewport, square));
  }

  private move(camera: cameras.Camera): void {
    const fits = camera.cell <= cameras.fittingCell(this.viewport, this.size);
    this.zoomed = fits ? undefined : cameras.settle(this.viewport, this.size, camera);
    this.onZoom();
    this.redraw();
  }

  /** Reading the canvas's size lays out the page, so that is done only when the size changes. */
  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.textSize = Number.parseFloat(getComputedStyle(this.canvas).fontSize);
    this.fit(width, height);
  }

  private fit(width: number, height: number): void {
    const margin = Math.round(this.textSize * (this.size[0] > 99 ? 2.1 : 1.5));
    this.viewport = { width, height, margin };
    if (width > 0) this.onZoom();
    this.redraw();
  }

  private redraw(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      const { canvas, viewport, camera } = this;
      if (viewport.width === 0 || viewport.height === 0) return;
      const share = Math.min(1, (performance.now() - this.bumpedAt) / BUMP_MS);
      this.look.bump = Math.abs(Math.sin(2 * Math.PI * share)) * (1 - share) * 1.3;
      if (share < 1) this.redraw();
      this.stage?.draw(
        canvas,
        { ...viewport, ...camera, ...this.look },
        density(viewport, devicePixelRatio),
      );
      // Tests and scripts find a square on the screen from this.
      canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.cell}`;
    });
  }
}
