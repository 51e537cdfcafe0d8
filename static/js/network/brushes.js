// Drawing helpers for styles.
/** @import { Point } from "../boxes.js" */
/** @import { Context } from "./style.js" */

/**
 * A stamp that bakes each of its pictures once, however costly, and copies it onto whole pixels.
 * @template {(string | number)[]} Key
 * @param {number} scale @param {number} radius
 * @param {(ctx: Context, ...key: Key) => void} draw Draws round the origin, in map units.
 * @returns {(ctx: Context, at: Point, ...key: Key) => void}
 */
export function sprites(scale, radius, draw) {
  const half = Math.ceil(radius * scale);
  const size = (2 * half) / scale;
  /** @type {Map<string, HTMLCanvasElement>} */
  const baked = new Map();
  /** @param {number} centre */
  const corner = (centre) => (Math.round(centre * scale) - half) / scale;
  return (ctx, [x, y], ...key) => {
    let canvas = baked.get(key.join());
    if (!canvas) {
      canvas = document.createElement("canvas");
      canvas.width = canvas.height = 2 * half;
      const oven = /** @type {Context} */ (canvas.getContext("2d"));
      oven.setTransform(scale, 0, 0, scale, half, half);
      draw(oven, ...key);
      baked.set(key.join(), canvas);
    }
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(canvas, corner(x), corner(y), size, size);
  };
}

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
export function stroke(ctx, path, colour, width, alpha = 1) {
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
  ctx.stroke(path);
}

/** @param {Context} ctx @param {Path2D} path @param {string | CanvasGradient} colour */
export function fill(ctx, path, colour, alpha = 1) {
  Object.assign(ctx, { fillStyle: colour, globalAlpha: alpha });
  ctx.fill(path);
}

/** A path of separate lines, each through its points. @param {number[][][]} strokes */
export function lines(...strokes) {
  const path = new Path2D();
  for (const [first, ...rest] of strokes) {
    path.moveTo(first[0], first[1]);
    for (const [x, y] of rest) path.lineTo(x, y);
  }
  return path;
}

/** @param {Point} centre @param {number} radius */
export function arc([x, y], radius, from = 0, to = 2 * Math.PI) {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

/** A number from 0 to 1 that looks random, but is the same on every repaint. @param {number} seed */
export const noise = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
