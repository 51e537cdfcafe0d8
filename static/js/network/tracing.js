/** @import { Point } from "../boxes.js" */
/** @import { Drag } from "../gestures.js" */
/** @import { Game } from "./types.js" */

/** In map units. A quick finger is reported only now and then, so the gaps are filled in. */
const STRIDE = 20;

/**
 * Claims a drag that starts on an own stack, and follows it from link to link. Nothing is ordered
 * until the finger lifts, so a second finger can still turn it into a pinch.
 * @param {Game} game @param {Point} start @param {(path: number[]) => void} show @returns {Drag | null}
 */
export function tracePath({ store: { state }, timeline, renderer, orders }, start, show) {
  const { board, camera } = renderer;
  const source = renderer.nodeAt(start);
  const { owners, armies } = timeline.view;
  if (source === null || owners[source] !== state.seat || armies[source] < 2) return null;
  const canAttack = orders.isMyTurn && !!state.options?.attacks[source];
  const path = [source];
  let last = camera.toMap(start);

  /** @param {number | null} node */
  function visit(node) {
    if (node === null) return;
    const end = path[path.length - 1];
    const isLinked = board.map.links.some((link) => link.includes(end) && link.includes(node));
    if (path.includes(node)) path.length = path.indexOf(node) + 1;
    else if (canAttack && isLinked && owners[node] !== state.seat) path.push(node);
  }

  return {
    move(to) {
      const [[x, y], [toX, toY]] = [last, camera.toMap(to)];
      const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STRIDE);
      for (let i = 1; i <= steps; i++) {
        visit(board.nodeAt([x + ((toX - x) * i) / steps, y + ((toY - y) * i) / steps]));
      }
      last = [toX, toY];
      if (canAttack) show(path);
    },
    end(done) {
      show([]);
      if (done && canAttack) orders.trace(path);
    },
  };
}
