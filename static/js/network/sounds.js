/** @import { Renderer } from "./renderer.js" */
/** @import { Cue } from "./style.js" */
/** @import { GameEvent, NetworkTimeline } from "./types.js" */
import { getPreference } from "../preferences.js";
import { play } from "../sound.js";
import { tossAt } from "./pacing.js";

/** Milliseconds on, off and on again. @type {Partial<Record<Cue, number[]>>} */
const BUZZES = {
  capture: [18],
  repulse: [12, 50, 12],
  victory: [40, 60, 40, 60, 140],
  defeat: [220],
};

/** @param {GameEvent} event @param {number | null} seat @returns {Cue | undefined} */
function cueOf(event, seat) {
  if (event.type === "battle") return event.captured ? "capture" : "repulse";
  if (event.type === "reinforce" && event.nodes.length) return "reinforce";
  if (event.type === "end") return seat === null || seat === event.winner ? "victory" : "defeat";
}

/**
 * Sounds what the timeline plays, in the board's style. A phone buzzes for the viewer's own battles.
 * @param {NetworkTimeline} timeline @param {Renderer} renderer @param {number | null} seat
 */
export function attachSounds(timeline, renderer, seat) {
  /** @param {Cue} cue */
  const sound = (cue) => renderer.style && !document.hidden && play(renderer.style.sounds[cue]);
  let heard = { step: {}, index: -1 };

  timeline.ticked.on(() => {
    const [step] = timeline.queue;
    if (step?.event.type !== "battle" || !step.progress) return;
    const { index, shots } = tossAt(step.event, step.progress);
    if (shots.length && (step !== heard.step || index !== heard.index)) sound("shot");
    heard = { step, index };
  });

  timeline.played.on(({ event, skipped }) => {
    const cue = cueOf(event, seat);
    if (!cue || (skipped && event.type !== "end")) return;
    sound(cue);
    const felt = event.type === "end" ? seat !== null : event.seat === seat;
    if (felt && BUZZES[cue] && getPreference("haptics")) navigator.vibrate?.(BUZZES[cue]);
  });
}
