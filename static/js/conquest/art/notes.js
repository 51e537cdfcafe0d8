// What the staff add to the map: typed slips, and grease pencil round regions and along routes.
/** @import { Point } from "../../boxes.js" */
/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
/** @import { Runs } from "../types.js" */
import { outlined, write } from "../../pens.js";
import { DIRECTIONS, fillRuns } from "../tiles.js";
import { TILE } from "../torus.js";
import { INK, PAPER, TYPED } from "./palette.js";

const LARGEST_GAP = 24;
const SIDES = DIRECTIONS.filter(([dx, dy]) => !dx || !dy);

/** @param {Context} ctx @param {string} text @param {Point} at */
export function slip(ctx, text, [x, y], { size = 9, paper = PAPER, ink = INK, alpha = 1 } = {}) {
  const [width, height] = [size * (0.6 * text.length + 0.5), size * 1.25];
  const sheet = new Path2D(`M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`);
  outlined(ctx, sheet, paper, INK, 0.8, alpha);
  write(ctx, text, [x, y - size * 0.05], { font: TYPED, size, ink, alpha });
}

/** Takes in each small gap that the tiles enclose. @param {Torus} torus @param {Uint8Array} isIn */
function closeGaps(torus, isIn) {
  // Every gap lies east of some tile.
  for (let tile = isIn.indexOf(1); tile >= 0; tile = isIn.indexOf(1, tile + 1)) {
    const east = torus.beside(tile, [1, 0]);
    if (isIn[east]) continue;
    const gap = new Set([east]);
    for (const each of gap) {
      if (gap.size > LARGEST_GAP) break;
      for (const side of SIDES) {
        const next = torus.beside(each, side);
        if (!isIn[next]) gap.add(next);
      }
    }
    if (gap.size <= LARGEST_GAP) for (const each of gap) isIn[each] = 1;
  }
}

/**
 * A set of tiles, as its area and its edge. A rough one isn't drawn round every unit or peak in it.
 * @param {Torus} torus @param {Runs} runs
 */
export function regionOf(torus, runs, isRough = false) {
  const { width, height } = torus;
  const isIn = fillRuns(new Uint8Array(width * height), runs, 1);
  if (isRough) closeGaps(torus, isIn);
  const [area, edge] = [new Path2D(), new Path2D()];
  /** @param {number} x @param {number} y @param {number} dx @param {number} dy */
  function border(x, y, dx, dy) {
    edge.moveTo(x * TILE, y * TILE);
    edge.lineTo((x + dx) * TILE, (y + dy) * TILE);
  }
  for (let tile = isIn.indexOf(1); tile >= 0; tile = isIn.indexOf(1, tile)) {
    const [left, y] = torus.spotOf(tile);
    let x = left;
    for (; x < width && isIn[tile]; x++, tile++) {
      if (!isIn[torus.tileAt(x, y - 1)]) border(x, y, 1, 0);
      if (!isIn[torus.tileAt(x, y + 1)]) border(x, y + 1, 1, 0);
    }
    area.rect(left * TILE, y * TILE, (x - left) * TILE, TILE);
    if (!isIn[torus.tileAt(left - 1, y)]) border(left, y, 0, 1);
    if (!isIn[torus.tileAt(x, y)]) border(x, y, 0, 1);
  }
  return { area, edge };
}

/** The centres of a chain of tiles, running on across the seams. @param {Torus} torus @param {number[]} tiles @returns {Point[]} */
export function trace(torus, tiles) {
  let spot = torus.spotOf(tiles[0]);
  return tiles.map((tile) => {
    spot = torus.spotNear(tile, spot);
    return [(spot[0] + 0.5) * TILE, (spot[1] + 0.5) * TILE];
  });
}
