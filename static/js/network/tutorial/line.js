import { Refusal, request } from "../../http.js";
import { Socket } from "../../socket.js";

/** Stands in for the socket. The server stores no tutorial, so each move goes with all before it. */
export class TutorialLine extends Socket {
  #address = "";
  /** @type {string[]} */
  #actions = [];

  /** @param {string} address */
  connect(address) {
    this.#address = address;
  }

  /** @param {{type?: string, action?: string}} message */
  send({ type, action = "" }) {
    if (type === "move") this.#play([...this.#actions, action]);
    return true;
  }

  /** @param {string[]} actions */
  async #play(actions) {
    const answer = await request(`${this.#address}&actions=${encodeURIComponent(`${actions}`)}`)
      .then((moves) => {
        this.#actions = actions;
        return moves;
      })
      .catch((error) => ({
        type: "refused",
        reason: error instanceof Refusal ? error.message : "Connection lost. Try that again.",
      }));
    this.received.emit(answer);
  }
}
