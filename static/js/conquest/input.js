/** @import { Game } from "./types.js" */
import { find, shortcut } from "../dom.js";
import { attachGestures } from "../gestures.js";
import { listRoster } from "./panel.js";
import { DIRECTIONS, unitAt } from "./tiles.js";
import { COMPASS } from "./wording.js";

/** Clockwise from north. */
const STEP_KEYS = ["w ArrowUp", "e", "d ArrowRight", "c", "x ArrowDown", "z", "a ArrowLeft", "q"];
const HOVER_MS = 40;

/** The keys that act on the selection. @param {Game} game */
export function attachKeys({ commander, timeline, renderer: { torus, camera } }) {
  /** @param {number} direction */
  function steer(direction) {
    if (!commander.mode) return commander.step(direction);
    const tile = torus.beside(commander.aimed ?? commander.tile ?? 0, DIRECTIONS[direction]);
    commander.aim(tile, true);
    camera.revealTile(tile);
  }

  function proceed() {
    const { aimed, mode, isPinned, unit } = commander;
    if (aimed !== null && (mode || (isPinned && unit))) commander.sendTo(aimed);
    else if (mode) commander.cancel();
    else if (!commander.isMyTurn) timeline.skip();
    else find(find("#dispatch").hidden ? "#end-turn" : "#acknowledge").click();
  }

  for (const [direction, keys] of STEP_KEYS.entries()) {
    for (const key of keys.split(" "))
      shortcut(key, () => steer(direction), `Step ${COMPASS[direction]}`);
  }
  /** @type {[key: string, act: () => void, description: string][]} */
  const keys = [
    [
      " ",
      () => (timeline.busy ? timeline.skip() : commander.selectNext()),
      "Next unit, or skip the animation",
    ],
    [
      "s",
      () => commander.command("fortify", "wake", "dive", "surface"),
      "Fortify, wake, dive or surface",
    ],
    ["g", () => commander.command("go"), "Go to a tile: aim with the steps’ keys, then Enter"],
    ["p", () => commander.command("patrol"), "Patrol to a tile"],
    ["o", () => commander.command("explore"), "Explore"],
    ["n", () => commander.command("sentry"), "Sentry"],
    ["t", () => commander.command("await", "fill"), "Wait for a transport, or until full"],
    [
      "r",
      () => commander.city && commander.perform("rally"),
      "Set the selected city’s rally point",
    ],
    ["Escape", () => commander.cancel(), "Cancel the order"],
    ["Enter", proceed, "Confirm the tile, acknowledge the dispatch, or end the turn"],
  ];
  for (const [key, act, description] of keys) shortcut(key, act, description);
  for (let place = 0; place < 8; place++) {
    const choose = () => commander.selectUnit(listRoster(commander).ids[place] ?? commander.unitId);
    shortcut(`${place + 1}`, choose, "Select from the garrison or the cargo");
  }
}

/** A tap steps, selects or aims; a second tap on the aim, or a right click, sends the unit there. @param {Game} game */
export function attachPointing({
  commander,
  store: { state },
  timeline,
  renderer: { canvas, camera },
}) {
  let timer = 0;

  /** @param {number} tile */
  function tap(tile) {
    clearTimeout(timer);
    if (state.options && !commander.isMyTurn) return timeline.skip();
    const { view, mode, unit } = commander;
    const way = commander.card?.steps.find((each) => each.tile === tile);
    const [city, standing] = [view.cities[tile], unitAt(view, tile)];
    if (mode) commander.sendTo(tile);
    else if (way) commander.step(way.direction);
    else if (city?.garrison) commander.selectCity(tile);
    else if (standing?.id !== undefined) commander.selectUnit(standing.id);
    else if (unit && commander.isPinned && commander.aimed === tile) commander.sendTo(tile);
    else commander.aim(tile, true);
  }

  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long press raises this too, and may only be the start of a drag.
    if (event.button !== 2 || !commander.unit) return;
    commander.sendTo(camera.tileAt([event.offsetX, event.offsetY]));
  });

  attachGestures(canvas, camera, {
    tap(at) {
      tap(camera.tileAt(at));
      return !!commander.unit || !!commander.city;
    },
    hover(at) {
      const tile = at && camera.tileAt(at);
      clearTimeout(timer);
      if (tile === commander.aimed || (commander.isPinned && !commander.mode)) return;
      timer = setTimeout(() => commander.aim(tile, false), HOVER_MS);
    },
  });
}
