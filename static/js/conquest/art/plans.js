// The selection, and all that it could do next.
/** @import { Point } from "../../boxes.js" */
/** @import { Context } from "../../pens.js" */
/** @import { Overlay } from "../renderer.js" */
/** @import { Torus } from "../torus.js" */
/** @import { Reach, Route, Unit, Way } from "../types.js" */
import { arc, cased, fill, lines, outlined, stroke } from "../../pens.js";
import { DIRECTIONS } from "../tiles.js";
import { TILE } from "../torus.js";
import { describeOdds } from "../wording.js";
import { regionOf, slip, trace } from "./notes.js";
import { INK, PAPER, PENCIL, SIGNAL } from "./palette.js";

const BRIGHT = "#fffbe8";
const ARROW = new Path2D("M7 0-4-7-1.5 0-4 7z");
const BRACKETS = "m-18-9v-9h9m18 0h9v9m0 18v9h-9m-18 0h-9v-9";

/** @param {Context} ctx @param {Point} at @param {string} colour */
export const bracket = (ctx, at, colour) =>
  cased(ctx, new Path2D(`M${at}${BRACKETS}`), colour, 2, INK);

/** Where a unit can get this turn and, in the air, how far its fuel goes. @param {Torus} torus @param {Reach} reach @returns {Overlay} */
export function showReach(torus, { reach, range, radius }) {
  const now = regionOf(torus, reach);
  const [furthest, safe] = [range, radius].map((runs) => regionOf(torus, runs ?? [], true));
  return {
    below(ctx) {
      fill(ctx, now.area, BRIGHT, 0.09);
      stroke(ctx, now.edge, BRIGHT, 1.2, 0.7);
      stroke(ctx, safe.edge, "#8fe3f0", 2, 0.9);
      ctx.setLineDash([3, 5]);
      stroke(ctx, furthest.edge, "#ff8a78", 2, 0.9);
    },
  };
}

/** A route, with the turn in which each stop is reached. @param {Torus} torus @param {number} start @param {Route} route @returns {Overlay} */
export function showRoute(torus, start, { tiles, turns, safe }) {
  const points = trace(torus, [start, ...tiles]);
  const [fuelled, dry] = [
    lines(points.slice(0, safe + 1)),
    lines(points.slice(Math.min(safe, tiles.length))),
  ];
  return {
    below(ctx) {
      cased(ctx, fuelled, BRIGHT, 2.2, INK);
      ctx.setLineDash([1, 6]);
      cased(ctx, dry, "#ff6b5a", 2.6, INK);
    },
    above(ctx) {
      for (const [i, turn] of turns.entries()) {
        if (turn === turns[i + 1]) continue;
        const isLast = i === turns.length - 1;
        const paper = i >= safe ? "#ff8a78" : isLast ? SIGNAL : PAPER;
        slip(ctx, turn ? `+${turn}` : "now", points[i + 1], { size: isLast ? 11 : 9, paper });
      }
    },
  };
}

/** A flag at a city's rally point. @param {Torus} torus @param {number} city @param {number} rally @returns {Overlay} */
export function showRally(torus, city, rally) {
  const [from, to] = trace(torus, [city, rally]);
  return {
    below(ctx) {
      ctx.setLineDash([2, 7]);
      cased(ctx, lines([from, to]), SIGNAL, 2, INK);
    },
    above: (ctx) =>
      outlined(ctx, new Path2D(`M${to}m-1 6v-22l15 5.5-13 5V${to[1] + 6}z`), SIGNAL, INK, 1.2),
  };
}

/** @param {number} tile @param {Unit | undefined} unit @param {Way[]} ways @returns {Overlay} */
export function showSelection(tile, unit, ways) {
  return {
    above(ctx, pieces) {
      const [x, y] = pieces.centreOf(tile);
      ctx.globalAlpha = 1;
      // Even from a hold or a garrison, it comes to the top.
      if (unit) pieces.drawUnit(ctx, [x, y], unit, true);
      bracket(ctx, [x, y], BRIGHT);
      for (const { direction, effect, strands, odds } of ways) {
        const [dx, dy] = DIRECTIONS[direction];
        const distance = TILE * (effect === "move" ? 0.95 : 0.68);
        const colour = odds ? PENCIL : strands ? "#ffd23d" : effect === "move" ? BRIGHT : "#8fe3f0";
        ctx.save();
        ctx.translate(x + dx * distance, y + dy * distance);
        ctx.rotate(Math.atan2(dy, dx));
        outlined(ctx, ARROW, colour, odds ? BRIGHT : INK, 1.3);
        if (strands) fill(ctx, arc([1.2, 0], 1.4), INK);
        ctx.restore();
      }
      for (const way of ways.filter(({ odds }) => odds)) {
        const [dx, dy] = DIRECTIONS[way.direction];
        const at = /** @type {Point} */ ([
          x + dx * TILE * 1.12,
          y + dy * TILE + (dy < 0 ? -17 : 17),
        ]);
        slip(ctx, describeOdds(way), at, { paper: PENCIL, ink: BRIGHT });
      }
    },
  };
}
