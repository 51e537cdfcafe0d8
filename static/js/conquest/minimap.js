/** @import { Context } from "../pens.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { ConquestTimeline, View } from "./types.js" */
import { mix } from "../pens.js";
import { GROUND, INK, PAPER } from "./art/palette.js";
import { TILE, wrap } from "./torus.js";

const WIDTH = 256;
const LIT = [GROUND.unknown, GROUND.shelf, GROUND.plain, GROUND.upland];
/** Opaque pixels, for each terrain as remembered and then as seen. */
const PIXELS = new Uint32Array(
  Uint8Array.from(
    [...LIT.map((colour) => mix(colour, GROUND.unknown, 0.4)), ...LIT].flatMap((colour) =>
      [...(colour.match(/\w\w/g) ?? []), "ff"].map((pair) => Number.parseInt(pair, 16)),
    ),
  ).buffer,
);

/** The whole world in a corner. Pressing it goes there. @param {HTMLCanvasElement} canvas @param {Renderer} renderer @param {ConquestTimeline} timeline */
export function attachMinimap(canvas, { camera, torus, colours, drawn }, timeline) {
  const { width, height } = torus;
  const zoom = WIDTH / width;
  Object.assign(canvas, { width: WIDTH, height: height * zoom });
  const ctx = /** @type {Context} */ (canvas.getContext("2d"));
  const ground = Object.assign(document.createElement("canvas"), { width, height });
  const dots = new ImageData(width, height);
  /** @type {View["tiles"] | undefined} */
  let painted;

  /** @param {number} tile @param {number} size @param {string} colour */
  function mark(tile, size, colour) {
    const [x, y] = torus.spotOf(tile).map((along) => Math.round((along + 0.5) * zoom - size / 2));
    ctx.fillStyle = colour;
    ctx.fillRect(x, y, size, size);
  }

  drawn.on(() => {
    const { tiles, units, cities } = timeline.view;
    if (tiles !== painted) {
      const pixels = new Uint32Array(dots.data.buffer);
      for (let i = 0; i < pixels.length; i++)
        pixels[i] = PIXELS[tiles.terrain[i] + 4 * tiles.sight[i]];
      ground.getContext("2d")?.putImageData(dots, 0, 0);
      painted = tiles;
    }
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(ground, 0, 0, canvas.width, canvas.height);
    for (const { tile, owner } of Object.values(units)) mark(tile, 4, colours[owner]);
    for (const [tile, { owner }] of Object.entries(cities)) {
      mark(+tile, 8, INK);
      mark(+tile, 6, owner === null ? PAPER : colours[owner]);
    }
    const [left, top, right, bottom] = camera.area;
    Object.assign(ctx, { strokeStyle: PAPER, lineWidth: 2 });
    for (const x of [wrap(left, width), wrap(left, width) - width]) {
      for (const y of [wrap(top, height), wrap(top, height) - height]) {
        ctx.strokeRect(x * zoom, y * zoom, (right - left) * zoom, (bottom - top) * zoom);
      }
    }
  });

  /** @param {PointerEvent} event */
  function steer(event) {
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const scale = (width * TILE) / canvas.clientWidth;
    camera.centreOn([event.offsetX * scale, event.offsetY * scale]);
  }
  canvas.addEventListener("pointerdown", steer);
  canvas.addEventListener("pointermove", steer);
}
