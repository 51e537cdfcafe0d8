// The way to the loudspeaker. The synthesiser is fetched at the first gesture, not with the page.
/** @import { Sound } from "./synth.js" */
import { getPreference, watchPreference } from "./preferences.js";

/** @type {Record<"turn" | "lowTime", Sound>} */
export const CHIMES = {
  turn: [{ notes: [76, 83], step: 0.11, length: 0.5, gain: 0.3, partials: [1, 2] }],
  lowTime: [{ wave: "triangle", notes: [81, 81, 81], step: 0.14, length: 0.11, gain: 0.45 }],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {Promise<import("./synth.js").Speaker> | undefined} */
let speaker;

const loudness = () => (getPreference("muted") ? 0 : getPreference("volume") ** 2);

/** Runs in every gesture, since Safari starts and resumes audio nowhere else. */
function wake() {
  if (!loudness() || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  const output = context;
  output.resume();
  speaker ??= import("./synth.js").then(({ Speaker }) => new Speaker(output, loudness()));
}

/** Does nothing when muted, or before the first gesture. @param {Sound} sound */
export function play(sound) {
  if (loudness()) speaker?.then((ready) => ready.play(sound), console.warn);
}

/** @param {keyof typeof CHIMES} name */
export const chime = (name) => play(CHIMES[name]);

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
for (const key of /** @type {const} */ (["muted", "volume"])) {
  watchPreference(key, () => {
    wake();
    speaker?.then((ready) => ready.setLoudness(loudness()), console.warn);
  });
}
