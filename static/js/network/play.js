/** @import { Game, NetworkStore } from "./types.js" */
import { find, readJson } from "../dom.js";
import { Socket } from "../socket.js";
import { Store } from "../store.js";
import { attachControls } from "./controls.js";
import { attachEnding } from "./ending.js";
import { Orders } from "./orders.js";
import { attachPointing } from "./pointing.js";
import { reduce } from "./reducer.js";
import { attachAlerts, attachReports } from "./reports.js";
import { createStage } from "./stage.js";

const FEATURES = [attachPointing, attachControls, attachReports, attachAlerts, attachEnding];

const socket = new Socket();
/** @type {NetworkStore} */
const store = new Store(readJson("opening"), socket, reduce);
const { timeline, renderer } = createStage(find(".stage"), store.state.view, store.state);

store.moved.on(({ moves, own }) => {
  if (own) timeline.hurry(); // The picture keeps up with a quick player.
  timeline.push(moves.flatMap((move) => move.events));
});

/** What every feature is handed. An optional one can import it from its own script. @type {Game} */
export const game = {
  socket,
  store,
  timeline,
  renderer,
  orders: new Orders(store, timeline, socket),
};
for (const attach of FEATURES) attach(game);
