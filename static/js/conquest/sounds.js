/** @import { Sound } from "../synth.js" */
/** @import { Cast, ConquestTimeline, GameEvent } from "./types.js" */
import { play } from "../sound.js";
import { shotAt } from "./pacing.js";

/** Boots, engines, guns and a bugle. @type {Record<string, Sound>} */
const SOUNDS = {
  ground: [{ wave: "noise", notes: [55, 52], step: 0.05, length: 0.07, gain: 0.5 }],
  air: [{ wave: "noise", notes: [84], slide: 7, attack: 0.05, length: 0.2, gain: 0.22 }],
  sea: [{ wave: "noise", notes: [66], slide: -6, attack: 0.07, length: 0.3, gain: 0.3 }],
  shot: [
    { wave: "noise", notes: [88], slide: -20, length: 0.12, gain: 0.6 },
    { notes: [45], slide: -12, length: 0.1, gain: 0.25 },
  ],
  blast: [
    { wave: "noise", notes: [62], slide: -30, length: 0.8, gain: 0.9 },
    { notes: [38], slide: -14, length: 0.45, gain: 0.35 },
  ],
  capture: [
    { wave: "square", notes: [60, 67, 72], step: 0.1, length: 0.3, gain: 0.13, cutoff: 1500 },
  ],
  halt: [{ notes: [83, 83], step: 0.09, length: 0.07, gain: 0.18 }],
  turn: [{ notes: [81, 81, 81, 86], step: 0.07, length: 0.06, gain: 0.15 }],
  victory: [
    {
      wave: "square",
      notes: [60, 64, 67, 72, 67, 72, 76],
      step: 0.16,
      length: 0.6,
      gain: 0.15,
      cutoff: 1600,
    },
  ],
  defeat: [{ wave: "triangle", notes: [67, 63, 60, 55], step: 0.35, length: 1, gain: 0.3 }],
};

/** @param {GameEvent} event @param {Cast} cast */
function cueOf(event, { seat, kinds }) {
  if (event.type === "step") return kinds.find(({ kind }) => kind === event.kind)?.domain;
  if (event.type === "battle" || event.type === "crash") return "blast";
  if (event.type === "turn") return event.seat === seat ? "turn" : undefined;
  if (event.type === "end") return seat === null || seat === event.winner ? "victory" : "defeat";
  return event.type;
}

/** Sounds what the timeline plays. @param {ConquestTimeline} timeline @param {Cast} cast */
export function attachSounds(timeline, cast) {
  /** @param {string} cue */
  const sound = (cue = "") => SOUNDS[cue] && !document.hidden && play(SOUNDS[cue]);
  let heard = { step: {}, index: -1 };
  timeline.ticked.on(() => {
    const [step] = timeline.queue;
    if (step?.event.type !== "battle") return;
    const { index } = shotAt(step.event.hits, step.progress);
    if (step !== heard.step || index !== heard.index) sound("shot");
    heard = { step, index };
  });
  timeline.played.on(({ event, skipped }) => {
    if (!skipped || event.type === "end") sound(cueOf(event, cast));
  });
}
