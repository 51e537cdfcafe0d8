/** @import { Runs, SentView, Unit, View } from "./types.js" */

export const [UNKNOWN, SEA, PLAIN, MOUNTAIN] = [0, 1, 2, 3];
const LETTERS = "?~.^";

/** Clockwise from north. */
export const DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** @param {string} letters */
export const readTerrain = (letters) => Uint8Array.from(letters, (one) => LETTERS.indexOf(one));

/** @param {Uint8Array} tiles @param {Runs} runs @param {number} value */
export function fillRuns(tiles, runs, value) {
  for (let i = 0; i < runs.length; i += 2) tiles.fill(value, runs[i], runs[i] + runs[i + 1]);
  return tiles;
}

/** @param {SentView} view @returns {View} */
export function unpack({ terrain, sight, ...facts }) {
  const lit = fillRuns(new Uint8Array(terrain.length), sight, 1);
  return { ...facts, tiles: { terrain: readTerrain(terrain), sight: lit } };
}

/** Not aboard, and not in a city. @param {Unit} unit @param {View} view */
export const isOnMap = (unit, view) => (unit.aboard ?? null) === null && !view.cities[unit.tile];

/** @param {View} view @param {number} tile */
export const unitAt = (view, tile) =>
  Object.values(view.units).find((unit) => unit.tile === tile && isOnMap(unit, view));

/** @param {View} view @param {number | null} seat */
export const citiesOf = (view, seat) =>
  Object.keys(view.cities)
    .map(Number)
    .filter((tile) => seat !== null && view.cities[tile].owner === seat);
