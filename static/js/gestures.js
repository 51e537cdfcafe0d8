/** @import { Point } from "./boxes.js" */
/** @import { Camera } from "./camera.js" */

const DRAG_SLOP = 9;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_SLOP = 30;

/**
 * A drag that the game has claimed. It is `done` only if its one finger lifted in the usual way.
 * @typedef {{move(to: Point): void, end(done: boolean): void}} Drag
 */

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Pans and zooms the camera, and reports taps. A drag or a pinch is never a tap.
 * @param {HTMLElement} surface @param {Camera} camera
 * @param {object} handlers
 * @param {(at: Point) => boolean} handlers.tap True if the game used it: two unused taps zoom.
 * @param {(at: Point | null) => void} handlers.hover
 * @param {(at: Point) => Drag | null} [handlers.grab] Claims a drag from here, which then never pans.
 */
export function attachGestures(surface, camera, { tap, hover, grab }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragging = false;
  /** @type {Drag | null} */
  let claimed = null;
  /** @type {{at: Point, time: number, used: boolean} | null} */
  let lastTap = null;
  /** @param {MouseEvent} event @returns {Point} */
  const place = (event) => [event.offsetX, event.offsetY];

  /** @param {boolean} done */
  function release(done) {
    claimed?.end(done);
    claimed = null;
    camera.isHeld = pointers.size > 0;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place(event));
    dragging = pointers.size > 1;
    release(false);
    camera.halt();
    if (!dragging) claimed = grab?.(place(event)) ?? null;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), place(event)];
    if (!from) return hover(to);
    dragging ||= distance(from, to) > DRAG_SLOP;
    if (!dragging) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (claimed) claimed.move(to);
    else if (other) camera.zoomBy(distance(to, other) / (distance(from, other) || 1), other);
    else camera.panBy(to[0] - from[0], to[1] - from[1]);
  });

  surface.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    release(dragging);
    if (dragging) return;
    const [at, time, first] = [place(event), event.timeStamp, lastTap];
    lastTap = { at, time, used: tap(at) };
    if (!first || time - first.time > DOUBLE_TAP_MS) return;
    if (first.used || lastTap.used || distance(first.at, at) > DOUBLE_TAP_SLOP) return;
    lastTap = null;
    if (camera.canZoomIn) camera.glideBy(2, at);
    else camera.fit();
  });

  surface.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    release(false);
  });
  surface.addEventListener("pointerleave", () => hover(null));

  surface.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    // A trackpad's pinch comes in small steps, a wheel's notch in one large one.
    const step = Math.max(-25, Math.min(event.deltaY, 25));
    camera.zoomBy(Math.exp(-step / 100), place(event));
  });
}
