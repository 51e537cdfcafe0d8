import type { Renderer } from "../../network/renderer.js";
import type { GameEvent, NetworkTimeline, View } from "../../network/types.js";
import type { Chart } from "../chart.js";
import type { Playback } from "../playback.js";
import type { Recording } from "../recording.js";
import type { ReplayData } from "../types.js";

export type NetworkData = ReplayData<View, GameEvent>;
export type NetworkRecording = Recording<View, GameEvent>;

/** A recorded game on a stage. */
export interface Viewing {
  data: NetworkData;
  recording: NetworkRecording;
  playback: Playback<View, GameEvent>;
  timeline: NetworkTimeline;
  renderer: Renderer;
}

/** All that a feature of the replay page needs. */
export interface Replay extends Viewing {
  chart: Chart;
  /** The move list's row for each move. */
  rows: HTMLElement[];
}
