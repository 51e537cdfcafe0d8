// Turns a sound's description into Web Audio nodes.

/**
 * @typedef {object} Voice
 * @property {number[]} notes MIDI numbers: 69 is the A at 440 Hz. Noise is filtered round its note.
 * @property {number} length Seconds for each note to die away.
 * @property {number} gain
 * @property {OscillatorType | "noise"} [wave] A sine unless given.
 * @property {number} [step] Seconds between the notes. Without it they are a chord.
 * @property {number} [at] Seconds before the first note.
 * @property {number} [attack] Seconds for each note to swell.
 * @property {number} [slide] Semitones that each note bends by.
 * @property {number[]} [partials] Multiples of the pitch that sound together, ever fainter.
 * @property {number} [cutoff] The hertz above which the voice is dulled.
 */
/** @typedef {Voice[]} Sound */

const SILENCE = 0.001;
const LEAST_GAP_S = 0.07;
const MOST_OF_A_KIND = 2;
/** Room for the noise of several sounds to peak together. */
const HEADROOM = 0.75;

/** @param {number} note */
const hertz = (note) => 440 * 2 ** ((note - 69) / 12);

/** @param {Sound} sound */
function duration(sound) {
  const ends = sound.map(({ at = 0, step = 0, notes, length }) => {
    return at + step * (notes.length - 1) + length;
  });
  return Math.max(...ends);
}

export class Speaker {
  #context;
  #volume;
  #noise;
  /** When each sound's copies that still ring began. @type {WeakMap<Sound, number[]>} */
  #starts = new WeakMap();

  /** @param {BaseAudioContext} context @param {number} loudness From 0 to 1. */
  constructor(context, loudness) {
    const { sampleRate } = context;
    this.#context = context;
    this.#volume = new GainNode(context, { gain: loudness * HEADROOM });
    this.#volume.connect(context.destination);
    this.#noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.#noise.copyToChannel(
      new Float32Array(sampleRate).map(() => Math.random() * 2 - 1),
      0,
    );
  }

  /** @param {number} loudness */
  setLoudness(loudness) {
    this.#volume.gain.setTargetAtTime(loudness * HEADROOM, this.#context.currentTime, 0.01);
  }

  /** A sound that would pile up on its own copies is dropped. @param {Sound} sound */
  play(sound, now = this.#context.currentTime) {
    const ringing = (this.#starts.get(sound) ?? []).filter((at) => now < at + duration(sound));
    if (ringing.length >= MOST_OF_A_KIND || ringing.some((at) => now < at + LEAST_GAP_S)) return;
    this.#starts.set(sound, [...ringing, now]);
    for (const voice of sound) {
      const { notes, at = 0, step = 0, partials = [1], gain } = voice;
      for (const [i, note] of notes.entries()) {
        for (const [rank, multiple] of partials.entries()) {
          this.#strike(
            voice,
            hertz(note) * multiple,
            gain / (rank + 1) ** 1.5,
            now + at + i * step,
          );
        }
      }
    }
  }

  /** @param {Voice} voice @param {number} frequency @param {number} gain @param {number} start */
  #strike({ wave = "sine", length, attack = 0.004, slide = 0, cutoff }, frequency, gain, start) {
    const context = this.#context;
    const end = start + length;
    const pitched =
      wave === "noise"
        ? new BiquadFilterNode(context, { type: "bandpass" })
        : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(frequency, start);
    pitched.frequency.exponentialRampToValueAtTime(frequency * 2 ** (slide / 12), end);
    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    if (source !== pitched) source.connect(pitched);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    const dulled = cutoff && pitched.connect(new BiquadFilterNode(context, { frequency: cutoff }));
    (dulled || pitched).connect(envelope).connect(this.#volume);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }
}
