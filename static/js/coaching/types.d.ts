// What the coach says (docs/assists.md), and what its modules hand each other.
import type { Game } from "../network/types.js";
import type { NetworkData } from "../replays/network/types.js";
import type { Asker } from "./asker.js";
import type { Panel } from "./panel.js";

export interface Hint {
  action: string;
  chance: number;
  reason: string;
}

export interface Threat {
  seat: number;
  source: number;
  target: number;
  certain: boolean;
  chance: number;
}

export interface Answers {
  hints: Hint[];
  threats: Threat[];
  odds: Record<number, Record<number, number> | undefined>;
  sweep: string | null;
  "sweep-offer": boolean;
}

export interface Note {
  cursor: number;
  played: string;
  best: string;
  reason: string;
  before: number;
  after: number;
  grade: "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  isMistake: boolean;
  alsoGood: string[];
}

export interface Report {
  accuracy: number | null;
  start: number;
  skill: number;
  luck: number;
  notes: Note[];
}

export interface Progress {
  status: "none" | "running" | "done";
  progress: number;
}

export interface Comparison {
  reports: [person: Report, coach: Report];
  coach: NetworkData;
  usual: { games: number; wins: number; rounds: number | null };
}

/** The opening's `coaching`. Its addresses are null until the game is stored. */
export interface Coaching {
  used: string[];
  isFriendly: boolean;
  isChallenge: boolean;
  review: string | null;
  comparison: string | null;
  retry: Retry | null;
}

export interface Retry {
  number: number;
  count: number;
  note: Note;
  isTried: boolean;
  next: string | null;
  back: string;
}

/** All that an assist needs. */
export interface Assisted extends Game {
  asker: Asker;
  panel: Panel;
  coaching(): Coaching;
}
