// Card counters for units, and blocks for cities.
/** @import { Point } from "../../boxes.js" */
/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
/** @import { City, Kind, Unit } from "../types.js" */
import { SHAPES } from "../../factions.js";
import { arc, fill, inkOn, mix, outlined, polygon, sprites, square, write } from "../../pens.js";
import { TILE } from "../torus.js";
import { INK, PAPER, PENCIL, STENCIL } from "./palette.js";
import { blankOf, SKYLINE, SYMBOLS } from "./symbols.js";

/** @type {Record<string, string>} */
const ORDER_LETTERS = { go: "G", patrol: "P", explore: "O", sentry: "N", await: "T", fill: "T" };
const NEUTRAL = -1;
const BLOCK = new Path2D("M-16-10l6-6h20l6 6v20l-6 6h-20l-6-6z");

/** @param {Context} ctx @param {string} outline @param {number} size @param {string} ink */
function silhouette(ctx, outline, size, ink) {
  ctx.save();
  ctx.scale(size / 32, size / 32);
  ctx.translate(-16, -16);
  Object.assign(ctx, { fillStyle: ink, globalAlpha: 1 });
  ctx.fill(new Path2D(outline), "evenodd");
  ctx.restore();
}

/** @param {Context} ctx @param {Path2D} blank @param {string} colour */
function card(ctx, blank, colour) {
  ctx.translate(1.3, 1.6);
  fill(ctx, blank, INK, 0.5);
  ctx.translate(-1.3, -1.6);
  outlined(ctx, blank, colour, INK, 1.2);
}

/** The seat's shape, so that no side is told by its colour alone. @param {Context} ctx @param {number} seat @param {number} offset */
function badge(ctx, seat, offset) {
  ctx.translate(-offset, -offset);
  outlined(ctx, polygon(SHAPES[seat], 2.7), PAPER, INK, 0.9);
}

/** The pieces at one scale. Each picture is baked when it is first needed. */
export class Pieces {
  #healths;
  #counter;
  #block;
  #tag;
  #gauge;

  /** @param {number} scale @param {Torus} torus @param {{colours: string[], kinds: Kind[]}} look */
  constructor(scale, torus, { colours, kinds }) {
    this.scale = scale;
    this.torus = torus;
    this.colours = colours;
    this.#healths = new Map(kinds.map(({ kind, health }) => [kind, health]));
    /** @type {(ctx: Context, at: Point, kind: string, seat: number, state: string) => void} */
    this.#counter = sprites(scale, 18, (ctx, kind, seat, state) => {
      const blank = new Path2D(blankOf(kind));
      const faded = {
        spent: mix(colours[seat], "#8b8a74", 0.5),
        deep: mix(colours[seat], "#2d4f60", 0.6),
      };
      const colour = faded[/** @type {keyof typeof faded} */ (state)] ?? colours[seat];
      if (state === "dug") outlined(ctx, square([0, 0], 16), "#8a7a4e", INK, 1);
      card(ctx, blank, colour);
      silhouette(ctx, SYMBOLS[kind], kind === "infantry" ? 22 : 24, inkOn(colour, INK, PAPER));
      badge(ctx, seat, 12);
    });
    /** @type {(ctx: Context, at: Point, seat: number, shade: number) => void} */
    this.#block = sprites(scale, 19, (ctx, seat, shade) => {
      /** @param {string} colour */
      const shaded = (colour) => mix(colour, "#39452a", shade);
      card(ctx, BLOCK, shaded(PAPER));
      if (seat === NEUTRAL) return silhouette(ctx, SKYLINE, 26, "#4a4630");
      ctx.save();
      ctx.scale(0.82, 0.82);
      outlined(ctx, BLOCK, shaded(colours[seat]), INK, 0.8);
      ctx.restore();
      silhouette(ctx, SKYLINE, 21, inkOn(colours[seat], INK, shaded(PAPER)));
      badge(ctx, seat, 13);
    });
    /** @type {(ctx: Context, at: Point, text: string, paper: string) => void} */
    this.#tag = sprites(scale, 7, (ctx, text, paper) => {
      outlined(ctx, arc([0, 0], 5.2), paper, INK, 0.9);
      write(ctx, text, [0, 0], { font: STENCIL, size: 8.5, ink: inkOn(paper, INK, PAPER) });
    });
    /** @type {(ctx: Context, at: Point, full: number, all: number, ink: string) => void} */
    this.#gauge = sprites(scale, 13, (ctx, full, all, ink) => {
      outlined(ctx, new Path2D("M-10-1.5h20v3h-20z"), INK, INK, 1.6);
      const length = 20 / all;
      const gap = all > 8 ? 0 : 0.8;
      for (let i = 0; i < all; i++) {
        const cell = new Path2D(
          `M${i * length - 10 + gap / 2}-1.3h${length - gap}v2.6h${gap - length}z`,
        );
        fill(ctx, cell, i < full ? ink : "#55573f");
      }
    });
  }

  /** @param {number} tile @returns {Point} */
  centreOf(tile) {
    const [x, y] = this.torus.spotOf(tile);
    return [(x + 0.5) * TILE, (y + 0.5) * TILE];
  }

  /** @param {Context} ctx @param {Point} at @param {Omit<Unit, "tile">} unit @param {boolean} isItsTurn */
  drawUnit(ctx, [x, y], unit, isItsTurn = false) {
    const { kind, health, cargo, order } = unit;
    const spent = isItsTurn && unit.moves === 0 ? "spent" : "";
    this.#counter(
      ctx,
      [x, y],
      kind,
      unit.owner,
      unit.fortified ? "dug" : unit.submerged ? "deep" : spent,
    );
    const full = this.#healths.get(kind) ?? health;
    if (health < full)
      this.#gauge(ctx, [x, y + 13], health, full, 2 * health > full ? "#b7e07a" : "#ff6b5a");
    if (cargo?.length) this.#tag(ctx, [x + 12, y + 11], `${cargo.length}`, PAPER);
    if (order) this.#tag(ctx, [x + 12, y - 11], ORDER_LETTERS[order.name] ?? "·", INK);
  }

  /** @param {Context} ctx @param {number} tile @param {City} city @param {boolean} isRemembered */
  drawCity(ctx, tile, { owner, garrison, progress, cost }, isRemembered) {
    const [x, y] = this.centreOf(tile);
    this.#block(ctx, [x, y], owner ?? NEUTRAL, isRemembered ? 0.35 : 0);
    if (cost) this.#gauge(ctx, [x, y + 15], progress ?? 0, cost, PAPER);
    if (garrison?.length) {
      this.#tag(ctx, [x + 13, y - 12], `${garrison.length}`, garrison.length < 8 ? PAPER : PENCIL);
    }
  }
}
