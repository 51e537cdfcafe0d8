/** @import { Context, Painter } from "./style.js" */
/** @import { NetworkTimeline } from "./types.js" */
import { reducedMotion } from "../dom.js";
import { tossAt } from "./pacing.js";

/** @typedef {{node: number, from?: number, paint(ctx: Context, painter: Painter): void}} Effect */

/** The timeline's present moment as things to draw: each node's armies, and the effects over them. @param {NetworkTimeline} timeline */
export function momentOf({ view, queue, fading }) {
  /** @type {Effect[]} */
  const effects = reducedMotion.matches ? [] : fading.flatMap(afterglow);
  const { event, progress } = queue[0] ?? {};
  if (event?.type !== "battle" || !progress) return { armies: view.armies, effects };
  const { source: from, target: node } = event;
  const toss = tossAt(event, progress);
  effects.push({
    node,
    from,
    paint: (ctx, painter) =>
      reducedMotion.matches
        ? painter.mark(ctx, { kind: "target", node, from }, view.owners)
        : painter.battle(ctx, event, toss),
  });
  return { armies: view.armies.with(from, toss.armies[0]).with(node, toss.armies[1]), effects };
}

/** @param {NetworkTimeline["fading"][0]} played @returns {Effect[]} */
function afterglow({ event, before, progress }) {
  if (event.type === "battle") {
    const { target: node, source: from, captured } = event;
    const kind = captured ? "capture" : "repulse";
    return [{ node, from, paint: (ctx, painter) => painter[kind](ctx, event, progress) }];
  }
  if (event.type !== "reinforce") return [];
  return event.nodes.map(([node, armies]) => {
    const gain = { node, seat: event.seat, armies: armies - before.armies[node] };
    return { node, paint: (ctx, painter) => painter.reinforce(ctx, gain, progress) };
  });
}
