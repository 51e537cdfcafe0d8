// The board and its events in words, for the text twin and the announcements.
/** @import { Battle, GameEvent, View, Viewer } from "./types.js" */
import { verdict } from "../banner.js";
import { counted, nameOf } from "../factions.js";
import { nodeCounts } from "./reducer.js";

/** @param {number} count */
export const armies = (count) => (count === 1 ? "1 army" : `${count} armies`);

/** @param {number} node @param {View} view @param {Viewer} viewer */
export function describeNode(node, view, viewer) {
  const owner = view.owners[node];
  const whose = owner === viewer.seat ? "yours" : nameOf(owner, viewer);
  return `node ${node}, ${whose}, ${armies(view.armies[node])}`;
}

/** @param {number} seat @param {View} view */
export function describeHolding(seat, view) {
  const held = counted(nodeCounts(view)[seat], "node");
  return `You hold ${held}, with ${view.incomes[seat]} in your largest group. ${view.map.winAt} win.`;
}

/** The others' battles are left to the turn summaries. @param {GameEvent} event @param {View} view Afterwards. @param {Viewer} viewer */
export function describeEvent(event, view, viewer) {
  if (event.type === "end") return `Game over. ${verdict(event.winner, viewer)}.`;
  const isOwn = event.seat === viewer.seat;
  const name = nameOf(event.seat, viewer);
  if (event.type === "out") return isOwn ? "You are out." : `${name} is out.`;
  if (event.type === "left") return `${name} resigned.`;
  if (!isOwn) return "";
  if (event.type === "battle") return describeBattle(event, viewer);
  if (event.type === "reinforce") return `You received ${armies(event.income)}.`;
  return `Round ${view.round}. ${describeHolding(event.seat, view)}`;
}

/** @param {Battle} battle @param {Viewer} viewer */
function describeBattle({ captured, source, target, defender, targetArmies }, viewer) {
  const [rival, left] = [nameOf(defender, viewer), armies(targetArmies)];
  return captured
    ? `You took node ${target} from ${rival}, and moved in ${left}.`
    : `Your attack from node ${source} failed. ${rival} keeps node ${target} with ${left}.`;
}
