// Conquest's views, events and answers: see docs/conquest-protocol.md.
import type { Opening } from "../protocol.js";
import type { Socket } from "../socket.js";
import type { Store } from "../store.js";
import type { Timeline } from "../timeline.js";
import type { Commander } from "./commander.js";
import type { Renderer } from "./renderer.js";

export type Runs = number[];

export interface Unit {
  kind: string;
  owner: number;
  tile: number;
  health: number;
  /** The rest is known only of one's own. */
  id?: number;
  moves?: number;
  fuel?: number | null;
  fortified?: boolean;
  submerged?: boolean;
  aboard?: number | null;
  cargo?: number[];
  order?: { name: string; goal: number | null } | null;
}

export interface City {
  owner: number | null;
  /** The rest is known only of one's own. */
  port?: boolean;
  builds?: string;
  progress?: number;
  cost?: number;
  rally?: number | null;
  garrison?: number[];
}

export interface Line {
  topic: string;
  tile: number | null;
  text: string;
}

interface Facts {
  width: number;
  height: number;
  cities: Record<string, City>;
  units: Record<string, Unit>;
  seat: number | null;
  round: number;
  out: number[];
  countdown: number | null;
  dispatch: Line[];
}

export interface SentView extends Facts {
  terrain: string;
  sight: Runs;
}

/** A number for each tile. The object is replaced whenever any of them changes. */
export interface Tiles {
  terrain: Uint8Array;
  sight: Uint8Array;
}

export interface View extends Facts {
  tiles: Tiles;
}

export interface Change extends Partial<Pick<Facts, "cities" | "out" | "countdown" | "dispatch">> {
  type: "change";
  units?: Record<string, Unit | null>;
  terrain?: [first: number, letters: string][];
  lit?: Runs;
  dimmed?: Runs;
}

export interface Step {
  type: "step";
  unit: string | number | null;
  kind: string;
  owner: number;
  source: number | null;
  target: number | null;
}

export interface Fighter {
  kind: string;
  owner: number | null;
  tile: number;
  health: number;
  left: number;
}

export interface Battle {
  type: "battle";
  attacker: Fighter;
  defender: Fighter;
  hits: string;
}

export type GameEvent =
  | Change
  | Step
  | Battle
  | { type: "turn"; seat: number; round: number }
  | { type: "end"; winner: number | null }
  | { type: "capture"; tile: number; owner: number }
  | { type: "crash"; kind: string; owner: number; tile: number }
  | { type: "halt"; unit: number; tile: number; text: string }
  | { type: "out"; seat: number; resigned: boolean };

export interface Way {
  direction: number;
  tile: number;
  effect: "move" | "enter" | "board" | "attack";
  strands?: boolean;
  odds?: [lowest: number, highest: number];
  blind?: boolean;
}

export interface Card {
  id: number;
  next: number | null;
  steps: Way[];
  commands: string[];
}

export interface Options {
  unit: Card | null;
  ready: number;
  undo: boolean;
}

export interface Reach {
  reach: Runs;
  range?: Runs | null;
  radius?: Runs | null;
}

export interface Route {
  tiles: number[];
  turns: number[];
  goal: number;
  safe: number;
}

export interface Thinking {
  islands: { tiles: Runs; status: string }[];
  frontier: Runs;
  targets: { tile: number; purpose: string }[];
  ferries: { tiles: number[]; load: number }[];
}

export interface Kind {
  kind: string;
  name: string;
  domain: string;
  health: number;
  moves: number;
  sight: number;
  fuel: number | null;
  room: number;
}

/** What a live game and a replay both say of those who play. */
export interface Cast {
  seat: number | null;
  names: (string | null)[];
  computers: (string | null)[];
  kinds: Kind[];
}

export type ConquestTimeline = Timeline<View, GameEvent>;

export interface Game {
  socket: Socket;
  store: Store<View, GameEvent, Options> & { state: Opening<View, Options> & Cast };
  timeline: ConquestTimeline;
  renderer: Renderer;
  commander: Commander;
  ready: Promise<void>;
}
