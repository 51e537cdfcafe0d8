/** @import { View } from "../network/types.js" */
/** @import { Assisted, Note } from "./types.js" */
import { element, find, readJson } from "../dom.js";
import { postingButton } from "./buttons.js";
import { bestMove, worseMove } from "./marks.js";
import { nameMove, points } from "./wording.js";

/** Sets one of a review's mistakes as a puzzle, and judges the first move. @param {Assisted} game */
export function attachRetry({ store, renderer, orders, panel, coaching }) {
  const { retry } = coaching();
  if (!retry) return;
  const openedAt = readJson("opening").cursor;
  const { number, count, note, next, back } = retry;
  const onward = next
    ? postingButton("Next mistake", next, (reason) => panel.say(reason))
    : Object.assign(element("a", "button", "Back to review"), { href: back });
  onward.id = "retry-onward";
  find("#assists").append(onward);
  if (retry.isTried || store.state.cursor !== openedAt) return;

  const { view } = store.state;
  const task = `The choice was to ${nameMove(note.played, view)}, which cost ${points(note.before - note.after)}. Find better.`;
  panel.say(element("p", "", element("b", "", `Mistake ${number} of ${count}. `), task));
  renderer.setMarks("retry", worseMove(note.played));

  const forget = store.moved.on(({ moves: [{ action }] }) => {
    forget();
    const isSolved = action === note.best || note.alsoGood.includes(action);
    panel.say(element("p", "", ...judge(action, note, view)));
    renderer.setMarks("retry", isSolved ? [] : bestMove(note.best));
    onward.classList.add("primary");
    const forgetMark = orders.changed.on(() => {
      if (!store.pending) return;
      forgetMark();
      renderer.setMarks("retry", []);
    });
  });
}

/** @param {string} action @param {Note} note @param {View} view */
function judge(action, { best, played, alsoGood, reason }, view) {
  /** @param {string} verdict @param {string} rest */
  const say = (verdict, rest) => [element("b", "", `${verdict} `), rest];
  if (action === best) return say("That’s the coach’s move.", `It ${reason}.`);
  const answer = `The coach would ${nameMove(best, view)} — it ${reason}.`;
  if (alsoGood.includes(action)) return say("Good too.", answer);
  return say(action === played ? "That’s the same move." : "Not the coach’s choice.", answer);
}
