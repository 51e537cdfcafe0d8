/** @import { NetworkStore } from "../network/types.js" */
import { element, find } from "../dom.js";

/** Where the coach speaks on the play page. What it says lasts until the next move. */
export class Panel {
  #root = Object.assign(element("div", ""), { id: "coach-says", role: "status" });

  /** @param {NetworkStore} store */
  constructor(store) {
    find("#reports").after(this.#root);
    store.moved.on(() => this.say());
  }

  /** With no words, it falls silent. @param {(Node | string)[]} words */
  say(...words) {
    this.#root.replaceChildren(...words);
  }
}
