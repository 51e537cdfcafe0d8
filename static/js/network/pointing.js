/** @import { StyledMark } from "./style.js" */
/** @import { Game } from "./types.js" */
import { attachGestures } from "../gestures.js";
import { tracePath } from "./tracing.js";

/** Passes taps and drags on the board to the orders, and marks what can be tapped. @param {Game} game */
export function attachPointing(game) {
  const { store, timeline, renderer, orders } = game;
  /** @type {number | null} */
  let hovered = null;
  /** The path under a finger. @type {number[]} */
  let traced = [];
  let marked = "";

  /** @returns {StyledMark[]} */
  function marks() {
    // Marks belong to the latest position, and would give away a battle that is still playing.
    if ((timeline.busy && !traced.length) || !orders.isMyTurn) return [];
    const path = traced.length ? traced : orders.aimed;
    const attacks = store.state.options?.attacks ?? {};
    const from = path[0] ?? orders.selected;
    if (from === null) {
      return Object.keys(attacks).map((node) => ({ kind: "ready", node: Number(node) }));
    }
    /** @type {StyledMark[]} */
    const aims =
      path.length > 1
        ? path.slice(1).map((node, i) => ({ kind: "aimed", node, from: path[i] }))
        : (attacks[from] ?? []).map((node) => ({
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
    grab: (at) =>
      tracePath(game, at, (path) => {
        traced = path;
        update();
      }),
  });
  orders.changed.on(update);
  update();
}
