// The fog over one square: black where unexplored, dim where only remembered.
/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
import { lines, stroke, times } from "../../pens.js";
import { UNKNOWN } from "../tiles.js";
import { TILE } from "../torus.js";
import { ease, SPAN, smooth, swells } from "./fields.js";
import { INK } from "./palette.js";

/** It is worked out coarsely and stretched, which is what softens it. */
const DOTS_A_TILE = 6;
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

/**
 * @param {Context} ctx @param {Torus} torus @param {number} left @param {number} top
 * @param {Uint8Array} terrain @param {Uint8Array} sight Both are cut-outs.
 */
export function paintFog(ctx, torus, left, top, terrain, sight) {
  stroke(ctx, TILE_LINES, INK, 0.6, 0.13);
  if (!sight.every(Boolean)) {
    const [explored, seen] = [ease(terrain, (own) => +(own !== UNKNOWN)), ease(sight, Number)];
    const [rags, tatters, clouds] = [1, 0.25, 4].map((size) => swells(torus, left, top, size, 7));
    for (let i = 0; i < DOTS * DOTS; i++) {
      const x = ((i % DOTS) - 0.5) / DOTS_A_TILE;
      const y = (Math.floor(i / DOTS) - 0.5) / DOTS_A_TILE;
      const ragged = 0.5 * rags(x, y) + 0.3 * tatters(x, y);
      const clear = smooth((explored(x, y) * (1 + 1.6 * ragged) - 0.08) / 0.62);
      const lit = smooth((seen(x, y) * (1 + ragged) - 0.15) / 0.6);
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
