// Brushes for textures and ornament. They stand apart so that a plain style need not load them.
/** @import { Box, Point } from "../boxes.js" */
/** @import { Context } from "./style.js" */
/** @import { Link } from "./types.js" */
import { boxAround, overlap } from "../boxes.js";
import { Board } from "./board.js";
import { flood, lines, noise, times } from "./brushes.js";

const CLOUD_PIXELS = 96;
const LARGEST_TILE = 1024;

/** @param {number} size */
function blank(size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/**
 * A fill that repeats a picture `size` units square. It is baked on whole pixels, to copy quickly.
 * @param {number} scale @param {number} size @param {(ctx: Context, area: Box) => void} draw
 */
export function tile(scale, size, draw) {
  const pixels = Math.min(Math.ceil(size * scale), LARGEST_TILE);
  const oven = blank(pixels);
  oven.scale(pixels / size, pixels / size);
  oven.lineCap = oven.lineJoin = "round";
  draw(oven, [0, 0, size, size]);
  const pattern = /** @type {CanvasPattern} */ (oven.createPattern(oven.canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern;
}

/** Smooth noise from 0 to 1, which repeats after `period`. @param {number} x @param {number} y */
export function swell(x, y, period = 256) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [x - column, y - row].map((t) => t * t * (3 - 2 * t));
  /** @param {number} i @param {number} j */
  const at = (i, j) => noise(((column + i) % period) * 1.7 + ((row + j) % period) * 57.3 + period);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v;
}

/** @type {number[] | undefined} */
let density;

/** Covers a tile with clouds of one colour. @param {Context} ctx @param {Box} area @param {string} colour @param {number} alpha */
export function clouds(ctx, area, colour, alpha) {
  density ??= times(CLOUD_PIXELS ** 2, (i) => {
    const [x, y] = [(i % CLOUD_PIXELS) / CLOUD_PIXELS, Math.floor(i / CLOUD_PIXELS) / CLOUD_PIXELS];
    return [4, 9, 19, 41].reduce(
      (sum, n, k) => sum + (swell(x * n, y * n, n) - 0.5) / 1.6 ** k,
      0.45,
    );
  });
  const oven = blank(CLOUD_PIXELS);
  const image = oven.createImageData(CLOUD_PIXELS, CLOUD_PIXELS);
  for (const [i, value] of density.entries()) image.data[4 * i + 3] = 255 * value;
  oven.putImageData(image, 0, 0);
  oven.globalCompositeOperation = "source-in";
  flood(oven, [0, 0, CLOUD_PIXELS, CLOUD_PIXELS], colour);
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(oven.canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(area[2] / CLOUD_PIXELS));
  flood(ctx, area, pattern, alpha);
}

/** CSS that edges the HUD's faction colours in ink, for a ground as pale as some of them. @param {string} ink */
export const inkedFactions = (ink) => `
  .emblem { background: ${ink}; }
  .emblem::after { content: ""; display: block; height: 100%; clip-path: inherit; scale: 0.78; background: var(--faction); }
  #chart svg { filter: drop-shadow(0 0 0.6px ${ink}); }`;

/** Points strewn over a tile, clear of its edges. @param {Box} area @param {number} count @returns {Point[]} */
export function strewn([, , size], count, margin = 2, seed = 1) {
  const place = (/** @type {number} */ n) => margin + (size - 2 * margin) * noise(n * 1.37 + seed);
  return times(count, (i) => [place(2 * i), place(2 * i + 1)]);
}

/** The same board with edges that wander, as if drawn freehand. @param {Board} board @param {number} sway @param {number} step */
export function freehand({ map }, sway, step) {
  const cells = map.cells.map((ring) =>
    ring.flatMap(([x, y, beyond], i) => {
      const [toX, toY] = ring[(i + 1) % ring.length];
      const pieces = Math.ceil(Math.hypot(toX - x, toY - y) / step);
      return times(pieces, (piece) => {
        const [u, v] = [x + ((toX - x) * piece) / pieces, y + ((toY - y) * piece) / pieces];
        const [du, dv] = [0, 40].map((shift) => swell(u / 17 + shift, v / 17) * 2 - 1);
        return /** @type {[number, number, number]} */ ([u + sway * du, v + sway * dv, beyond]);
      });
    }),
  );
  return new Board({ ...map, cells });
}

/**
 * Draws an ornament beside the map, in units of a 700th of the map's height, within 160 of the origin.
 * @param {Context} ctx @param {Box} area @param {Board} board
 * @param {-1 | 1} side Left or right. @param {number} down From 0 at the map's top to 1 at its foot.
 * @param {() => void} draw
 */
export function ornament(ctx, area, board, side, down, draw) {
  const { at, unit } = beside(board, side, down);
  const [left, top, right, bottom] = board.map.bounds;
  // Half an ornament at the edge of a narrow board would only be clutter.
  const fits = ctx.canvas.width / ctx.canvas.height > (right - left + 350 * unit) / (bottom - top);
  if (!fits || !overlap(boxAround([at], 160 * unit), area)) return;
  ctx.save();
  ctx.translate(...at);
  ctx.scale(unit, unit);
  draw();
  ctx.restore();
}

/** Where an ornament goes. @param {Board} board @param {-1 | 1} side @param {number} down @returns {{at: Point, unit: number}} */
export function beside({ map: { bounds } }, side, down) {
  const [left, top, right, bottom] = bounds;
  const unit = (bottom - top) / 700;
  return { at: [(side < 0 ? left : right) + side * 98 * unit, top + down * (bottom - top)], unit };
}

/** The map's middle, and half its longer side. @param {Board} board @returns {{centre: Point, radius: number}} */
export function extent({ map: { bounds } }) {
  const [left, top, right, bottom] = bounds;
  const radius = Math.max(right - left, bottom - top) / 2;
  return { centre: [(left + right) / 2, (top + bottom) / 2], radius };
}

/** The corners of the squares of a lattice that touch an area. @param {Box} area @param {number} step @returns {Point[]} */
export function lattice(area, step) {
  const [left, top, right, bottom] = area.map((edge, i) =>
    Math.floor((edge + (i < 2 ? -2 : 2)) / step),
  );
  const across = right - left + 1;
  return times(across * (bottom - top + 1), (i) => [
    (left + (i % across)) * step,
    (top + Math.floor(i / across)) * step,
  ]);
}

/** Links as two paths: those inside a faction, and those across a front. @param {Board} board @param {Link[]} links @param {number[]} owners */
export function routes({ nodes }, links, owners) {
  const [friendly, contested] = [true, false].map((same) => {
    const chosen = links.filter(([a, b]) => (owners[a] === owners[b]) === same);
    return lines(...chosen.map(([a, b]) => [nodes[a], nodes[b]]));
  });
  return { friendly, contested };
}
