/** @import { Battle } from "../../network/types.js" */
/** @import { NetworkData } from "./types.js" */
import { element } from "../../dom.js";
import { counted, emblem, nameOf } from "../../factions.js";

/** A move as its row in the list shows it. @param {NetworkData} data @param {number} index */
export function describeMove(data, index) {
  const { seat, action, events } = data.moves[index];
  const battles = events.filter((event) => event.type === "battle");
  const income = events.find((event) => event.type === "reinforce")?.income;
  const gain = income === undefined ? "" : `, +${income}`;
  const words = {
    bot: `${describeCaptures(battles)}${gain}`,
    end: `ended the turn${gain}`,
    resign: "resigned",
    timeout: `ran out of time${gain}`,
  }[action];
  const text = `${nameOf(seat, data)} ${words ?? describeBattle(battles[0], data)}`;
  return {
    className: action !== "bot" && data.people.includes(seat) ? "person" : "",
    parts: [emblem(seat), element("span", "words", text)],
  };
}

/** @param {Battle[]} battles */
function describeCaptures(battles) {
  if (!battles.length) return "held still";
  const taken = battles.filter((battle) => battle.captured).length;
  return `took ${taken ? counted(taken, "node") : "nothing"}`;
}

/** @param {Battle} battle @param {NetworkData} data */
function describeBattle({ volleys: [[attackers, defenders]], defender, captured }, data) {
  const rival = defender === data.seat ? "you" : nameOf(defender, data);
  return `${captured ? "beat" : "failed against"} ${rival}, ${attackers} v ${defenders}`;
}
