/** @import { Result } from "../protocol.js" */
/** @import { Game, View, Viewer } from "./types.js" */
import { attachEnding, PLACES } from "../ending.js";
import { counted, nameOf } from "../factions.js";
import { nodeCounts } from "./reducer.js";

/** @param {Game} game */
export function attachSummary(game) {
  const { state } = game.store;
  attachEnding(game, (result) => summary(result, state.view, state));
}

/** @param {Result} result @param {View} view @param {Viewer} viewer */
function summary({ winner, ranks, rounds }, view, viewer) {
  const counts = nodeCounts(view);
  const { seat } = viewer;
  const length = counted(rounds, "round");
  const story =
    winner === null
      ? `The game ended in round ${rounds}.`
      : `${nameOf(winner, viewer)} took ${counts[winner]} of ${view.owners.length} nodes in ${length}.`;
  if (seat === null || seat === winner) return story;
  const wipedOut = counts[seat] ? "" : " were wiped out, and";
  return `${story} You${wipedOut} came ${PLACES[ranks[seat] - 1]}.`;
}
