// Mouse, pen and fingers on the board: press, drag, pan and pinch.

import type { Square } from "boardwalk-core";
import { same } from "../core/values";
import type { Point } from "./camera";
import type { Surface } from "./surface";

/** What follows a press: each new square dragged over, and the square where it ends. */
export interface Stroke {
  drag?: (square: Square) => void;
  release?: (square: Square) => void;
}

/** A press that `isSwipe` is a finger that has already moved, and does nothing but begin a stroke. */
export type Press = (square: Square, isSwipe?: boolean) => Stroke | undefined;

export interface Handling {
  /** What a press does. Without it, dragging pans the board. */
  onPress?: Press;
  /** Whether a finger on this square picks something up, and so does not scroll the page. */
  grabs?: (square: Square) => boolean;
}

/** A finger that moves less than this is still a tap. */
const SLOP_PX = 8;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function followPointers(
  canvas: HTMLCanvasElement,
  surface: Surface,
  handling: () => Handling,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let gesture:
    | { origin: Point; mode: "waiting" | "stroke" | "pan"; square?: Square; stroke?: Stroke }
    | undefined;

  const press = (): Press | undefined => handling().onPress;

  function begin(isSwipe = false): void {
    if (!gesture) return;
    const act = press();
    gesture.square = surface.squareUnder(gesture.origin);
    gesture.stroke = gesture.square && act?.(gesture.square, isSwipe);
    gesture.mode = act && (gesture.stroke || !isSwipe) ? "stroke" : "pan";
  }

  /** Left alone, a finger that goes up or down scrolls the page. */
  function touch(event: TouchEvent): void {
    const square = gesture && surface.squareUnder(gesture.origin);
    // Above the floor: a desktop's Safari has no touch events, and so never calls this.
    const isOurs = event.touches.length > 1 || (square && handling().grabs?.(square));
    if (isOurs && event.cancelable) event.preventDefault();
  }

  function down(event: PointerEvent): void {
    const origin = surface.pointOf(event);
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, origin);
    const pans = pointers.size > 1 || event.button === 1 || event.shiftKey;
    gesture = { origin, mode: pans ? "pan" : "waiting" };
    // A finger waits, since a second one may follow it to pinch.
    if (!pans && event.pointerType !== "touch" && press()) begin();
  }

  function move(event: PointerEvent): void {
    const [before, point] = [pointers.get(event.pointerId), surface.pointOf(event)];
    if (!before || !gesture) return;
    pointers.set(event.pointerId, point);
    const other = [...pointers.values()].find((at) => at !== point);
    if (other) {
      pinch(other, before, point);
      return;
    }
    if (gesture.mode === "waiting" && distance(gesture.origin, point) > SLOP_PX) {
      const { origin } = gesture;
      const square = surface.squareUnder(origin);
      // The browser takes a few more pixels to see that this is a scroll.
      const isScroll =
        Math.abs(point.y - origin.y) > Math.abs(point.x - origin.x) &&
        !surface.isZoomed &&
        !(square && handling().grabs?.(square));
      if (isScroll) gesture.mode = "pan";
      else begin(true);
    }
    if (gesture.mode === "pan") surface.pan({ x: point.x - before.x, y: point.y - before.y });
    const square = surface.squareUnder(point);
    if (gesture.mode === "stroke" && square && !same(square, gesture.square)) {
      gesture.square = square;
      gesture.stroke?.drag?.(square);
    }
  }

  /** Keeps the still finger and the moving one each over its own part of the board. */
  function pinch(still: Point, before: Point, now: Point): void {
    const between = { x: (still.x + before.x) / 2, y: (still.y + before.y) / 2 };
    surface.zoom(distance(still, now) / Math.max(1, distance(still, before)), between);
    surface.pan({ x: (now.x - before.x) / 2, y: (now.y - before.y) / 2 });
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || !gesture || pointers.size > 0) return;
    if (event.type === "pointerup") {
      // A tap moves the view for someone who cannot drag.
      if (gesture.mode === "waiting" && !press()) surface.centreOn(gesture.origin);
      else if (gesture.mode === "waiting") begin();
      if (gesture.square) gesture.stroke?.release?.(gesture.square);
    }
    gesture = undefined;
  }

  function wheel(event: WheelEvent): void {
    // Over a small board, the wheel is left to scroll the page.
    if (!event.ctrlKey && !surface.isZoomed && surface.camera.cell >= SMALL_CELL) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    surface.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 300)), surface.pointOf(event));
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
  canvas.addEventListener("touchstart", touch, { signal, passive: false });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
}

/** Squares smaller than this are hard to hit, so the board offers to zoom. */
export const SMALL_CELL = 24;
