// What a module in styles/ exports by default: see docs/styles.md.
import type { Box } from "../boxes.js";
import type { Sound } from "../synth.js";
import type { Board } from "./board.js";
import type { Battle, Link } from "./types.js";

export type Context = CanvasRenderingContext2D;

export type Cue = "shot" | "capture" | "repulse" | "reinforce" | "victory" | "defeat";

export interface Style {
  /** The eight factions' colours, in seat order. */
  palette: string[];
  /** CSS properties for the stage and its HUD: any of those on `:root` in site.css. */
  hud: { "--ground": string } & Record<string, string>;
  /** Further rules for the HUD, nested in the part of the page that takes the style. */
  css?: string;
  /** Each family's file in static/fonts/. The board waits for the first only. */
  fonts?: Record<string, string>;
  sounds: Record<Cue, Sound>;
  /** For a style that depends on who is looking: the one to use instead. */
  seenBy?(seat: number | null): Style;
  /** Called for each map and zoom, with the device pixels in a map unit: bake sprites here. */
  painter(board: Board, scale: number): Painter;
}

/**
 * Everything is drawn in map units, within `REACH` of the nodes concerned or inside their cells.
 * The same arguments must give the same pixels, as any part may be repainted alone.
 */
export interface Painter {
  // The terrain is cached, and repainted only round a node that changes hands.
  ground(ctx: Context, area: Box): void;
  territory(ctx: Context, nodes: number[], owners: number[]): void;
  links(ctx: Context, links: Link[], owners: number[]): void;

  node(ctx: Context, node: number, owner: number, armies: number): void;
  /** Drawn under the nodes. */
  mark(ctx: Context, mark: StyledMark, owners: number[]): void;

  // Effects go over the nodes. `progress` runs from 0 to 1.
  battle(ctx: Context, battle: Battle, toss: Toss): void;
  capture(ctx: Context, battle: Battle, progress: number): void;
  repulse(ctx: Context, battle: Battle, progress: number): void;
  reinforce(ctx: Context, gain: { node: number; seat: number; armies: number }, progress: number): void;
}

/** One moment of a battle. */
export interface Toss {
  /** Counts from 0 through the battle. */
  index: number;
  /** How far the shots have flown, from 0 to 1. */
  flight: number;
  /** How far their impact has spread, from 0 (still in flight) to 1. */
  impact: number;
  shots: { from: number; to: number; seat: number; hit: boolean }[];
  /** Once the shooting is over, how far the winners have moved in; until then 0. */
  advance: number;
  /** The attackers and defenders standing now. */
  armies: [number, number];
}

/** `ready` can attack; `target` can be attacked from `from`; `aimed` is the target pointed at. */
export interface StyledMark {
  kind: "ready" | "selected" | "target" | "aimed";
  node: number;
  from?: number;
}

/** A feature's own mark, drawn over the nodes, within `REACH` of the box round `node` and `from`. */
export interface CustomMark {
  draw(ctx: Context, board: Board, style: Style): void;
  node: number;
  from?: number;
}

export type Mark = StyledMark | CustomMark;
