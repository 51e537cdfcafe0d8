/** @import { StyledMark } from "./style.js" */
/** @import { Game } from "./types.js" */
import { attachGestures } from "../gestures.js";

/** Passes taps on the board to the orders, and marks what can be tapped. @param {Game} game */
export function attachPointing({ store, timeline, renderer, orders }) {
  /** @type {number | null} */
  let hovered = null;
  let marked = "";

  /** @returns {StyledMark[]} */
  function marks() {
    // Marks belong to the latest position, and would give away a battle that is still playing.
    if (timeline.busy || !orders.isMyTurn) return [];
    const { selected: from, targets } = orders;
    if (from === null) {
      const stacks = Object.keys(store.state.options?.attacks ?? {});
      return stacks.map((node) => ({ kind: "ready", node: Number(node) }));
    }
    /** @type {StyledMark[]} */
    const aims = targets.map((node) => ({
      kind: node === hovered ? "aimed" : "target",
      node,
      from,
    }));
    return [...aims, { kind: "selected", node: from }];
  }

  function update() {
    const now = marks();
    const tappable =
      now.length > 0 &&
      hovered !== null &&
      (orders.targets.includes(hovered) || !!store.state.options?.attacks[hovered]);
    renderer.canvas.classList.toggle("pointing", tappable);
    if (JSON.stringify(now) === marked) return;
    marked = JSON.stringify(now);
    renderer.setMarks("orders", now);
  }

  attachGestures(renderer.canvas, renderer.camera, {
    tap: (at) => orders.tap(renderer.nodeAt(at)),
    hover(at) {
      hovered = at && renderer.nodeAt(at);
      update();
    },
  });
  orders.changed.on(update);
  update();
}
