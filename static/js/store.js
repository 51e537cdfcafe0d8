/** @import { Move, MovesMessage, Opening } from "./protocol.js" */
/** @import { Socket } from "./socket.js" */
import { post, Refusal } from "./http.js";
import { Signal } from "./signal.js";

const RETRY_MS = 1500;

/**
 * The latest that the server has said of a game. It runs ahead of what the timeline shows.
 * @template View, Event, Options
 */
export class Store {
  /** The one move that awaits its answer. @type {{after: number, action: string, sent: boolean} | null} */
  pending = null;
  /** New moves. `own` is the one this page sent. @type {Signal<{moves: Move<Event>[], own?: Move<Event>}>} */
  moved = new Signal();
  /** The pending move was not made, for this reason. @type {Signal<string>} */
  refused = new Signal();
  #isKept = false;
  #socket;
  #reduce;

  /**
   * @param {Opening<View, Options>} opening @param {Socket} socket
   * @param {(view: View, event: Event) => View} reduce
   */
  constructor(opening, socket, reduce) {
    /** The opening, kept up to date. */
    this.state = opening;
    this.#socket = socket;
    this.#reduce = reduce;
    socket.isExpecting = () => {
      const { seat, options, result } = this.state;
      return this.pending !== null || (seat !== null && !options && !result);
    };
    socket.doubted.on(() => {
      if (this.pending) this.pending.sent = false;
      this.#sync();
    });
    socket.received.on((message) => {
      if (message.type === "moves") this.#accept(message);
      // A stale move is settled by the moves that overtook it.
      else if (message.code === "stale") this.#sync();
      else if (message.type === "refused") this.#refuse(message.reason);
    });
    document.addEventListener("visibilitychange", () => this.#sync());
    if (opening.socket) socket.connect(opening.socket);
  }

  /** Makes a move. Call it only while none is pending. @param {string} action */
  send(action) {
    this.pending = { after: this.state.cursor, action, sent: false };
    if (this.state.socket) this.#transmit();
    else this.keep();
  }

  /** Stores a draft on the server, and connects to it. */
  keep() {
    if (this.state.socket || this.#isKept) return;
    this.#isKept = true;
    this.#create();
  }

  async #create() {
    try {
      // The position only ever changes by moves, which the socket will bring.
      const { view, cursor, options, result, ...details } = await post(location.href);
      Object.assign(this.state, details);
      history.replaceState(null, "", details.url);
      this.#socket.connect(details.socket);
    } catch (error) {
      this.#isKept = !(error instanceof Refusal);
      this.#socket.setStatus(error instanceof Refusal ? "idle" : "lost");
      if (error instanceof Refusal) this.#refuse(error.message);
      else setTimeout(() => this.#create(), RETRY_MS);
    }
  }

  #sync() {
    this.#socket.send({ type: "sync", after: this.state.cursor, looking: !document.hidden });
  }

  #transmit() {
    if (!this.pending || this.pending.sent) return;
    const { after, action } = this.pending;
    this.pending.sent = this.#socket.request({ type: "move", after, action });
  }

  /** @param {MovesMessage<Event, Options>} message */
  #accept({ after, moves: offered, options, result }) {
    const { state, pending } = this;
    if (after > state.cursor) return this.#sync();
    const moves = offered.slice(state.cursor - after);
    if (!moves.length) return this.#transmit();
    state.view = moves.flatMap((move) => move.events).reduce(this.#reduce, state.view);
    Object.assign(state, { cursor: state.cursor + moves.length, options, result });
    const isOwn = moves[0].seat === state.seat && moves[0].action === pending?.action;
    if (pending && !isOwn) this.#refuse("The game had moved on, so that move was not made.");
    this.pending = null;
    this.moved.emit({ moves, own: isOwn ? moves[0] : undefined });
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.pending = null;
    this.refused.emit(reason);
  }
}
