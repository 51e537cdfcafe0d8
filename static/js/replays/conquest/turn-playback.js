/** @import { ConquestTimeline, GameEvent, SentView } from "../../conquest/types.js" */
import { unpack } from "../../conquest/tiles.js";
import { request } from "../../http.js";
import { Signal } from "../../signal.js";
import { Recording } from "../recording.js";

/** @typedef {[cursor: number, round: number, seat: number | null, cities: number[]]} Turn */
/** @typedef {{view: SentView, events: GameEvent[]}} Told */

const LEAST_TURN_MS = 150;

/** A recording whose every move is one seat's whole turn. Addresses still count the game's own moves. @extends {Recording<null, Turn>} */
class Turns extends Recording {
  #turns;

  /** @param {Turn[]} turns */
  constructor(turns) {
    const moves = turns
      .slice(0, -1)
      .map((turn) => ({ seat: turn[2] ?? 0, action: "", events: [turn] }));
    super({ view: null, moves }, () => null);
    this.#turns = turns;
  }

  /** @param {number} point */
  nameOf(point) {
    return `${this.#turns[point][0]}`;
  }

  /** @param {string} name */
  pointOf(name) {
    return /^\d+$/.test(name) ? this.#turns.findLastIndex(([cursor]) => cursor <= +name) : null;
  }
}

/** Like `Playback`, for a game too long to send whole: it fetches each turn as it is needed. */
export class TurnPlayback {
  point = 0;
  heading = 0;
  playing = false;
  /** Whose view is shown; null for everything. @type {number | null} */
  viewer = null;
  changed = new Signal();
  /** The map shows the start of the turn at `point`. */
  arrived = new Signal();
  /** @type {Signal<string>} */
  failed = new Signal();
  #shown = "";
  #isWorking = false;
  /** Counts seeks, so that a turn in play knows when it was overtaken. */
  #seeks = 0;
  #timeline;
  #address;

  /** @param {Turn[]} turns @param {ConquestTimeline} timeline Showing everything, at the start. @param {string} address */
  constructor(turns, timeline, address) {
    this.recording = new Turns(turns);
    this.#timeline = timeline;
    this.#address = address;
    this.#shown = this.addressOf(0);
  }

  /** @param {number} point */
  addressOf(point, seat = this.viewer) {
    return `${this.#address}turns/${point}/${seat === null ? "" : `seats/${seat}/`}`;
  }

  play() {
    this.#steer(this.point === this.recording.end ? 0 : this.point, this.recording.end, true);
  }

  pause() {
    this.seek(this.point);
  }

  /** @param {number} point */
  seek(point) {
    const within = Math.min(Math.max(point, 0), this.recording.end);
    this.#steer(within, within, false);
  }

  /** @param {number} point */
  playTo(point) {
    this.#steer(this.playing ? this.point : this.heading, point, false);
  }

  /** @param {number} point @param {number} goal @param {boolean} playing */
  #steer(point, goal, playing) {
    Object.assign(this, { point, heading: playing ? point : goal, playing });
    this.#seeks++;
    this.#timeline.reset(this.#timeline.view);
    this.changed.emit();
    if (!this.#isWorking) this.#work();
  }

  get #isDue() {
    return this.point < (this.playing ? this.recording.end : this.heading);
  }

  /** One request at a time, so that dragging the chart asks only for where it has got to. */
  async #work() {
    this.#isWorking = true;
    try {
      while (this.#isDue || this.#shown !== this.addressOf(this.point)) {
        await (this.#isDue ? this.#playTurn() : this.#showStill());
      }
    } catch {
      this.heading = this.point;
      this.failed.emit("That turn couldn’t be fetched. Check your connection, and try again.");
    }
    this.#isWorking = this.playing = false;
    this.changed.emit();
  }

  async #showStill() {
    const address = this.addressOf(this.point);
    /** @type {Told} */
    const { view } = await request(`${address}?still`);
    this.#timeline.reset(unpack(view));
    this.#shown = address;
    this.arrived.emit();
  }

  async #playTurn() {
    const [seeks, timeline] = [this.#seeks, this.#timeline];
    const rest = new Promise((resolve) => setTimeout(resolve, LEAST_TURN_MS / timeline.speed));
    /** @type {Told} */
    const { view, events } = await request(this.addressOf(this.point));
    if (seeks !== this.#seeks) return;
    this.#shown = "";
    timeline.view = unpack(view);
    timeline.push(events);
    while (timeline.busy) await timeline.changed.next();
    await rest;
    if (seeks !== this.#seeks) return;
    this.#shown = this.addressOf(++this.point);
    if (this.playing) this.heading = this.point;
    this.changed.emit();
    this.arrived.emit();
  }
}
