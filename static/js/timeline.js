import { Signal } from "./signal.js";

const AFTERGLOW_MS = 600;
const HURRY_MS = 120;
const LONGEST_FRAME_MS = 100; // A tab that slept carries on where it was.

/**
 * Plays events one after another. `view` only ever changes through the reducer, so skipping,
 * hurrying and playing at any speed all reach the same position.
 * @template View, Event
 */
export class Timeline {
  speed = 1;
  /** Events to come, with `progress` from 0 to 1. @type {{event: Event, ms: number, progress: number}[]} */
  queue = [];
  /** Events just played, whose effects are fading. @type {{event: Event, before: View, progress: number}[]} */
  fading = [];
  /** Anything at all has changed: once a frame while playing. */
  ticked = new Signal();
  /** `view` or `busy` has changed. */
  changed = new Signal();
  /** @type {Signal<{event: Event, before: View, skipped: boolean}>} */
  played = new Signal();
  #paused = false;
  #frame = 0;
  #then = 0;
  #reduce;
  #pace;

  /**
   * @param {View} view @param {(view: View, event: Event) => View} reduce
   * @param {(events: Event[], view: View) => number[]} pace Each event's milliseconds.
   */
  constructor(view, reduce, pace) {
    /** The position after the last event played. */
    this.view = view;
    this.#reduce = reduce;
    this.#pace = pace;
  }

  get busy() {
    return this.queue.length > 0;
  }

  get paused() {
    return this.#paused;
  }

  set paused(paused) {
    this.#paused = paused;
    this.#announce(false);
  }

  /** @param {Event[]} events */
  push(events) {
    const lengths = this.#pace(events, this.view);
    for (const [i, event] of events.entries()) {
      this.queue.push({ event, ms: lengths[i], progress: 0 });
    }
    this.#announce(true);
  }

  /** Jumps to a position, and forgets what was queued. @param {View} view */
  reset(view) {
    Object.assign(this, { view, queue: [], fading: [] });
    this.#announce(true);
  }

  skip() {
    while (this.busy) this.#finish(true);
    this.reset(this.view);
  }

  /** Squeezes what is queued into a blink. */
  hurry() {
    for (const step of this.queue) step.ms = Math.min(step.ms, HURRY_MS / this.queue.length);
  }

  /** @param {boolean} skipped */
  #finish(skipped) {
    const [{ event }] = this.queue.splice(0, 1);
    const before = this.view;
    this.view = this.#reduce(before, event);
    this.fading.push({ event, before, progress: 0 });
    this.played.emit({ event, before, skipped });
  }

  /** @param {number} now */
  #tick(now) {
    let left = Math.min(Math.max(now - this.#then, 0), LONGEST_FRAME_MS) * this.speed;
    this.#then = now;
    for (const effect of this.fading) effect.progress += left / AFTERGLOW_MS;
    this.fading = this.fading.filter((effect) => effect.progress < 1);
    const before = this.queue[0];
    while (this.busy && !this.#paused) {
      const step = this.queue[0];
      // Compared as progress, so that rounding can't leave a step in the queue at exactly 1.
      const progress = step.progress + left / step.ms;
      if (progress < 1) {
        step.progress = progress;
        break;
      }
      left = Math.max(left - step.ms * (1 - step.progress), 0);
      this.#finish(false);
    }
    this.#announce(this.queue[0] !== before);
  }

  /** @param {boolean} changed */
  #announce(changed) {
    if (changed) this.changed.emit();
    this.ticked.emit();
    if (this.#frame) return;
    if (!this.fading.length && (this.#paused || !this.busy)) {
      this.#then = 0;
      return;
    }
    this.#then ||= performance.now();
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#tick(now);
    });
  }
}
