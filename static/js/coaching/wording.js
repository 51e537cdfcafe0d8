/** @import { View } from "../network/types.js" */
/** @import { Report } from "./types.js" */
import { counted, FACTIONS } from "../factions.js";
import { nodesOf } from "./marks.js";

const NEGLIGIBLE = 0.005;

/** Rounding never makes a chance look certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0.99 && chance < 1) return ">99%";
  return chance < 0.01 && chance > 0 ? "<1%" : `${Math.round(chance * 100)}%`;
}

/** A change in win chance, without its sign. @param {number} change */
export const points = (change) => counted(Math.round(Math.abs(change) * 100), "point");

/** "attack Green’s 2 with the 5", in the position before it. @param {string} action @param {View} view */
export function nameMove(action, { owners, armies }) {
  const ends = nodesOf(action);
  if (!ends) return action === "resign" ? "resign" : "end the turn";
  const { from, node } = ends;
  return `attack ${FACTIONS[owners[node]]}’s ${armies[node]} with the ${armies[from]}`;
}

/** @param {Report} report @param {boolean} hasRivals Whether other people played too. */
export function describeLuck({ luck }, hasRivals = false, unit = "") {
  const source = hasRivals ? "The dice and the other players" : "The dice";
  if (Math.abs(luck) < NEGLIGIBLE) return `${source} made no difference.`;
  return `${source} ${luck > 0 ? "gave" : "took"} ${points(luck)}${unit}.`;
}

/** @param {Report} report */
export function describeSkill({ skill }) {
  return `Decisions gave away ${-skill < NEGLIGIBLE ? "nothing" : points(skill)}.`;
}

/** @param {Report} report */
export const describeAccuracy = ({ accuracy }) =>
  accuracy === null ? "No decisions to grade" : `Accuracy ${Math.floor(accuracy + 1e-6)}%`;
