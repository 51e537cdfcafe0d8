/** @import { Box, Point } from "../boxes.js" */
/** @import { GameMap } from "./types.js" */

import { boxAround, overlap, union } from "../boxes.js";
import { polygon } from "../pens.js";

/** How far from a node's centre a style may draw for it, in map units. */
export const REACH = 72;
/** How far terrain may spill past a cell's edge or a link's line. */
export const SPILL = 20;
/** How far from a node's centre its territory may spread, however small its cell. */
export const HAZE = 88;
const TAP_RADIUS = 48;

/** A map's geometry, ready for drawing and pointing. */
export class Board {
  #cellBoxes;
  #landBoxes;
  #linkBoxes;

  /** @param {GameMap} map */
  constructor(map) {
    this.map = map;
    this.nodes = map.nodes;
    this.cells = map.cells.map((ring) => polygon(ring));
    this.nodeBoxes = map.nodes.map((point) => boxAround([point], REACH));
    this.#cellBoxes = map.cells.map((ring) => boxAround(ring, SPILL));
    this.#landBoxes = this.#cellBoxes.map((box, i) =>
      union(box, boxAround([map.nodes[i]], HAZE + 4)),
    );
    this.#linkBoxes = map.links.map(([a, b]) => boxAround([map.nodes[a], map.nodes[b]], SPILL));
  }

  /** The nearest node within a finger's reach, or null. @param {Point} point */
  nodeAt([x, y]) {
    const distances = this.nodes.map((node) => Math.hypot(node[0] - x, node[1] - y));
    const least = Math.min(...distances);
    return least <= TAP_RADIUS ? distances.indexOf(least) : null;
  }

  /** Where a mark or an effect on a node, or on the way to it, may draw. @param {number} node */
  reach(node, from = node) {
    return [this.nodeBoxes[from], this.#cellBoxes[node]].reduce(union, this.nodeBoxes[node]);
  }

  /** The terrain that depends on a node's owner. @param {number} node */
  surroundings(node) {
    const links = this.#linkBoxes.filter((_, i) => this.map.links[i].includes(node));
    return links.reduce(union, this.#landBoxes[node]);
  }

  /** @param {Box} area */
  cellsIn(area) {
    return [...this.nodes.keys()].filter((node) => overlap(this.#landBoxes[node], area));
  }

  /** @param {Box} area */
  linksIn(area) {
    return this.map.links.filter((_, i) => overlap(this.#linkBoxes[i], area));
  }

  /**
   * These cells as one shape, its `border` with rivals and the sea, and its `front` with rivals alone.
   * @param {number[]} nodes @param {number[]} owners
   */
  region(nodes, owners) {
    const land = new Path2D();
    for (const node of nodes) land.addPath(this.cells[node]);
    const border = this.edges(nodes, (node, beyond) => owners[beyond] !== owners[node]);
    const front = this.edges(
      nodes,
      (node, beyond) => beyond >= 0 && owners[beyond] !== owners[node],
    );
    return { land, border, front };
  }

  /** Some of these cells' edges. Beyond the coast is −1. @param {number[]} nodes @param {(node: number, beyond: number) => boolean} wanted */
  edges(nodes, wanted) {
    const path = new Path2D();
    for (const node of nodes) {
      this.map.cells[node].forEach(([x, y, beyond], i, ring) => {
        if (!wanted(node, beyond)) return;
        const [nextX, nextY] = ring[(i + 1) % ring.length];
        if (!i || !wanted(node, ring[i - 1][2])) path.moveTo(x, y);
        path.lineTo(nextX, nextY);
      });
    }
    return path;
  }

  /** The point a fraction of the way between two nodes. @param {number} from @param {number} to @param {number} t @returns {Point} */
  along(from, to, t) {
    const [[x, y], [toX, toY]] = [this.nodes[from], this.nodes[to]];
    return [x + (toX - x) * t, y + (toY - y) * t];
  }

  /** Moves the origin to `from`, with x towards `to`, and gives the distance. @param {CanvasRenderingContext2D} ctx @param {number} from @param {number} to */
  face(ctx, from, to) {
    const [[x, y], [toX, toY]] = [this.nodes[from], this.nodes[to]];
    ctx.translate(x, y);
    ctx.rotate(Math.atan2(toY - y, toX - x));
    return Math.hypot(toX - x, toY - y);
  }
}
