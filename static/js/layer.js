/** @import { Box } from "./boxes.js" */
import { merge } from "./boxes.js";

/** A map point p is at p × scale + (x, y), in device pixels. @typedef {{scale: number, x: number, y: number}} Lens */

/** An opaque canvas that repaints only what was spoiled. */
export class Layer {
  /** @type {Lens} */
  lens = { scale: 0, x: 0, y: 0 };
  /** In pixels. @type {Box[]} */
  #spoiled = [];

  constructor(canvas = document.createElement("canvas")) {
    this.canvas = canvas;
    this.ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  spoilAll() {
    this.#spoiled = [[0, 0, this.canvas.width, this.canvas.height]];
  }

  /** @param {Box} box In map units. */
  spoil(box) {
    const { scale, x, y } = this.lens;
    const left = Math.max(Math.floor(box[0] * scale + x), 0);
    const top = Math.max(Math.floor(box[1] * scale + y), 0);
    const right = Math.min(Math.ceil(box[2] * scale + x), this.canvas.width);
    const bottom = Math.min(Math.ceil(box[3] * scale + y), this.canvas.height);
    if (left < right && top < bottom) this.#spoiled.push([left, top, right, bottom]);
  }

  /** Looks through another lens. Call it before spoiling anything. @param {Lens} lens */
  aim(lens) {
    const { scale, x, y } = this.lens;
    this.lens = lens;
    if (lens.scale !== scale || lens.x !== x || lens.y !== y) this.spoilAll();
  }

  /**
   * Like `aim`, but a pan slides the pixels along and paints only the strips that come into sight.
   * @param {Lens} lens @param {(area: Box) => void} paint
   */
  slide(lens, paint) {
    const [dx, dy] = [lens.x - this.lens.x, lens.y - this.lens.y];
    if (lens.scale !== this.lens.scale || this.#spoiled.length) return this.aim(lens);
    if (!dx && !dy) return;
    const { width, height } = this.canvas;
    this.lens = lens;
    this.ctx.drawImage(this.canvas, dx, dy);
    if (dx) this.#paint(dx > 0 ? [0, 0, dx, height] : [width + dx, 0, width, height], paint);
    if (dy) this.#paint(dy > 0 ? [0, 0, width, dy] : [0, height + dy, width, height], paint);
  }

  /** @param {(area: Box) => void} paint Draws in map units, clipped to the area. */
  repaint(paint) {
    for (const box of merge(this.#spoiled.splice(0))) this.#paint(box, paint);
  }

  /** While painting, copies another layer so that the maps coincide. @param {Layer} other */
  copy({ canvas, lens }) {
    const { ctx } = this;
    const k = this.lens.scale / lens.scale;
    ctx.save();
    ctx.setTransform(k, 0, 0, k, this.lens.x - lens.x * k, this.lens.y - lens.y * k);
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(canvas, 0, 0);
    ctx.restore();
  }

  /** @param {Box} box @param {(area: Box) => void} paint */
  #paint([left, top, right, bottom], paint) {
    const { ctx } = this;
    const { scale, x, y } = this.lens;
    ctx.save();
    ctx.beginPath();
    ctx.rect(left, top, right - left, bottom - top);
    ctx.clip();
    ctx.setTransform(scale, 0, 0, scale, x, y);
    paint([(left - x) / scale, (top - y) / scale, (right - x) / scale, (bottom - y) / scale]);
    ctx.restore();
  }
}
