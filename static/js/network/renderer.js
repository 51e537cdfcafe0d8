/** @import { Box, Point } from "../boxes.js" */
/** @import { Effect } from "./effects.js" */
/** @import { Context, Mark, Painter, Style } from "./style.js" */
/** @import { NetworkTimeline } from "./types.js" */
import { overlap } from "../boxes.js";
import { Camera } from "../camera.js";
import { Layer } from "../layer.js";
import { Signal } from "../signal.js";
import { Board } from "./board.js";
import { momentOf } from "./effects.js";

const ZOOM_SETTLES_MS = 140;

/** Draws what a timeline shows, in a style. A frame repaints only what differs from the last. */
export class Renderer {
  camera = new Camera();
  /** @type {Style | undefined} */
  style;
  /** A frame was drawn. */
  drawn = new Signal();
  #timeline;
  #screen;
  #terrain = new Layer();
  /** Dropped whenever everything must be drawn afresh. @type {Painter | undefined} */
  #painter;
  /** @type {Map<string, Mark[]>} */
  #marks = new Map();
  /** @type {{owners: number[], armies: number[], effects: Effect[], marks: Mark[]}} */
  #shown = { owners: [], armies: [], effects: [], marks: [] };
  #frame = 0;
  #settling = 0;

  /** @param {HTMLCanvasElement} canvas @param {NetworkTimeline} timeline */
  constructor(canvas, timeline) {
    this.canvas = canvas;
    this.board = new Board(timeline.view.map);
    this.#timeline = timeline;
    this.#screen = new Layer(canvas);
    this.camera.fit(this.board.map.bounds);
    this.camera.changed.on(() => this.#request());
    timeline.ticked.on(() => {
      if (timeline.view.map !== this.board.map) {
        this.board = new Board(timeline.view.map);
        this.camera.fit(this.board.map.bounds);
        this.refresh();
      }
      this.#request();
    });
    new ResizeObserver(() => this.#resize()).observe(canvas);
    // Moving to a denser screen changes no CSS size.
    addEventListener("resize", () => this.#resize());
    for (const layer of [this.#screen, this.#terrain]) {
      layer.canvas.addEventListener("contextrestored", () => this.refresh());
    }
  }

  /** @param {Style} style */
  setStyle(style) {
    this.style = style;
    this.refresh();
  }

  /** Replaces the marks kept under a name. @param {string} name @param {Mark[]} marks */
  setMarks(name, marks) {
    this.#marks.set(name, marks);
    this.#request();
  }

  /** Draws everything afresh. */
  refresh() {
    this.#painter = undefined;
    this.#request();
  }

  /** @param {Point} screenPoint */
  nodeAt(screenPoint) {
    return this.board.nodeAt(this.camera.toMap(screenPoint));
  }

  #resize() {
    const { width, height } = this.canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (across === this.#terrain.canvas.width && down === this.#terrain.canvas.height) return;
    for (const { canvas } of [this.#screen, this.#terrain]) {
      Object.assign(canvas, { width: across, height: down });
    }
    this.camera.resize(width, height);
    this.refresh();
    this.#draw(); // Resizing blanked the canvas, and the next frame would be too late.
  }

  #request() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const { camera, style } = this;
    if (!style || !this.canvas.width || !this.canvas.height || !camera.width) return;
    const [screen, terrain] = [this.#screen, this.#terrain];
    const [x, y] = [camera.x, camera.y].map((offset) => Math.round(offset * devicePixelRatio));
    const lens = { scale: camera.zoom * devicePixelRatio, x, y };
    if (!this.#painter) {
      this.#painter = style.painter(this.board, lens.scale);
      terrain.lens = lens;
      terrain.spoilAll();
      screen.spoilAll();
    }
    const painter = this.#painter;
    /** @param {Box} area */
    const paintTerrain = (area) => this.#paintTerrain(painter, area);
    // While the zoom changes, the cached terrain and sprites are stretched.
    const stretched = lens.scale !== terrain.lens.scale;
    if (!stretched) terrain.slide(lens, paintTerrain);
    else if (lens.scale !== screen.lens.scale) {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.refresh(), ZOOM_SETTLES_MS);
    }
    screen.aim(lens);
    this.#catchUp();
    terrain.repaint(paintTerrain);
    screen.repaint((area) => {
      if (stretched) {
        screen.ctx.fillStyle = style.hud["--ground"];
        screen.ctx.fillRect(area[0], area[1], area[2] - area[0], area[3] - area[1]);
      }
      screen.copy(terrain);
      this.#paintPieces(painter, style, area);
    });
    this.drawn.emit();
  }

  /** Takes the timeline's present moment, and spoils whatever it changes. */
  #catchUp() {
    const { board } = this;
    const old = this.#shown;
    const marks = [...this.#marks.values()].flat();
    const now = { owners: this.#timeline.view.owners, marks, ...momentOf(this.#timeline) };
    this.#shown = now;
    now.owners.forEach((owner, node) => {
      const taken = owner !== old.owners[node];
      if (taken) {
        const box = board.surroundings(node);
        this.#terrain.spoil(box);
        this.#screen.spoil(box);
      }
      if (taken || now.armies[node] !== old.armies[node]) this.#screen.spoil(board.nodeBoxes[node]);
    });
    const [had, has] = [new Set(old.marks), new Set(marks)];
    const changed = [...had, ...has].filter((mark) => had.has(mark) !== has.has(mark));
    const moving = [old.effects, now.effects, changed].flat();
    for (const { node, from = node } of moving) {
      // The last frame may have been of a larger map.
      if (Math.max(node, from) < now.owners.length) this.#screen.spoil(board.reach(node, from));
    }
  }

  /** @param {Painter} painter @param {Box} area */
  #paintTerrain(painter, area) {
    const { ctx } = this.#terrain;
    const { owners } = this.#timeline.view;
    apart(ctx, () => painter.ground(ctx, area));
    apart(ctx, () => painter.territory(ctx, this.board.cellsIn(area), owners));
    apart(ctx, () => painter.links(ctx, this.board.linksIn(area), owners));
  }

  /** @param {Painter} painter @param {Style} style @param {Box} area */
  #paintPieces(painter, style, area) {
    const { board } = this;
    const { ctx } = this.#screen;
    const { owners, armies, effects } = this.#shown;
    /** @param {{node: number, from?: number}} thing */
    const inSight = ({ node, from }) => overlap(board.reach(node, from), area);
    const marks = this.#shown.marks.filter(inSight);
    for (const mark of marks) if ("kind" in mark) apart(ctx, () => painter.mark(ctx, mark, owners));
    board.nodeBoxes.forEach((box, node) => {
      if (overlap(box, area)) apart(ctx, () => painter.node(ctx, node, owners[node], armies[node]));
    });
    for (const mark of marks) if ("draw" in mark) apart(ctx, () => mark.draw(ctx, board, style));
    for (const effect of effects.filter(inSight)) apart(ctx, () => effect.paint(ctx, painter));
  }
}

/** Keeps one drawing's settings from leaking into the next. @param {Context} ctx @param {() => void} draw */
function apart(ctx, draw) {
  ctx.save();
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.textAlign = "center";
  draw();
  ctx.restore();
}
