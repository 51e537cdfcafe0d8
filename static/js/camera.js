/** @import { Box, Point } from "./boxes.js" */
import { boxAround } from "./boxes.js";
import { reducedMotion } from "./dom.js";
import { Signal } from "./signal.js";

const MARGIN = 8;
const CLOSEST = 2.4;
const GLIDE_MS = 180;
/** In map units: what must be in sight round a point for it to count as shown. */
const ROOM = 40;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Where the map lies on the screen: a map point p is at p × zoom + (x, y), in CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 0;
  height = 0;
  /** @type {Box} */
  bounds = [0, 0, 1, 1];
  /** True until someone pans or zooms. */
  fitted = true;
  /** A pointer is down on the board. */
  isHeld = false;
  /** When a person last moved the camera. */
  steeredAt = -Infinity;
  changed = new Signal();
  #glide = 0;

  get fitZoom() {
    const [left, top, right, bottom] = this.bounds;
    const across = (this.width - 2 * MARGIN) / (right - left);
    return clamp(Math.min(across, (this.height - 2 * MARGIN) / (bottom - top)), 0.02, CLOSEST);
  }

  get canZoomIn() {
    return this.zoom < CLOSEST * 0.99;
  }

  /** @returns {Point} */
  get middle() {
    return [this.width / 2, this.height / 2];
  }

  /** @param {Point} point @returns {Point} */
  toMap([x, y]) {
    return [(x - this.x) / this.zoom, (y - this.y) / this.zoom];
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [x * this.zoom + this.x, y * this.zoom + this.y];
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const centre = this.toMap(this.middle);
    Object.assign(this, { width, height });
    if (this.fitted) this.fit();
    else this.#pin(centre, this.middle);
  }

  fit(bounds = this.bounds) {
    this.halt();
    this.bounds = bounds;
    this.zoom = this.fitZoom;
    this.#pin([(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2], this.middle, true);
  }

  /** @param {Point} mapPoint */
  centreOn(mapPoint) {
    this.halt();
    this.#steer(mapPoint, this.middle);
  }

  /** @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    this.#steer(this.toMap([0, 0]), [dx, dy]);
  }

  /** @param {number} factor @param {Point} at The screen point that stays put. */
  zoomBy(factor, at = this.middle) {
    const mapPoint = this.toMap(at);
    this.zoom = clamp(this.zoom * factor, this.fitZoom * 0.8, CLOSEST);
    this.#steer(mapPoint, at);
  }

  /** Zooms smoothly. @param {number} factor @param {Point} at */
  glideBy(factor, at = this.middle) {
    const from = this.zoom;
    this.#animate((t) => this.zoomBy((from * factor ** t) / this.zoom, at));
  }

  /** Pans smoothly, on the game's behalf. @param {Point} mapPoint */
  glideTo([toX, toY]) {
    const [x, y] = this.toMap(this.middle);
    this.#animate((t) => this.#pin([x + (toX - x) * t, y + (toY - y) * t], this.middle));
  }

  halt() {
    cancelAnimationFrame(this.#glide);
  }

  /** @param {Point[]} mapPoints */
  shows(mapPoints) {
    const [left, top, right, bottom] = boxAround(mapPoints, ROOM);
    const [from, to] = [this.toScreen([left, top]), this.toScreen([right, bottom])];
    return Math.min(...from) >= 0 && to[0] <= this.width && to[1] <= this.height;
  }

  /** Goes to these points, unless they are in sight. @param {Point[]} mapPoints */
  reveal(mapPoints) {
    if (this.fitted || !mapPoints.length || this.shows(mapPoints)) return;
    const [left, top, right, bottom] = boxAround(mapPoints);
    this.steeredAt = performance.now();
    this.glideTo([(left + right) / 2, (top + bottom) / 2]);
  }

  /** @param {(progress: number) => void} show */
  #animate(show) {
    this.halt();
    const start = performance.now();
    const step = () => {
      const t = reducedMotion.matches ? 1 : Math.min((performance.now() - start) / GLIDE_MS, 1);
      show(t * (2 - t));
      if (t < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Point} mapPoint @param {Point} at */
  #steer(mapPoint, at) {
    this.steeredAt = performance.now();
    this.#pin(mapPoint, at);
  }

  /** Puts a map point under a screen point, keeping the map in sight. @param {Point} mapPoint @param {Point} at */
  #pin([mapX, mapY], [x, y], fitted = false) {
    const { zoom, bounds, middle } = this;
    this.x = clamp(x - mapX * zoom, middle[0] - bounds[2] * zoom, middle[0] - bounds[0] * zoom);
    this.y = clamp(y - mapY * zoom, middle[1] - bounds[3] * zoom, middle[1] - bounds[1] * zoom);
    this.fitted = fitted;
    this.changed.emit();
  }
}
