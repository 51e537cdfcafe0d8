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
  // Scrolling only copies this.
  const chart = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  const pen = /** @type {Context} */ (chart.getContext("2d"));
  /** @type {View | undefined} */
  let painted;
  // Its middle is where the camera starts, so that no seam cuts a homeland in two.
  const [homeX, homeY] = torus.spotOf(camera.tileAt(camera.middle));
  const shift = [width / 2 - homeX, height / 2 - homeY];

  /** The four places from which something that wraps may reach into the map. @param {number[]} spot */
  const copiesOf = ([x, y]) =>
    [0, width].flatMap((across) =>
      [0, height].map((down) => [wrap(x, width) - across, wrap(y, height) - down]),
    );

  /** @param {number} tile @param {number} size @param {string} colour */
  function mark(tile, size, colour) {
    const spot = torus.spotOf(torus.beside(tile, shift));
    const [x, y] = spot.map((along) => Math.round((along + 0.5) * zoom - size / 2));
    pen.fillStyle = colour;
    pen.fillRect(x, y, size, size);
  }

  /** @param {View} view */
  function paint({ tiles, units, cities }) {
    if (tiles !== painted?.tiles) {
      const pixels = new Uint32Array(dots.data.buffer);
      for (let i = 0; i < pixels.length; i++)
        pixels[i] = PIXELS[tiles.terrain[i] + 4 * tiles.sight[i]];
      for (const [x, y] of copiesOf(shift)) ground.getContext("2d")?.putImageData(dots, x, y);
    }
    pen.imageSmoothingEnabled = false;
    pen.drawImage(ground, 0, 0, canvas.width, canvas.height);
    for (const { tile, owner } of Object.values(units)) mark(tile, 4, colours[owner]);
    for (const [tile, { owner }] of Object.entries(cities)) {
      mark(+tile, 8, INK);
      mark(+tile, 6, owner === null ? PAPER : colours[owner]);
    }
  }

  drawn.on(() => {
    if (timeline.view !== painted) paint(timeline.view);
    painted = timeline.view;
    ctx.drawImage(chart, 0, 0);
    const [left, top, right, bottom] = camera.area;
    Object.assign(ctx, { strokeStyle: PAPER, lineWidth: 2 });
    for (const [x, y] of copiesOf([left + shift[0], top + shift[1]])) {
      ctx.strokeRect(x * zoom, y * zoom, (right - left) * zoom, (bottom - top) * zoom);
    }
  });

  /** @param {PointerEvent} event */
  function steer(event) {
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const scale = width / canvas.clientWidth;
    const [x, y] = [event.offsetX * scale - shift[0], event.offsetY * scale - shift[1]];
    camera.centreOn([x * TILE, y * TILE]);
  }
  canvas.addEventListener("pointerdown", steer);
  canvas.addEventListener("pointermove", steer);
}
