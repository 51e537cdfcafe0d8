// The fog over one square: black where unexplored, dim where only remembered.
/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
import { lines, stroke, times } from "../../pens.js";
import { TILE } from "../torus.js";
import { ease, SPAN, smooth, swells } from "./fields.js";
import { INK } from "./palette.js";

/** It is worked out coarsely and stretched, which is what softens it. */
const DOTS_A_TILE = 8;
const DOTS = SPAN * DOTS_A_TILE + 2;
const DIMNESS = 0.42;
const SIDE = SPAN * TILE;

const mist = Object.assign(document.createElement("canvas"), { width: DOTS, height: DOTS });
const dots = new ImageData(DOTS, DOTS);
const TILE_LINES = lines(
  ...times(SPAN + 1, (i) => i * TILE).flatMap((at) => [
    [
      [at, 0],
      [at, SIDE],
    ],
    [
      [0, at],
      [SIDE, at],
    ],
  ]),
);
const SQUARE_LINES = new Path2D(`M0 0H${SIDE}V${SIDE}H0z`);

/** How far a tile is in the clear, with a little of its neighbours, which rounds corners. @param {number} own @param {number[]} around */
const rounded = (own, around) => (own ? 0.68 : 0) + 0.04 * around.filter(Boolean).length;

/** Only an edge frays: what is wholly in or out stays so. @param {number} share @param {number} ragged */
const frayed = (share, ragged) => smooth((share + 4 * ragged * share * (1 - share) - 0.2) / 0.5);

/**
 * @param {Context} ctx @param {Torus} torus @param {number} left @param {number} top
 * @param {Uint8Array} terrain @param {Uint8Array} sight Both are cut-outs.
 */
export function paintFog(ctx, torus, left, top, terrain, sight) {
  stroke(ctx, TILE_LINES, INK, 0.6, 0.13);
  if (!sight.every(Boolean)) {
    const [explored, seen] = [ease(terrain, rounded), ease(sight, rounded)];
    const [rags, tatters, clouds] = [0.5, 0.25, 4].map((size) => swells(torus, left, top, size, 7));
    for (let i = 0; i < DOTS * DOTS; i++) {
      const x = ((i % DOTS) - 0.5) / DOTS_A_TILE;
      const y = (Math.floor(i / DOTS) - 0.5) / DOTS_A_TILE;
      const inSight = seen(x, y);
      dots.data[4 * i + 3] = 0;
      if (inSight > 0.999) continue;
      const ragged = 0.5 * rags(x, y) + 0.3 * tatters(x, y);
      const [clear, lit] = [frayed(explored(x, y), ragged), frayed(inSight, ragged)];
      const shade = 9 * clouds(x, y) + 4 * ragged;
      dots.data[4 * i] = 35 + shade;
      dots.data[4 * i + 1] = 43 + 1.2 * shade;
      dots.data[4 * i + 2] = 27 + 0.7 * shade;
      dots.data[4 * i + 3] = 255 * (1 - clear * (1 - DIMNESS * (1 - lit)));
    }
    mist.getContext("2d")?.putImageData(dots, 0, 0);
    const dot = TILE / DOTS_A_TILE;
    ctx.globalAlpha = 1;
    ctx.drawImage(mist, -dot, -dot, DOTS * dot, DOTS * dot);
  }
  stroke(ctx, SQUARE_LINES, "#59663f", 1, 0.5);
}
