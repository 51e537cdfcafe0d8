// The selected unit or city, with its cargo or garrison and what it can be told.
/** @import { Commander } from "./commander.js" */
/** @import { Cast, City, Game, Unit } from "./types.js" */
import { element, find } from "../dom.js";
import { icon } from "./icons.js";
import { unitAt } from "./tiles.js";
import { capitalised, describePosture, describeProduction, describeWay } from "./wording.js";

/** @type {Record<string, [label: string, key: string]>} */
const COMMANDS = {
  go: ["Go to", "G"],
  explore: ["Explore", "O"],
  patrol: ["Patrol", "P"],
  sentry: ["Sentry", "N"],
  fortify: ["Fortify", "S"],
  wake: ["Wake", "S"],
  dive: ["Dive", "S"],
  surface: ["Surface", "S"],
  await: ["Await ship", "T"],
  fill: ["Fill up", "T"],
  board: ["Board", ""],
  leave: ["Disembark", ""],
  cancel: ["Cancel order", "Esc"],
};

/** The units that keys 1 to 8 choose from. @param {Commander} commander */
export function listRoster({ unit, view, tile }) {
  const carrier = unit?.cargo?.length ? unit : view.units[`${unit?.aboard}`];
  if (carrier) return { title: "Cargo", ids: carrier.cargo ?? [] };
  return { title: "Garrison", ids: view.cities[`${tile}`]?.garrison ?? [] };
}

/** @param {string} deed @param {string} value @param {(Node | string)[]} parts */
function button(deed, value, ...parts) {
  const made = element("button", "", ...parts);
  Object.assign(made.dataset, { deed, value });
  return made;
}

/** @param {string} key */
const cap = (key) => (key ? [Object.assign(element("kbd", "", key), { ariaHidden: "true" })] : []);

/** @param {string} label @param {number} value @param {number} most */
function gauge(label, value, most) {
  const bar = Object.assign(element("i", ""), { ariaHidden: "true" });
  bar.style.setProperty("--share", `${(100 * value) / most}%`);
  return element(
    "li",
    "",
    element("span", "", label),
    " ",
    element("b", "", `${value}/${most}`),
    bar,
  );
}

/** @param {string} kind @param {string} title @param {string} note @param {HTMLElement[]} gauges */
function summary(kind, title, note, gauges) {
  const words = element("div", "", element("h2", "", title), element("p", "", note));
  return element("div", "summary", icon(kind), words, element("ul", "gauges", ...gauges));
}

/** @param {Unit} unit @param {Commander} commander @param {Cast} cast @param {string} place */
function describeUnit(unit, { view, card, mode }, { kinds }, place) {
  const {
    health = 0,
    moves = 0,
    fuel,
    room,
    domain = "",
  } = kinds.find(({ kind }) => kind === unit.kind) ?? {};
  const gauges = [gauge("Moves", unit.moves ?? 0, moves), gauge("Health", unit.health, health)];
  if (fuel) gauges.push(gauge("Fuel", unit.fuel ?? 0, fuel));
  else if (room) gauges.push(gauge("Cargo", unit.cargo?.length ?? 0, room));
  const buttons = Object.entries(COMMANDS).flatMap(([name, [label, key]]) =>
    (card?.commands ?? [])
      .filter((action) => action.startsWith(`${name} `))
      .map((action) => {
        const carrier =
          name === "board" ? ` ${capitalised(view.units[action.split(" ")[2]].kind)}` : "";
        const made = button("perform", action, label + carrier, ...cap(key));
        if (name === "go" || name === "patrol") made.ariaPressed = `${mode === name}`;
        return made;
      }),
  );
  if (view.units[`${unit.aboard}`]) buttons.push(button("unit", `${unit.aboard}`, "Its carrier"));
  if (view.cities[unit.tile]) buttons.push(button("city", `${unit.tile}`, "Its city"));
  // A tap on a carrier that lies alongside would board it.
  for (const { effect, tile } of card?.steps ?? []) {
    const carrier = effect === "board" ? unitAt(view, tile) : undefined;
    if (carrier) buttons.push(button("unit", `${carrier.id}`, `See ${capitalised(carrier.kind)}`));
  }
  const note = `${describePosture(unit, view, domain)} at ${place}`;
  return { head: summary(unit.kind, capitalised(unit.kind), note, gauges), buttons };
}

/** @param {City} city @param {Commander} commander @param {string} place */
function describeCity(city, { cityTile, mode, isMyTurn }, place) {
  const rally = button("perform", "rally", "Rally point", ...cap("R"));
  rally.ariaPressed = `${mode === "rally"}`;
  const buttons = [button("production", "", "Production", ...cap("B")), rally];
  if (city.rally !== null) buttons.push(button("send", `rally ${cityTile}`, "Clear rally"));
  const gauges = [gauge("Built", city.progress ?? 0, city.cost ?? 1)];
  const head = summary(
    "city",
    `${city.port ? "Port" : "City"} ${place}`,
    describeProduction(city),
    gauges,
  );
  return { head, buttons: isMyTurn ? buttons : [] };
}

/** @param {Commander} commander */
function describeRoster(commander) {
  const { title, ids } = listRoster(commander);
  if (!ids.length || (ids.length === 1 && ids[0] === commander.unitId)) return [];
  const members = ids.map((id, place) => {
    const { kind, moves, health } = commander.view.units[id];
    const made = button("unit", `${id}`, icon(kind), ...cap(`${place + 1}`));
    made.title = made.ariaLabel = `${capitalised(kind)}, health ${health}, moves ${moves}`;
    made.ariaPressed = `${id === commander.unitId}`;
    made.classList.toggle("spent", !moves);
    return made;
  });
  return [element("div", "roster", element("h3", "", title), ...members)];
}

/** @param {Game} game @param {() => void} openProduction */
export function attachPanel({ commander, store: { state }, renderer: { torus } }, openProduction) {
  const panel = find("#panel");
  /** @type {Record<string, (value: string) => void>} */
  const deeds = {
    perform: (action) => commander.perform(action),
    send: (action) => commander.send(action),
    step: (direction) => commander.step(+direction),
    unit: (id) => commander.selectUnit(+id),
    city: (tile) => commander.selectCity(+tile),
    production: openProduction,
  };
  panel.addEventListener("click", ({ target }) => {
    const { deed, value } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (deed) deeds[deed](value ?? "");
  });

  commander.changed.on(() => {
    const { unit, city, card } = commander;
    const place = torus.nameOf(commander.tile ?? 0);
    const shown = unit
      ? describeUnit(unit, commander, state, place)
      : city && describeCity(city, commander, place);
    const draft = element("div", "");
    if (shown) {
      // The arrows on the map, for those who can't see it.
      const steps = (card?.steps ?? []).map((way) =>
        button("step", `${way.direction}`, describeWay(way)),
      );
      const orders = element("div", "orders", ...shown.buttons);
      draft.append(shown.head, element("div", "choices", ...describeRoster(commander), orders));
      draft.append(element("div", "ways", ...steps));
    }
    // Rebuilding what hasn't changed would take a button from under a finger.
    if (draft.innerHTML !== panel.innerHTML) panel.replaceChildren(...draft.childNodes);
  });
}
