// Marks in the HUD's colours. Each has a rim of another, so that it reads on any terrain.
/** @import { Point } from "../boxes.js" */
/** @import { Board } from "../network/board.js" */
/** @import { Context, CustomMark } from "../network/style.js" */
import { arc, fill, lines, stroke } from "../network/brushes.js";

const CLEAR_OF_NODE = 27;
const RING = 39;
const LABEL_PIXELS = 12;
const LABEL_SIZES = { least: 16, most: 26 };

/** @typedef {{colour: string, dashed?: boolean, ringed?: boolean, thin?: boolean, rims?: string[]}} Look Colours name CSS properties. */

/** @param {Context} ctx @param {string} property */
const read = (ctx, property) => getComputedStyle(ctx.canvas).getPropertyValue(property);

/** An attack's two nodes; null for any other action. @param {string} action */
export function nodesOf(action) {
  const [from, node] = action.split(">").map(Number);
  return node === undefined ? null : { from, node };
}

/** The outermost first. @param {Context} ctx @param {Path2D} path @param {Look} look @param {number} width */
function drawRims(ctx, path, { rims = ["--ground"] }, width) {
  rims.forEach((rim, i) => {
    stroke(ctx, path, read(ctx, rim), width + 4 * (rims.length - i));
  });
}

/** @param {Context} ctx @param {Path2D} path @param {Look} look @param {number} width @param {number[]} dashes */
function rimmed(ctx, path, look, width, dashes) {
  ctx.setLineDash(look.dashed ? dashes : []);
  drawRims(ctx, path, look, width);
  stroke(ctx, path, read(ctx, look.colour), width);
}

/** @param {Context} ctx @param {Board} board @param {number} from @param {number} node @param {Look} look */
function drawArrow(ctx, board, from, node, look) {
  if (look.ringed) rimmed(ctx, arc(board.nodes[node], RING), look, 3.5, [9, 11.4]);
  const tip = board.face(ctx, from, node) - CLEAR_OF_NODE;
  const [width, wing] = look.thin ? [4, 8] : [8, 13];
  const neck = tip - wing * 1.5;
  const shaft = lines([
    [CLEAR_OF_NODE, 0],
    [Math.max(neck, CLEAR_OF_NODE), 0],
  ]);
  const head = lines([
    [neck, -wing],
    [tip, 0],
    [neck, wing],
  ]);
  head.closePath();
  drawRims(ctx, head, look, 0);
  rimmed(ctx, shaft, look, width, [2, width + 5]);
  fill(ctx, head, read(ctx, look.colour));
}

/** An arrow along an attack; nothing for any other action. @param {string} action @param {Look} look @returns {CustomMark[]} */
export function arrow(action, look) {
  const ends = nodesOf(action);
  if (!ends) return [];
  return [{ ...ends, draw: (ctx, board) => drawArrow(ctx, board, ends.from, ends.node, look) }];
}

/**
 * A few letters on a plate, large enough to read at any zoom.
 * @param {Context} ctx @param {string} text @param {string} colour @param {Point} at
 * @param {Point} away The direction in which it keeps clear of that point.
 */
function drawPlate(ctx, text, colour, [x, y], away) {
  const zoom = ctx.getTransform().a / devicePixelRatio;
  const size = Math.min(Math.max(LABEL_PIXELS / zoom, LABEL_SIZES.least), LABEL_SIZES.most);
  ctx.font = `700 ${size}px system-ui, sans-serif`;
  const [width, height] = [ctx.measureText(text).width + size * 0.5, size * 1.3];
  ctx.translate(x + away[0] * (width / 2 + 9), y + away[1] * (height / 2 + 12));
  const plate = new Path2D();
  plate.roundRect(-width / 2, -height / 2, width, height, 5);
  fill(ctx, plate, read(ctx, "--panel"));
  stroke(ctx, plate, read(ctx, colour), 2);
  ctx.fillStyle = read(ctx, "--text");
  ctx.fillText(text, 0, size * 0.36);
}

/** Text beside an attack's arrow. @param {string} action @param {string} text @param {string} colour @returns {CustomMark[]} */
export function label(action, text, colour) {
  const ends = nodesOf(action);
  if (!ends) return [];
  const { from, node } = ends;
  /** @param {Context} ctx @param {Board} board */
  function draw(ctx, board) {
    const [[x, y], [toX, toY]] = [board.nodes[from], board.nodes[node]];
    const side = Math.atan2(toY - y, toX - x) - Math.PI / 2;
    drawPlate(ctx, text, colour, board.along(from, node, 0.5), [Math.cos(side), Math.sin(side)]);
  }
  return [{ from, node, draw }];
}

/** Text over a node. @param {number} node @param {string} text @param {string} colour @returns {CustomMark} */
export const tag = (node, text, colour) => ({
  node,
  draw: (ctx, board) => drawPlate(ctx, text, colour, board.nodes[node], [0, -1.1]),
});

/** @param {string} action */
export const bestMove = (action) =>
  arrow(action, { colour: "--accent", ringed: true, rims: ["--text", "--ground"] });

/** @param {string} action */
export const worseMove = (action) => arrow(action, { colour: "--danger", dashed: true });
