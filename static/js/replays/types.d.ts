// A replay's data (docs/replays.md), and what the scrubber's modules hand each other.
import type { Move, Result } from "../protocol.js";
import type { Playback } from "./playback.js";

/** What the scrubber's controls steer. */
export type Scrubbable = Pick<Playback<any, any>, keyof Playback<any, any>>;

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
