/** @import { Socket } from "../socket.js" */
/** @import { NetworkStore, NetworkTimeline } from "./types.js" */
import { getPreference } from "../preferences.js";
import { Signal } from "../signal.js";

/** A second End Turn this soon is a bounce of the first, however fast the bots were. */
const BOUNCE_MS = 600;

/**
 * A tapped node (null for bare ground), an action, or one link of a path.
 * @typedef {number | null | "end" | "resign" | {from: number, to: number}} Order
 */

/**
 * Turns what the player means into moves. Orders given while a move awaits its answer wait their
 * turn, and are read against the position that the answer brings.
 */
export class Orders {
  /** @type {number | null} */
  selected = null;
  /** The path, from the selected stack on, that awaits a second tap on its end. @type {number[]} */
  aimed = [];
  /** The selection, or what may be ordered, has changed. */
  changed = new Signal();
  /** @type {Order[]} */
  #waiting = [];
  #bouncing = false;
  #store;
  #timeline;
  #socket;

  /** @param {NetworkStore} store @param {NetworkTimeline} timeline @param {Socket} socket */
  constructor(store, timeline, socket) {
    this.#store = store;
    this.#timeline = timeline;
    this.#socket = socket;
    store.moved.on(({ own }) => {
      const battle = own?.events.find((event) => event.type === "battle");
      if (battle) this.selected = battle.captured ? battle.target : null;
      this.aimed = [];
      const { options } = store.state;
      if (options && !options.attacks[this.selected ?? -1]) this.selected = null;
      this.#work();
    });
    store.refused.on(() => {
      this.#waiting = [];
      this.changed.emit();
    });
    timeline.changed.on(() => this.changed.emit());
  }

  /** The board on screen is in the same turn of the player's as the server, and it is not ending. */
  get isMyTurn() {
    const { state, pending } = this.#store;
    const { seat, round } = this.#timeline.view;
    const ending = [pending?.action, ...this.#waiting].includes("end");
    return !!state.options && seat === state.seat && round === state.view.round && !ending;
  }

  get canEnd() {
    return this.isMyTurn && !this.#bouncing;
  }

  /** What the selected stack can attack. */
  get targets() {
    return this.#store.state.options?.attacks[this.selected ?? -1] ?? [];
  }

  /** Selects or attacks a node, and says whether it meant anything. @param {number | null} node */
  tap(node) {
    const { state, pending } = this.#store;
    if (state.seat === null || state.result) return false;
    // With the line down nothing answers a tap, so more taps would be guesses.
    if (pending && this.#socket.status === "lost") return false;
    if (this.isMyTurn) {
      const choices = [...this.targets, ...this.aimed];
      const used = node !== null && (!!pending || this.#isStack(node) || choices.includes(node));
      if (used) this.#timeline.hurry();
      this.#give(node);
      return used;
    }
    // The screen is behind the game: catch up and select, but never attack a board unseen.
    if (node === null || this.#timeline.view.owners[node] !== state.seat) return false;
    this.selected = !state.options || pending || this.#isStack(node) ? node : null;
    this.#timeline.skip();
    return true;
  }

  /** Attacks from a stack along a path, for as long as each attack succeeds. @param {number[]} path */
  trace(path) {
    if (!this.isMyTurn || !this.tap(path[0])) return;
    if (!getPreference("confirm")) this.#waiting.push(...linksOf(path));
    else if (path.length > 1 && !this.#store.pending) this.aimed = path;
    this.#work();
  }

  /** While the others' moves are being shown, this only catches up. */
  endTurn() {
    if (this.#bouncing) return;
    this.#bouncing = true;
    setTimeout(() => {
      this.#bouncing = false;
      this.changed.emit();
    }, BOUNCE_MS);
    if (!this.isMyTurn) return this.#timeline.skip();
    this.#timeline.hurry();
    this.#give("end");
  }

  resign() {
    this.#timeline.skip();
    this.#give("resign");
  }

  /** @param {number | null} node */
  #isStack(node) {
    return !!this.#store.state.options?.attacks[node ?? -1];
  }

  /** @param {Order} order */
  #give(order) {
    this.#waiting.push(order);
    this.#work();
  }

  #work() {
    const store = this.#store;
    if (store.state.result) this.#waiting = [];
    while (this.#waiting.length && !store.pending) this.#obey(this.#waiting.splice(0, 1)[0]);
    this.changed.emit();
  }

  /** @param {Order} order */
  #obey(order) {
    const { aimed, selected, targets } = this;
    this.aimed = [];
    if (typeof order === "string") {
      this.selected = null;
      this.#store.send(order);
    } else if (order instanceof Object) {
      // A repulse has dropped the selection, and with it the rest of the path.
      const { from, to } = order;
      if (from === selected && targets.includes(to)) this.#store.send(`${from}>${to}`);
    } else if (order === aimed.at(-1)) {
      this.#waiting.unshift(...linksOf(aimed));
    } else if (selected !== null && order !== null && targets.includes(order)) {
      if (getPreference("confirm")) this.aimed = [selected, order];
      else this.#obey({ from: selected, to: order });
    } else {
      // Tapping the selected stack keeps it, so a double click does what one click does.
      this.selected = this.#isStack(order) ? order : null;
    }
  }
}

/** @param {number[]} path */
const linksOf = (path) => path.slice(1).map((to, i) => ({ from: path[i], to }));
