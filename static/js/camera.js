/** @import { Box, Point } from "./boxes.js" */
import { reducedMotion } from "./dom.js";
import { Signal } from "./signal.js";

const MARGIN = 8;
const CLOSEST = 2.4;
const GLIDE_MS = 180;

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
    else this.centreOn(centre);
  }

  fit(bounds = this.bounds) {
    cancelAnimationFrame(this.#glide);
    this.bounds = bounds;
    this.zoom = this.fitZoom;
    this.#pin([(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2], this.middle, true);
  }

  /** @param {Point} mapPoint */
  centreOn(mapPoint) {
    this.#pin(mapPoint, this.middle);
  }

  /** @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    this.#pin(this.toMap([0, 0]), [dx, dy]);
  }

  /** @param {number} factor @param {Point} at The screen point that stays put. */
  zoomBy(factor, at = this.middle) {
    const mapPoint = this.toMap(at);
    this.zoom = clamp(this.zoom * factor, this.fitZoom * 0.8, CLOSEST);
    this.#pin(mapPoint, at);
  }

  /** Zooms smoothly. @param {number} factor @param {Point} at */
  glideBy(factor, at = this.middle) {
    cancelAnimationFrame(this.#glide);
    const [start, from] = [performance.now(), this.zoom];
    const step = () => {
      const t = reducedMotion.matches ? 1 : Math.min((performance.now() - start) / GLIDE_MS, 1);
      this.zoomBy((from * factor ** (t * (2 - t))) / this.zoom, at);
      if (t < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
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
