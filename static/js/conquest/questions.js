/** @import { Socket } from "../socket.js" */

/** Asks the server what only the rules know. */
export class Questions {
  /** @type {Map<string, ((answer: any) => void)[]>} */
  #waiting = new Map();
  #socket;
  #state;

  /** @param {Socket} socket @param {{cursor: number}} state */
  constructor(socket, state) {
    this.#socket = socket;
    this.#state = state;
    socket.received.on(({ question, answer = null }) => {
      const listeners = this.#waiting.get(question);
      listeners?.shift()?.(answer);
      if (!listeners?.length) this.#waiting.delete(question);
    });
    // A new line has lost whatever was asked on the old one.
    socket.changed.on(() => {
      if (socket.status === "open") return;
      for (const listener of [...this.#waiting.values()].flat()) listener(null);
      this.#waiting.clear();
    });
  }

  /** Null if there is no answer, or the line is down. @param {string} question @returns {Promise<any>} */
  ask(question) {
    const isSent = this.#socket.request({ type: "ask", question, after: this.#state.cursor });
    if (!isSent) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.#waiting.set(question, [...(this.#waiting.get(question) ?? []), resolve]);
    });
  }
}
