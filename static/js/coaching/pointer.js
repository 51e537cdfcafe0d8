/** @import { Renderer } from "../network/renderer.js" */

const HOLD_MS = 400;
const HOLD_SLOP = 9;

/**
 * Reports the node under the mouse, or the one that a finger was held on. A hold is never a tap.
 * @param {Renderer} renderer @param {() => boolean} isWatching @param {(node: number | null) => void} report
 */
export function watchPointedNode(renderer, isWatching, report) {
  const { canvas } = renderer;
  /** @type {PointerEvent | null} */
  let touch = null;
  let timer = 0;
  /** @param {PointerEvent} event */
  const nodeAt = (event) => renderer.nodeAt([event.offsetX, event.offsetY]);

  function letGo() {
    touch = null;
    clearTimeout(timer);
  }

  canvas.addEventListener("pointerdown", (event) => {
    letGo();
    if (event.pointerType === "mouse") return;
    report(null);
    const node = nodeAt(event);
    if (!event.isPrimary || node === null || !isWatching()) return;
    touch = event;
    timer = setTimeout(() => {
      canvas.dispatchEvent(new PointerEvent("pointercancel", { pointerId: event.pointerId }));
      report(node);
    }, HOLD_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") report(nodeAt(event));
    else if (touch && Math.hypot(event.x - touch.x, event.y - touch.y) > HOLD_SLOP) letGo();
  });
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && report(null));
  canvas.addEventListener("pointerup", letGo);
  canvas.addEventListener("pointercancel", letGo);
  canvas.addEventListener("contextmenu", (event) => {
    if (isWatching() && matchMedia("(pointer: coarse)").matches) event.preventDefault();
  });
}
