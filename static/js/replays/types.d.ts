// A replay's data (docs/replays.md), and what the scrubber's modules hand each other.
import type { Move, Result } from "../protocol.js";

export interface ReplayData<View, Event> {
  seat: number | null;
  names: (string | null)[];
  /** The seats in which people began. */
  people: number[];
  view: View;
  moves: Move<Event>[];
  result: Result;
  /** Events, by their place among all of the game's. */
  highlights: { swings: number[]; decisive: number[] };
}

/** The points at which a kind of step stops, in order. */
export interface Stops {
  step: number[];
  turn: number[];
}
