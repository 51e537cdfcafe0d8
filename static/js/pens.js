// Drawing helpers for any canvas.
/** @import { Box, Point } from "./boxes.js" */
/** @typedef {CanvasRenderingContext2D} Context */

export const TAU = 2 * Math.PI;
export const WHITE = "#ffffff";
/** @type {Point} */
export const ORIGIN = [0, 0];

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
      Object.assign(oven, { lineCap: "round", lineJoin: "round" });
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

/** @param {Context} ctx @param {Path2D} path @param {string | CanvasGradient | CanvasPattern} colour */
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
export function arc([x, y], radius, from = 0, to = TAU) {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

/** A number from 0 to 1 that looks random, but is the same on every repaint. @param {number} seed */
export const noise = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;

/** Full until the last third of an effect. @param {number} progress */
export const lingering = (progress) => Math.min(3 * (1 - progress), 1);

/** @param {number} angle @param {number} radius @param {Point} centre @returns {Point} */
export function polar(angle, radius, [x, y] = ORIGIN) {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** @template T @param {number} count @param {(i: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @param {Point} centre @param {number} half */
export const square = ([x, y], half) =>
  new Path2D(`M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`);

/** @param {number[][]} points */
export function polygon(points, size = 1) {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x * size, y * size);
  path.closePath();
  return path;
}

/** Rays that fly apart. @param {Point} at @param {number} reach @param {number} progress @param {number} seed */
export function burst(at, reach, progress, seed) {
  const rays = times(9, (i) => {
    const far = reach * (0.55 + 0.45 * noise(seed - i)) * easeOut(progress);
    return [far * (0.5 + progress / 2), far].map((r) => polar((i + noise(seed + i)) * 0.7, r, at));
  });
  return lines(...rays);
}

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16));

/** Colours are written #rrggbb. @param {string} from @param {string} to @param {number} t */
export function mix(from, to, t) {
  const ends = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + (ends[i] - value) * t));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Whichever ink reads better on a colour. @param {string} colour @param {string} dark */
export function inkOn(colour, dark, light = WHITE) {
  const [red, green, blue] = channels(colour).map((value) => (value / 255) ** 2.2);
  return 0.21 * red + 0.72 * green + 0.07 * blue > 0.21 ? dark : light;
}

/** @param {Context} ctx @param {Box} area @param {string | CanvasGradient | CanvasPattern} colour */
export function flood(ctx, [left, top, right, bottom], colour, alpha = 1) {
  Object.assign(ctx, { fillStyle: colour, globalAlpha: alpha });
  ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
}

/** A line with a casing, which shows on any ground. @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width @param {string} casing */
export function cased(ctx, path, colour, width, casing, alpha = 1) {
  stroke(ctx, path, casing, width + 3, alpha);
  stroke(ctx, path, colour, width, alpha);
}

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {string} edge @param {number} width */
export function outlined(ctx, path, colour, edge, width, alpha = 1) {
  fill(ctx, path, colour, alpha);
  stroke(ctx, path, edge, width, alpha);
}

/** Soft light round the origin. It is slow, so bake it. @param {Context} ctx @param {number} radius @param {string} colour */
export function glow(ctx, radius, colour, alpha = 1) {
  const light = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [i, opacity] of ["ff", "a0", "30", "00"].entries()) {
    light.addColorStop(i / 3, colour + opacity);
  }
  fill(ctx, arc(ORIGIN, radius), light, alpha);
}

/**
 * Text centred on a point.
 * @param {Context} ctx @param {string} text @param {Point} at
 * @param {{font: string, size: number, ink: string, halo?: string, alpha?: number}} look
 */
export function write(ctx, text, [x, y], { font, size, ink, halo, alpha = 1 }) {
  Object.assign(ctx, { font: `600 ${size}px ${font}`, textAlign: "center", globalAlpha: alpha });
  Object.assign(ctx, { fillStyle: ink, strokeStyle: halo ?? ink, lineWidth: size / 5 });
  if (halo) ctx.strokeText(text, x, y + size * 0.35);
  ctx.fillText(text, x, y + size * 0.35);
}
