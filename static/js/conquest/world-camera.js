/** @import { Box, Point } from "../boxes.js" */
/** @import { Torus } from "./torus.js" */
import { Camera } from "../camera.js";
import { TILE } from "./torus.js";

const ENDLESS = 1e9;
const FURTHEST = 0.5;
/** Tiles that must be in sight round a tile for it to count as shown. */
const ROOM = 1.6;

/** A camera over a world that repeats without end. */
export class WorldCamera extends Camera {
  /** @type {Box} */
  bounds = [-ENDLESS, -ENDLESS, ENDLESS, ENDLESS];
  fitted = false;
  /** The far corner of the papers that lie over the top left of the screen. @type {Point} */
  covered = [0, 0];

  /** @param {Torus} torus @param {number} zoom */
  constructor(torus, zoom) {
    super();
    this.torus = torus;
    this.zoom = zoom;
  }

  /** Of what the papers leave in sight. @returns {Point} */
  get middle() {
    const [right, bottom] = this.covered;
    return [this.width / 2, (this.height + (right > this.width / 2 ? bottom : 0)) / 2];
  }

  get fitZoom() {
    return FURTHEST;
  }

  /** There is no whole to fit, so it draws back. */
  fit() {
    this.glideBy(1 / this.zoom);
  }

  /** The spots that the screen covers, in tiles. @returns {Box} */
  get area() {
    const [left, top] = this.toMap([0, 0]);
    const [right, bottom] = this.toMap([this.width, this.height]);
    return [left / TILE, top / TILE, right / TILE, bottom / TILE];
  }

  /** @param {Point} at On the screen. */
  tileAt(at) {
    const [x, y] = this.toMap(at);
    return this.torus.tileAt(x / TILE, y / TILE);
  }

  /** The centre of a tile's nearest copy, in map units. @param {number} tile @returns {Point} */
  pointOf(tile) {
    const [middleX, middleY] = this.toMap(this.middle);
    const [x, y] = this.torus.spotNear(tile, [middleX / TILE - 0.5, middleY / TILE - 0.5]);
    return [(x + 0.5) * TILE, (y + 0.5) * TILE];
  }

  /** Goes to a tile, unless it is well in sight. @param {number} tile */
  revealTile(tile) {
    const [x, y] = this.toScreen(this.pointOf(tile));
    const room = Math.min(ROOM * TILE * this.zoom + 24, this.width / 3, this.height / 3);
    const clear = Math.max(x - this.covered[0], y - this.covered[1]);
    const isShown = Math.min(x, y, this.width - x, this.height - y, clear) > room;
    if (!isShown && !this.isHeld) this.glideTo(this.pointOf(tile));
  }
}
