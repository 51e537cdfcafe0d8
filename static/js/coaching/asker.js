/** @import { NetworkStore } from "../network/types.js" */
/** @import { Socket } from "../socket.js" */
/** @import { Answers } from "./types.js" */
import { Signal } from "../signal.js";

const REPEAT_MS = 3000;

/** Asks the server about the latest position: each question once, and again if no answer comes. */
export class Asker {
  /** @type {Signal<keyof Answers>} */
  answered = new Signal();
  /** @type {Signal<{assist: keyof Answers, reason: string}>} */
  declined = new Signal();
  /** @type {Partial<Answers>} */
  #answers = {};
  /** Unanswered questions, with the timers that repeat them. @type {Map<keyof Answers, number>} */
  #open = new Map();
  #store;
  #socket;

  /** @param {NetworkStore} store @param {Socket} socket */
  constructor(store, socket) {
    this.#store = store;
    this.#socket = socket;
    store.moved.on(() => {
      this.#answers = {};
      this.#dropAll();
    });
    store.refused.on(() => this.#dropAll());
    socket.changed.on(() => {
      for (const question of this.#open.keys()) this.#send(question);
    });
    socket.received.on((message) => {
      const { type, assist, after, answer } = message;
      if (type === "declined" && message.request === "assist") {
        this.drop(assist);
        this.declined.emit(message);
      } else if (type === "assist" && after === store.state.cursor) {
        Object.assign(this.#answers, { [assist]: answer });
        this.drop(assist);
        this.answered.emit(assist);
      }
    });
  }

  /** It is the player's turn, and no move of theirs is on its way. */
  get canAsk() {
    return !!this.#store.state.options && !this.#store.pending;
  }

  /** Stores the game first, if it is still a draft. @param {keyof Answers} question */
  ask(question) {
    if (!this.canAsk || question in this.#answers || this.#open.has(question)) return;
    this.#store.keep();
    this.#send(question);
  }

  /** Undefined until it has come, and once a move is made. @template {keyof Answers} Q @param {Q} question */
  answer(question) {
    return this.canAsk ? this.#answers[question] : undefined;
  }

  /** @param {keyof Answers} question */
  drop(question) {
    clearTimeout(this.#open.get(question));
    this.#open.delete(question);
  }

  #dropAll() {
    for (const question of this.#open.keys()) this.drop(question);
  }

  /** @param {keyof Answers} assist */
  #send(assist) {
    clearTimeout(this.#open.get(assist));
    const timer = setTimeout(() => this.#send(assist), REPEAT_MS);
    this.#open.set(assist, timer);
    if (this.#socket.status !== "open") return;
    this.#socket.send({ type: "assist", assist, after: this.#store.state.cursor });
  }
}
