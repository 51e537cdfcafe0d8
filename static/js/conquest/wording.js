/** @import { Cast, City, Kind, Route, Unit, View, Way } from "./types.js" */
import { counted, nameOf } from "../factions.js";
import { unitAt } from "./tiles.js";

export const COMPASS = "north north-east east south-east south south-west west north-west".split(
  " ",
);
const TERRAINS = ["Unexplored", "Sea", "Plain", "Mountain"];

/** @type {Record<string, string>} */
const ELEMENTS = { ground: "in the field", air: "airborne", sea: "afloat" };
/** @type {Record<string, string>} */
const ORDERS = {
  go: "On its way",
  patrol: "On patrol",
  explore: "Exploring",
  sentry: "On sentry",
  await: "Waiting for a transport",
  fill: "Waiting until full",
};

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** The dispatch knows computers by their colours, so the page does too. @template {Cast} T @param {T} cast @returns {T} */
export const byColour = (cast) => ({
  ...cast,
  names: cast.names.map((name, seat) => (cast.computers[seat] ? null : name)),
});

/** A question mark warns that a city may hold more than militia. @param {Way} way */
export function describeOdds({ odds = [0, 0], blind }) {
  // Only what is certain is rounded to certainty.
  const percents = odds.map((chance) =>
    chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance,
  );
  return `${[...new Set(percents)].join("–")}%${blind ? "?" : ""}`;
}

/** @param {Way} way */
export function describeWay(way) {
  const deed = way.odds ? `attack, ${describeOdds(way)} to win` : way.effect;
  const garrison = way.blind ? " against militia; a garrison would be harder" : "";
  const stranding = way.strands ? ", with no fuel to land afterwards" : "";
  return `${capitalised(COMPASS[way.direction])}: ${deed}${garrison}${stranding}`;
}

/** @param {Route} route */
export function describeRoute({ tiles, turns, safe }) {
  const later = turns.at(-1);
  const arrival = later ? `in ${counted(later, "turn")}` : "this turn";
  const fuel = safe < tiles.length ? ` Its fuel allows ${safe}.` : "";
  return `${counted(tiles.length, "step")}, arriving ${arrival}.${fuel}`;
}

/** @param {Kind} kind */
export function describeKind({ health, moves, sight, fuel, room }) {
  const extras = `${fuel ? `, fuel ${fuel}` : ""}${room ? `, carries ${room}` : ""}`;
  return `Health ${health}, moves ${moves}, sight ${sight}${extras}`;
}

/** @param {City} city */
export function describeProduction({ builds = "", progress = 0, cost = 0 }) {
  const wait = progress < cost ? `in ${counted(cost - progress, "turn")}` : "when there is room";
  return `${capitalised(builds)} ${wait}`;
}

/** @param {Unit} unit @param {View} view @param {string} domain */
export function describePosture({ order, fortified, submerged, aboard, tile }, view, domain) {
  const carrier = view.units[`${aboard}`];
  const place = carrier
    ? `aboard a ${capitalised(carrier.kind)}`
    : view.cities[tile] && "in a city";
  const parts = [
    order && ORDERS[order.name],
    fortified && "fortified",
    submerged && "submerged",
    place,
  ];
  return capitalised(parts.filter(Boolean).join(", ") || ELEMENTS[domain]);
}

/** @param {number} tile @param {View} view @param {Cast} cast */
export function describeTile(tile, view, cast) {
  const [city, unit] = [view.cities[tile], unitAt(view, tile)];
  /** @param {number} seat */
  const whose = (seat) => (seat === cast.seat ? "Your" : `${nameOf(seat, cast)}’s`);
  if (city) return city.owner === null ? "A neutral city" : `${whose(city.owner)} city`;
  if (unit) return `${whose(unit.owner)} ${capitalised(unit.kind)}, health ${unit.health}`;
  return TERRAINS[view.tiles.terrain[tile]];
}
