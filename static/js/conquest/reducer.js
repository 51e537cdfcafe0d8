/** @import { Change, GameEvent, Tiles, View } from "./types.js" */
import { fillRuns, readTerrain } from "./tiles.js";

/** The position after an event. The old view is left as it was. @param {View} view @param {GameEvent} event @returns {View} */
export function reduce(view, event) {
  if (event.type === "turn") return { ...view, seat: event.seat, round: event.round };
  if (event.type === "end") return { ...view, seat: null };
  if (event.type !== "change") return view;
  const { type, units, cities, terrain, lit, dimmed, ...facts } = event;
  const changed = { ...view, ...facts, tiles: changeTiles(view.tiles, event) };
  if (cities) changed.cities = { ...view.cities, ...cities };
  if (units) changed.units = { ...view.units };
  for (const [key, unit] of Object.entries(units ?? {})) {
    if (unit) changed.units[key] = unit;
    else delete changed.units[key];
  }
  return changed;
}

/** @param {Tiles} tiles @param {Change} change @returns {Tiles} */
function changeTiles(tiles, { terrain = [], lit = [], dimmed = [] }) {
  if (!terrain.length && !lit.length && !dimmed.length) return tiles;
  const known = terrain.length ? tiles.terrain.slice() : tiles.terrain;
  for (const [first, letters] of terrain) known.set(readTerrain(letters), first);
  return { terrain: known, sight: fillRuns(fillRuns(tiles.sight.slice(), dimmed, 0), lit, 1) };
}
