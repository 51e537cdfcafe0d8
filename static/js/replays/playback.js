/** @import { Timeline } from "../timeline.js" */
/** @import { Recording } from "./recording.js" */
import { Signal } from "../signal.js";

/**
 * Feeds a recording to a timeline. It touches no element, so a page may have several.
 * @template View, Event
 */
export class Playback {
  /** How many events have been played. */
  point = 0;
  playing = false;
  /** `point` or `playing` has changed. */
  changed = new Signal();
  #timeline;
  #breaks;

  /**
   * @param {Recording<View, Event>} recording @param {Timeline<View, Event>} timeline
   * @param {number[]} breaks Events between two of these points are paced together.
   */
  constructor(recording, timeline, breaks) {
    this.recording = recording;
    this.#timeline = timeline;
    this.#breaks = breaks;
    timeline.played.on(() => this.point++);
    timeline.changed.on(() => {
      if (this.point === recording.end) this.playing = false;
      if (this.playing && !timeline.busy) this.#feed(this.#breaks.find((at) => at > this.point));
      else this.changed.emit();
    });
  }

  /** The point that will be reached without another order. */
  get heading() {
    return this.playing ? this.point : this.point + this.#timeline.queue.length;
  }

  play() {
    this.#jump(this.point === this.recording.end ? 0 : this.point, true);
  }

  pause() {
    this.seek(this.point);
  }

  /** Stops at a point. @param {number} point */
  seek(point) {
    this.#jump(point, false);
  }

  /** Finishes any step under way, and plays on to a point. @param {number} point */
  playTo(point) {
    this.seek(this.heading);
    this.#feed(point);
  }

  /** @param {number} point @param {boolean} playing */
  #jump(point, playing) {
    this.point = Math.min(Math.max(point, 0), this.recording.end);
    this.playing = playing;
    this.#timeline.reset(this.recording.viewAt(this.point));
  }

  #feed(until = this.recording.end) {
    this.#timeline.push(this.recording.events.slice(this.point, until));
  }
}
