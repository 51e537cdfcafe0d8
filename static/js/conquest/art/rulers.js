/** @import { Context } from "../../pens.js" */
/** @import { WorldCamera } from "../world-camera.js" */
import { TILE, wrap } from "../torus.js";
import { INK, PAPER, TYPED } from "./palette.js";

const [HEIGHT, WIDTH] = [16, 24];

/** The columns' numbers along the top, and the rows' down the side. @param {Context} ctx @param {WorldCamera} camera */
export function drawRulers(ctx, camera) {
  const { width, height, torus } = camera;
  const [left, top, right, bottom] = camera.area;
  const every = TILE * camera.zoom < 27 ? 2 : 1;
  Object.assign(ctx, { globalAlpha: 1, fillStyle: INK });
  ctx.fillRect(0, 0, width, HEIGHT);
  ctx.fillRect(0, 0, WIDTH, height);
  Object.assign(ctx, { font: `11px ${TYPED}`, textAlign: "center" });
  /** @param {number} number @param {number} x @param {number} y */
  function mark(number, x, y) {
    if (number % every) return;
    ctx.fillStyle = number % 8 ? "#9aa276" : PAPER;
    ctx.fillText(`${number}`, Math.round(x), Math.round(y) + 4);
  }
  for (let column = Math.floor(left); column < right; column++) {
    const [x] = camera.toScreen([(column + 0.5) * TILE, 0]);
    if (x > WIDTH + 6) mark(wrap(column, torus.width), x, HEIGHT / 2);
  }
  for (let row = Math.floor(top); row < bottom; row++) {
    const [, y] = camera.toScreen([0, (row + 0.5) * TILE]);
    if (y > HEIGHT + 5) mark(wrap(row, torus.height), WIDTH / 2, y);
  }
}
