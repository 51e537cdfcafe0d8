/** @import { Point } from "../boxes.js" */

/** A tile's side, in map units. */
export const TILE = 32;

/** @param {number} value @param {number} size */
export const wrap = (value, size) => ((value % size) + size) % size;

/** The world's geometry. A tile is its index, row by row; a spot is a column and a row, unwrapped. */
export class Torus {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
  }

  /** @param {number} x @param {number} y */
  tileAt(x, y) {
    return wrap(Math.floor(y), this.height) * this.width + wrap(Math.floor(x), this.width);
  }

  /** @param {number} tile @returns {Point} */
  spotOf(tile) {
    return [tile % this.width, Math.floor(tile / this.width)];
  }

  /** @param {number} tile @param {number[]} step */
  beside(tile, [dx, dy]) {
    const [x, y] = this.spotOf(tile);
    return this.tileAt(x + dx, y + dy);
  }

  /** The shorter way round from one tile to another. @param {number} from @param {number} to @returns {Point} */
  gap(from, to) {
    const [x, y] = this.spotOf(from);
    const [toX, toY] = this.spotNear(to, [x, y]);
    return [toX - x, toY - y];
  }

  /** The copy of a tile that is nearest to a spot. @param {number} tile @param {Point} near @returns {Point} */
  spotNear(tile, [nearX, nearY]) {
    const { width, height } = this;
    const [x, y] = this.spotOf(tile);
    return [
      x + width * Math.round((nearX - x) / width),
      y + height * Math.round((nearY - y) / height),
    ];
  }

  /** @param {number} tile */
  nameOf(tile) {
    return this.spotOf(tile).join(",");
  }
}
