/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
/** @import { Tiles } from "../types.js" */
/** @import { WorldCamera } from "../world-camera.js" */
import { TILE, wrap } from "../torus.js";
import { cutOut, SPAN } from "./fields.js";
import { paintFog } from "./fog.js";
import { paintGround } from "./ground.js";
import { GROUND } from "./palette.js";

/** For painting in one frame. What doesn't fit shows its last picture until the next. */
const BUDGET_MS = 7;
/** With nothing on the screen yet, one late frame is better than many patchy ones. */
const FIRST_BUDGET_MS = 250;
/** Once the map has been still for this long, it paints ahead by itself. */
const REST_MS = 40;
const MOST_PIXELS = 14e6;

/** @param {Uint8Array} a @param {Uint8Array} b */
const isSame = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);

/** @param {HTMLCanvasElement} canvas @param {number} side In pixels. */
function prepare(canvas, side) {
  if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
  const ctx = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
  ctx.setTransform(side / SPAN / TILE, 0, 0, side / SPAN / TILE, 0, 0);
  return Object.assign(ctx, { lineCap: "round", lineJoin: "round", globalAlpha: 1 });
}

/** One square's picture. Its ground is kept apart, since the fog changes far more often. */
class Square {
  picture = document.createElement("canvas");
  #ground = document.createElement("canvas");
  /** What it last showed. @type {Tiles | null} */
  tiles = null;
  side = 0;
  #terrain = new Uint8Array();
  #sight = new Uint8Array();

  /** @param {Torus} torus @param {number} left @param {number} top @param {Tiles} tiles @param {number} side */
  update(torus, left, top, tiles, side) {
    const terrain = cutOut(torus, tiles.terrain, left, top);
    const sight = cutOut(torus, tiles.sight, left, top);
    const isNewGround = side !== this.side || !isSame(terrain, this.#terrain);
    if (isNewGround || !isSame(sight, this.#sight)) {
      const ctx = prepare(this.picture, side);
      if (terrain.some(Boolean)) {
        if (isNewGround) paintGround(prepare(this.#ground, side), torus, left, top, terrain);
        ctx.drawImage(this.#ground, 0, 0, SPAN * TILE, SPAN * TILE);
      }
      paintFog(ctx, torus, left, top, terrain, sight);
    }
    [this.#terrain, this.#sight, this.tiles, this.side] = [terrain, sight, tiles, side];
  }
}

/** The world's ground and fog, painted a square at a time and kept, so that scrolling only copies. */
export class Squares {
  /** The longest unused first. @type {Map<number, Square>} */
  #kept = new Map();
  #timer = 0;

  /**
   * Draws in pixels. Says whether it is done: if not, call it again in the next frame.
   * @param {Context} ctx @param {WorldCamera} camera @param {number} density Pixels to a CSS pixel.
   * @param {Tiles} tiles The same object for as long as nothing in it changes.
   */
  draw(ctx, camera, density, tiles) {
    const { torus, area } = camera;
    const stride = SPAN * TILE * camera.zoom * density;
    const side = Math.ceil(stride);
    const [first, top, last, bottom] = area.map((edge) => Math.floor(edge / SPAN));
    const start = performance.now();
    const budget = this.#kept.size ? BUDGET_MS : FIRST_BUDGET_MS;
    /** @param {Square} square */
    const isFresh = (square) => square.tiles === tiles && square.side === side;

    /** @param {number} column @param {number} row @param {number} deadline */
    const fetch = (column, row, deadline) => {
      const [x, y] = [wrap(column * SPAN, torus.width), wrap(row * SPAN, torus.height)];
      const key = torus.tileAt(x, y);
      const square = this.#kept.get(key) ?? new Square();
      this.#kept.delete(key);
      this.#kept.set(key, square);
      if (!isFresh(square) && performance.now() < deadline) square.update(torus, x, y, tiles, side);
      return square;
    };

    /** The squares that a scroll would bring in next. @param {number} deadline */
    const paintAhead = (deadline) => {
      const ring = [];
      for (let row = top - 1; row <= bottom + 1; row++) {
        const step = row < top || row > bottom ? 1 : last - first + 2;
        for (let column = first - 1; column <= last + 1; column += step) {
          ring.push(fetch(column, row, deadline));
        }
      }
      clearTimeout(this.#timer);
      if (ring.every(isFresh)) return;
      this.#timer = setTimeout(() => paintAhead(performance.now() + BUDGET_MS), REST_MS);
    };

    let isDone = true;
    Object.assign(ctx, { fillStyle: GROUND.unknown, globalAlpha: 1, imageSmoothingEnabled: false });
    for (let row = top; row <= bottom; row++) {
      for (let column = first; column <= last; column++) {
        const square = fetch(column, row, start + budget);
        const x = Math.round(column * stride + camera.x * density);
        const y = Math.round(row * stride + camera.y * density);
        if (square.tiles) ctx.drawImage(square.picture, x, y, side, side);
        else ctx.fillRect(x, y, side, side);
        isDone &&= isFresh(square);
      }
    }
    paintAhead(start + BUDGET_MS / 2);
    const most = Math.max((last - first + 3) * (bottom - top + 3), MOST_PIXELS / side ** 2);
    for (const key of this.#kept.keys()) if (this.#kept.size > most) this.#kept.delete(key);
    return isDone;
  }
}
