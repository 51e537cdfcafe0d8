/** @import { Scrubbable } from "./types.js" */
import { find } from "../dom.js";

/**
 * Points the practice form at this moment or, in a computer's turn, at the next decision that a
 * person made; failing that, at their last.
 * @param {Scrubbable} playback @param {number[]} decisions The recording's moves, in order.
 * @param {(decision: number) => number} cursorOf Where those aren't the game's own.
 */
export function attachPractice(playback, decisions, cursorOf = (decision) => decision) {
  const { starts } = playback.recording;
  /** @type {HTMLInputElement} */
  const field = find("#actions [name=cursor]");
  const button = find("#practice");
  button.hidden = !decisions.length;
  playback.changed.on(() => {
    const next = decisions.find((each) => starts[each] >= playback.point);
    const cursor = cursorOf(next ?? decisions.at(-1) ?? 0);
    field.value = `${cursor}`;
    button.title = `Play on from move ${cursor + 1}, with fresh dice`;
  });
}
