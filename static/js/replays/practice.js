/** @import { Playback } from "./playback.js" */
import { find } from "../dom.js";

/**
 * Points the practice form at this moment or, in a computer's turn, at the next decision that a
 * person made; failing that, at their last.
 * @param {Playback<any, any>} playback @param {number[]} decisions Cursors, in order.
 */
export function attachPractice(playback, decisions) {
  const { starts } = playback.recording;
  /** @type {HTMLInputElement} */
  const field = find("#actions [name=cursor]");
  const button = find("#practice");
  button.hidden = !decisions.length;
  playback.changed.on(() => {
    const cursor = decisions.find((each) => starts[each] >= playback.point) ?? decisions.at(-1);
    field.value = `${cursor}`;
    button.title = `Play on from move ${Number(cursor) + 1}, with fresh dice`;
  });
}
