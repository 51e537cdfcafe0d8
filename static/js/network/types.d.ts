// Network's wire format (docs/protocol.md), and what the page's modules hand each other.
import type { Box, Point } from "../boxes.js";
import type { Socket } from "../socket.js";
import type { Store } from "../store.js";
import type { Timeline } from "../timeline.js";
import type { Orders } from "./orders.js";
import type { Renderer } from "./renderer.js";

export type Link = [number, number];

export interface GameMap {
  size: string;
  layout: string;
  factions: number;
  short: boolean;
  number: number | null;
  code: string | null;
  winAt: number;
  nodes: Point[];
  links: Link[];
  cells: [x: number, y: number, beyond: number][][];
  bounds: Box;
}

export interface View {
  map: GameMap;
  owners: number[];
  armies: number[];
  incomes: number[];
  seat: number | null;
  round: number;
}

export interface Options {
  attacks: Record<number, number[] | undefined>;
  group: number[];
  gains: Record<number, number>;
}

export interface Battle {
  type: "battle";
  seat: number;
  source: number;
  target: number;
  defender: number;
  volleys: [attackers: number, defenders: number][];
  captured: boolean;
  sourceArmies: number;
  targetArmies: number;
  incomes: number[];
}

export type GameEvent =
  | Battle
  | { type: "reinforce"; seat: number; income: number; nodes: [node: number, armies: number][] }
  | { type: "turn"; seat: number; round: number }
  | { type: "out" | "left"; seat: number }
  | { type: "end"; winner: number | null };

export type NetworkTimeline = Timeline<View, GameEvent>;
export type NetworkStore = Store<View, GameEvent, Options>;

/** Whose eyes a board is seen through. */
export type { Viewer } from "../protocol.js";

/** All that a feature of the play page needs. */
export interface Game {
  socket: Socket;
  store: NetworkStore;
  timeline: NetworkTimeline;
  renderer: Renderer;
  orders: Orders;
  /** Settles once what loads after the first picture is attached too. */
  ready: Promise<void>;
}
