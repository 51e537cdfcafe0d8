/** @import { Move } from "../protocol.js" */

const KEYFRAME_EVENTS = 32;

/**
 * A whole game, in which any point can be reached at once. A point is a count of events played.
 * @template View, Event
 */
export class Recording {
  /** The point at which each move begins, and then the last point. */
  starts = [0];
  #keyframes;
  #reduce;

  /**
   * @param {{view: View, moves: Move<Event>[]}} game
   * @param {(view: View, event: Event) => View} reduce
   */
  constructor({ view, moves }, reduce) {
    this.moves = moves;
    this.events = moves.flatMap((move) => move.events);
    for (const [i, move] of moves.entries()) this.starts.push(this.starts[i] + move.events.length);
    this.#keyframes = [view];
    this.#reduce = reduce;
  }

  get end() {
    return this.events.length;
  }

  /** @param {number} point @returns {View} */
  viewAt(point) {
    const frame = Math.floor(point / KEYFRAME_EVENTS);
    while (this.#keyframes.length <= frame) {
      const last = this.#keyframes.length - 1;
      this.#keyframes.push(this.#playOn(last, (last + 1) * KEYFRAME_EVENTS));
    }
    return this.#playOn(frame, point);
  }

  /** The position at every point, from the first. */
  *views() {
    let view = this.#keyframes[0];
    yield view;
    for (const event of this.events) {
      view = this.#reduce(view, event);
      yield view;
    }
  }

  /** How many moves are complete at a point. @param {number} point */
  cursorAt(point) {
    return this.starts.findLastIndex((start) => start <= point);
  }

  /** "12" is after move 12, and "12.3" three events into the next. @param {number} point */
  nameOf(point) {
    const cursor = this.cursorAt(point);
    const extra = point - this.starts[cursor];
    return extra ? `${cursor}.${extra}` : `${cursor}`;
  }

  /** The point with this name, or null. @param {string} name */
  pointOf(name) {
    const [, cursor, extra = 0] = name.match(/^(\d+)(?:\.(\d+))?$/) ?? [];
    if (cursor === undefined) return null;
    return Math.min((this.starts[Number(cursor)] ?? this.end) + Number(extra), this.end);
  }

  /** @param {number} frame @param {number} point */
  #playOn(frame, point) {
    const events = this.events.slice(frame * KEYFRAME_EVENTS, point);
    return events.reduce((view, event) => this.#reduce(view, event), this.#keyframes[frame]);
  }
}
