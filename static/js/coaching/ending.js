/** @import { Assisted } from "./types.js" */
import { element, find } from "../dom.js";
import { postingButton } from "./buttons.js";

/** Offers a review and the duplicate on the end screen. @param {Assisted} game */
export function attachEnding({ store, panel, coaching }) {
  function offer() {
    if (!store.state.result) return;
    const { review, comparison, isChallenge, retry } = coaching();
    const row = Object.assign(element("div", "onward"), { id: "coach-onward" });
    /** @param {string} reason */
    const complain = (reason) => panel.say(reason);
    if (retry?.next) row.append(postingButton("Next mistake", retry.next, complain));
    if (review)
      row.append(postingButton("Review", review, complain, `${store.state.links.replay}`));
    if (comparison) {
      const name = isChallenge ? "Compare with the coach" : "Compare";
      const button = postingButton(name, comparison, complain);
      button.title = "See the coach play this map";
      button.classList.toggle("primary", isChallenge);
      row.append(button);
    }
    find("#ending .onward").before(row);
  }

  store.moved.on(offer);
  offer();
}
