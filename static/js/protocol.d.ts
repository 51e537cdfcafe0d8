// What every game's page and the server say to each other: see docs/protocol.md.
import type { Socket } from "./socket.js";
import type { Store } from "./store.js";
import type { Timeline } from "./timeline.js";

/** What every game's `play.js` exports as `game`, at the least. */
export interface AnyGame {
  socket: Socket;
  store: Store<any, any, any>;
  timeline: Timeline<any, any>;
}

export interface Result {
  winner: number | null;
  ranks: number[];
  rounds: number;
}

export interface Viewer {
  seat: number | null;
  names: (string | null)[];
  left?: number[];
}

export interface Opening<View, Options> {
  game: string;
  url: string | null;
  socket: string | null;
  cursor: number;
  seat: number | null;
  names: (string | null)[];
  view: View;
  options: Options | null;
  result: Result | null;
  links: Record<string, string | null>;
  commitment: string | null;
  title: string;
  notice: string;
  assists: string[];
  turnSeconds: number;
  people: number[];
  left: number[];
  scripts: string[];
}

export interface Move<Event> {
  seat: number;
  action: string;
  events: Event[];
}

export interface MovesMessage<Event, Options> {
  type: "moves";
  after: number;
  moves: Move<Event>[];
  options: Options | null;
  result: Result | null;
}
