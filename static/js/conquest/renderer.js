/** @import { Box } from "../boxes.js" */
/** @import { Context } from "../pens.js" */
/** @import { ConquestTimeline, Kind } from "./types.js" */
import { Signal } from "../signal.js";
import { drawEffects, listHidden } from "./art/effects.js";
import { Pieces } from "./art/pieces.js";
import { Squares } from "./art/squares.js";
import { isOnMap } from "./tiles.js";
import { TILE, Torus } from "./torus.js";
import { WorldCamera } from "./world-camera.js";

/** More pixels than this add nothing that the eye sees, and cost frames. */
const DENSEST = 2;

/**
 * Drawn in map units on each copy of the world, below the pieces or above them.
 * @typedef {{below?(ctx: Context): void, above?(ctx: Context, pieces: Pieces): void}} Overlay
 */

const listed = new WeakMap();

/** A view never changes in place, so it needn't be listed in every frame. @template T @param {Record<string, T>} pieces @returns {[string, T][]} */
function entriesOf(pieces) {
  if (!listed.has(pieces)) listed.set(pieces, Object.entries(pieces));
  return listed.get(pieces);
}

/** Draws what a timeline shows, on demand. */
export class Renderer {
  /** With a context in CSS pixels, for what is fixed to the screen. @type {Signal<Context>} */
  drawn = new Signal();
  /** True once the last frame lacked nothing. */
  isSettled = false;
  /** @type {Map<string, Overlay>} */
  #overlays = new Map();
  #squares = new Squares();
  /** @type {Pieces | undefined} */
  #pieces;
  #frame = 0;
  #timeline;
  #look;

  /**
   * @param {HTMLCanvasElement} canvas @param {ConquestTimeline} timeline
   * @param {{colours: string[], kinds: Kind[], zoom: number}} look
   */
  constructor(canvas, timeline, look) {
    this.canvas = canvas;
    this.colours = look.colours;
    this.torus = new Torus(timeline.view.width, timeline.view.height);
    this.camera = new WorldCamera(this.torus, look.zoom);
    this.#timeline = timeline;
    this.#look = look;
    timeline.ticked.on(() => this.request());
    this.camera.changed.on(() => this.request());
    const resize = () => this.camera.resize(canvas.clientWidth, canvas.clientHeight);
    new ResizeObserver(resize).observe(canvas);
    resize();
  }

  /** @param {string} name @param {Overlay | null} overlay */
  setOverlay(name, overlay) {
    if (overlay) this.#overlays.set(name, overlay);
    else this.#overlays.delete(name);
    this.request();
  }

  request() {
    this.isSettled = false;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const { canvas, camera, torus } = this;
    const density = Math.min(devicePixelRatio, DENSEST);
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * density));
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const ctx = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
    const scale = camera.zoom * density;
    if (this.#pieces?.scale !== scale) this.#pieces = new Pieces(scale, torus, this.#look);
    const pieces = this.#pieces;

    ctx.resetTransform();
    this.isSettled = this.#squares.draw(ctx, camera, density, this.#timeline.view.tiles);
    if (!this.isSettled) this.request();
    Object.assign(ctx, { lineCap: "round", lineJoin: "round" });

    /** @param {number} spill In worlds. @param {(area: Box) => void} draw */
    function onEachCopy(spill, draw) {
      const [left, top, right, bottom] = camera.area;
      for (
        let row = Math.floor(top / torus.height - spill);
        row < bottom / torus.height + spill;
        row++
      ) {
        for (
          let column = Math.floor(left / torus.width - spill);
          column < right / torus.width + spill;
          column++
        ) {
          const [x, y] = [column * torus.width, row * torus.height];
          const [atX, atY] = camera.toScreen([x * TILE, y * TILE]);
          ctx.save();
          ctx.setTransform(
            scale,
            0,
            0,
            scale,
            Math.round(atX * density),
            Math.round(atY * density),
          );
          draw([left - x, top - y, right - x, bottom - y]);
          ctx.restore();
        }
      }
    }

    // A route may run half a world past the seam.
    for (const { below } of this.#overlays.values()) if (below) onEachCopy(0.5, () => below(ctx));
    onEachCopy(0.05, (area) => this.#drawPieces(ctx, pieces, area));
    for (const { above } of this.#overlays.values()) {
      if (above) onEachCopy(0.5, () => above(ctx, pieces));
    }
    onEachCopy(0.1, () => drawEffects(ctx, pieces, this.#timeline));
    ctx.setTransform(density, 0, 0, density, 0, 0);
    this.drawn.emit(ctx);
  }

  /** @param {Context} ctx @param {Pieces} pieces @param {Box} area */
  #drawPieces(ctx, pieces, [left, top, right, bottom]) {
    const { view } = this.#timeline;
    const hidden = listHidden(this.#timeline);
    /** @param {number} tile */
    const isInView = (tile) => {
      const [x, y] = this.torus.spotOf(tile);
      return x > left - 2 && x < right + 1 && y > top - 2 && y < bottom + 1;
    };
    ctx.globalAlpha = 1;
    for (const [tile, city] of entriesOf(view.cities)) {
      if (isInView(+tile)) pieces.drawCity(ctx, +tile, city, !view.tiles.sight[+tile]);
    }
    for (const [key, unit] of entriesOf(view.units)) {
      if (!isInView(unit.tile) || !isOnMap(unit, view) || hidden(key, unit)) continue;
      pieces.drawUnit(ctx, pieces.centreOf(unit.tile), unit, unit.owner === view.seat);
    }
  }
}
