/** @import { GameEvent, View } from "./types.js" */

/** The position after an event. The old view is left as it was. @param {View} view @param {GameEvent} event @returns {View} */
export function reduce(view, event) {
  switch (event.type) {
    case "battle": {
      const { source, target } = event;
      const armies = view.armies.with(source, event.sourceArmies).with(target, event.targetArmies);
      const owners = event.captured ? view.owners.with(target, event.seat) : view.owners;
      return { ...view, armies, owners, incomes: event.incomes };
    }
    case "reinforce": {
      const armies = [...view.armies];
      for (const [node, count] of event.nodes) armies[node] = count;
      return { ...view, armies };
    }
    case "turn":
      return { ...view, seat: event.seat, round: event.round };
    case "end":
      return { ...view, seat: null };
    default:
      return view;
  }
}

/** How many nodes each seat holds. @param {View} view */
export function nodeCounts({ owners, incomes }) {
  const counts = incomes.map(() => 0);
  for (const owner of owners) counts[owner]++;
  return counts;
}
