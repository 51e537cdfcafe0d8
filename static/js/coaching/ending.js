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
      const button = postingButton("Compare with the coach", comparison, complain);
      button.classList.toggle("primary", isChallenge);
      row.append(button);
    }
    find("#ending .onward").before(row);
  }

  store.moved.on(offer);
  offer();
}
