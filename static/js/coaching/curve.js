/** @import { Report } from "./types.js" */

/**
 * A seat's win chance through a game, as corners for a chart.
 * @param {Report} report @param {(cursor: number) => number} pointAt The point after so many moves.
 * @param {number} moves @returns {[point: number, chance: number][]}
 */
export function traceChances({ notes, start, skill, luck }, pointAt, moves) {
  /** @type {[number, number][]} */
  const corners = notes.map(({ cursor, before }) => [pointAt(cursor), before]);
  return [[0, start], ...corners, [pointAt(moves), start + skill + luck]];
}
