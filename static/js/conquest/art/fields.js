// Smooth quantities over the world, and their outlines. All repeat with the world, so no seam shows.
/** @import { Torus } from "../torus.js" */
import { TILE, wrap } from "../torus.js";

/** The side of the squares that the map is painted in, in tiles. Every world is a whole number of them. */
export const SPAN = 8;
/** How far beyond its square a painting depends on the tiles. */
export const FRINGE = 3;
const SIDE = SPAN + 2 * FRINGE;

const SAMPLES_A_TILE = 4;
const SAMPLES = (SPAN + 2) * SAMPLES_A_TILE + 1;

/** From 0 to 1, and always the same for these whole numbers. @param {number} x @param {number} y @param {number} salt */
export function scatter(x, y, salt) {
  let mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1274126177);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1103515245);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} t */
export const smooth = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));

/** @param {number} a @param {number} b @param {number} c @param {number} d @param {number} across @param {number} down */
function blend(a, b, c, d, across, down) {
  const [s, t] = [smooth(across), smooth(down)];
  return (a + (b - a) * s) * (1 - t) + (c + (d - c) * s) * t;
}

/**
 * Rolling noise from -0.5 to 0.5 over one square and its fringe, with a swell every `length` tiles.
 * @param {Torus} torus @param {number} left @param {number} top @param {number} length A power of two.
 * @param {number} salt @returns {(x: number, y: number) => number}
 */
export function swells({ width, height }, left, top, length, salt) {
  const [firstX, firstY] = [left, top].map((edge) => Math.floor((edge - FRINGE) / length));
  const side = Math.ceil(SIDE / length) + 2;
  const knots = new Float32Array(side * side).map((_, i) => {
    const [x, y] = [firstX + (i % side), firstY + Math.floor(i / side)];
    return scatter(wrap(x, width / length), wrap(y, height / length), salt) - 0.5;
  });
  return (x, y) => read(knots, side, (left + x) / length - firstX, (top + y) / length - firstY);
}

/** @param {Float32Array | Uint8Array} knots @param {number} side @param {number} x @param {number} y */
function read(knots, side, x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const i = row * side + column;
  return blend(knots[i], knots[i + 1], knots[i + side], knots[i + side + 1], x - column, y - row);
}

/** The values of a square's tiles and its fringe's. @param {Torus} torus @param {Uint8Array} tiles @param {number} left @param {number} top */
export function cutOut(torus, tiles, left, top) {
  const cut = new Uint8Array(SIDE * SIDE);
  for (let i = 0; i < cut.length; i++) {
    cut[i] = tiles[torus.tileAt(left - FRINGE + (i % SIDE), top - FRINGE + Math.floor(i / SIDE))];
  }
  return cut;
}

/** A tile of a cut-out, counted from the square's corner. @param {Uint8Array} cut @param {number} x @param {number} y */
export const pick = (cut, x, y) => cut[(y + FRINGE) * SIDE + x + FRINGE];

/**
 * A number for each tile of a cut-out, from the tile and those round it, eased between their centres.
 * @param {Uint8Array} cut @param {(own: number, around: number[]) => number} measure
 * @returns {(x: number, y: number) => number}
 */
export function ease(cut, measure) {
  const steps = [-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1];
  const knots = Float32Array.from(cut, (own, i) =>
    measure(
      own,
      steps.map((step) => cut[i + step] ?? own),
    ),
  );
  return (x, y) => read(knots, SIDE, x + FRINGE - 0.5, y + FRINGE - 0.5);
}

/** The same field, worked out once. Ask it only where `survey` does. @param {(x: number, y: number) => number} field @returns {typeof field} */
export function tabulate(field) {
  const values = new Float32Array(SAMPLES * SAMPLES);
  for (let y = 0; y < SAMPLES; y++) {
    for (let x = 0; x < SAMPLES; x++) {
      values[y * SAMPLES + x] = field(x / SAMPLES_A_TILE - 1, y / SAMPLES_A_TILE - 1);
    }
  }
  return (x, y) => values[((y + 1) * SAMPLES + x + 1) * SAMPLES_A_TILE];
}

/**
 * Samples a field over a square and a tile beyond, and gives what outlines it at any level.
 * @param {(x: number, y: number) => number} field
 */
export function survey(field) {
  const heights = new Float32Array(SAMPLES * SAMPLES).fill(-9);
  // The rim stays low, which closes every outline out of sight.
  for (let y = 1; y < SAMPLES - 1; y++) {
    for (let x = 1; x < SAMPLES - 1; x++) {
      heights[y * SAMPLES + x] = field(x / SAMPLES_A_TILE - 1, y / SAMPLES_A_TILE - 1);
    }
  }
  return (/** @type {number} */ level) => outline(heights, level);
}

/** Marching squares. An edge is twice its first sample, plus one if it runs down. @param {Float32Array} heights @param {number} level */
function outline(heights, level) {
  /** @type {Map<number, number>} */
  const onward = new Map();
  for (let i = 0; i < SAMPLES * (SAMPLES - 1) - 1; i++) {
    const isHigh = heights[i] > level;
    const isFlat =
      heights[i + 1] > level === isHigh &&
      heights[i + SAMPLES] > level === isHigh &&
      heights[i + SAMPLES + 1] > level === isHigh;
    if (isFlat) continue;
    const high = [i, i + 1, i + SAMPLES + 1, i + SAMPLES].map((at) => heights[at] > level);
    const edges = [2 * i, 2 * i + 3, 2 * (i + SAMPLES), 2 * i + 1];
    for (let side = 0; side < 4; side++) {
      if (high[side] || !high[(side + 1) % 4]) continue;
      let exit = (side + 1) % 4;
      while (high[(exit + 1) % 4]) exit = (exit + 1) % 4;
      onward.set(edges[side], edges[exit]);
    }
  }
  const path = new Path2D();
  for (const start of onward.keys()) {
    const loop = [];
    for (let edge = start; onward.has(edge);) {
      loop.push(cross(heights, level, edge));
      const next = /** @type {number} */ (onward.get(edge));
      onward.delete(edge);
      edge = next;
    }
    path.moveTo(loop[0][0], loop[0][1]);
    for (const [x, y] of loop) path.lineTo(x, y);
    path.closePath();
  }
  return path;
}

/** Where a level crosses an edge, in map units. @param {Float32Array} heights @param {number} level @param {number} edge */
function cross(heights, level, edge) {
  const [i, isDown] = [edge >> 1, edge & 1];
  const t = (level - heights[i]) / (heights[i + (isDown ? SAMPLES : 1)] - heights[i]);
  const spot = [(i % SAMPLES) + t * (1 - isDown), Math.floor(i / SAMPLES) + t * isDown];
  return spot.map((sample) => (sample / SAMPLES_A_TILE - 1) * TILE);
}
