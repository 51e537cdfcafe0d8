/** @import { Result } from "../protocol.js" */
/** @import { Game } from "./types.js" */
import { attachAlerts } from "../alerts.js";
import { find, readJson } from "../dom.js";
import { attachEnding, PLACES } from "../ending.js";
import { counted, nameOf } from "../factions.js";
import { Socket } from "../socket.js";
import { Store } from "../store.js";
import { attachCityList, attachProduction } from "./cities.js";
import { Commander } from "./commander.js";
import { attachControls } from "./controls.js";
import { attachDispatch } from "./dispatch.js";
import { attachKeys, attachPointing } from "./input.js";
import { attachMarks } from "./marking.js";
import { attachPanel } from "./panel.js";
import { reduce } from "./reducer.js";
import { createStage } from "./stage.js";
import { unpack } from "./tiles.js";
import { attachTips } from "./tips.js";
import { attachExhibition, attachLiveThinking } from "./watching.js";
import { byColour } from "./wording.js";

const FEATURES = [
  attachKeys,
  attachPointing,
  attachMarks,
  attachControls,
  attachDispatch,
  attachTips,
  attachLiveThinking,
  attachExhibition,
  attachAlerts,
];

const opening = byColour(readJson("opening"));
const socket = new Socket();
const store = /** @type {Game["store"]} */ (
  new Store({ ...opening, view: unpack(opening.view) }, socket, reduce)
);
const { timeline, renderer } = createStage(find(".stage"), store.state.view, store.state);
store.moved.on(({ moves, own }) => {
  if (own) timeline.hurry(); // The picture keeps up with a quick player.
  timeline.push(moves.flatMap((move) => move.events));
});
const commander = new Commander(store, timeline, socket);

/** What every feature is handed. @type {Game} */
export const game = {
  socket,
  store,
  timeline,
  renderer,
  commander,
  ready: renderer.drawn.next().then(() => {}),
};

for (const attach of FEATURES) attach(game);
if (store.state.seat !== null) {
  const openProduction = attachProduction(game);
  attachPanel(game, openProduction);
  attachCityList(game, openProduction);
}
attachEnding(game, summarise);
commander.selectUnit(store.state.options?.unit?.id ?? null);

/** @param {Result} result */
function summarise({ winner, ranks, rounds }) {
  const { seat } = store.state;
  const story =
    winner === null
      ? `The war ended undecided in turn ${rounds}.`
      : `${nameOf(winner, store.state)} won the war in ${counted(rounds, "turn")}.`;
  return seat === null || seat === winner ? story : `${story} You came ${PLACES[ranks[seat] - 1]}.`;
}
