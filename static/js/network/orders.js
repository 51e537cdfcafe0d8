/** @import { Socket } from "../socket.js" */
/** @import { NetworkStore, NetworkTimeline } from "./types.js" */
import { Signal } from "../signal.js";

/** A second End Turn this soon is a bounce of the first, however fast the bots were. */
const BOUNCE_MS = 600;

/**
 * Turns what the player means into moves. Orders given while a move awaits its answer wait their
 * turn, and are read against the position that the answer brings.
 */
export class Orders {
  /** @type {number | null} */
  selected = null;
  /** The selection, or what may be ordered, has changed. */
  changed = new Signal();
  /** Tapped nodes (null for bare ground) and actions. @type {(number | null | "end" | "resign")[]} */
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
      const used =
        node !== null && (!!pending || this.#isStack(node) || this.targets.includes(node));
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

  /** @param {number | null | "end" | "resign"} order */
  #give(order) {
    this.#waiting.push(order);
    this.#work();
  }

  #work() {
    const store = this.#store;
    if (store.state.result) this.#waiting = [];
    while (this.#waiting.length && !store.pending) {
      const [order] = this.#waiting.splice(0, 1);
      if (typeof order === "string") {
        this.selected = null;
        store.send(order);
      } else if (order !== null && this.targets.includes(order)) {
        store.send(`${this.selected}>${order}`);
      } else {
        // Tapping the selected stack keeps it, so a double click does what one click does.
        this.selected = this.#isStack(order) ? order : null;
      }
    }
    this.changed.emit();
  }
}
