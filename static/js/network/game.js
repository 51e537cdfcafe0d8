/** @import { Socket } from "../socket.js" */
/** @import { Game, NetworkStore } from "./types.js" */
import { find, readJson } from "../dom.js";
import { Store } from "../store.js";
import { attachControls } from "./controls.js";
import { Orders } from "./orders.js";
import { attachPointing } from "./pointing.js";
import { reduce } from "./reducer.js";
import { attachReports } from "./reports.js";
import { createStage } from "./stage.js";

/** What the first move needs. The rest is in comforts.js. */
const FEATURES = [attachPointing, attachControls, attachReports];

/** Starts the game in the page's opening. @param {Socket} socket @returns {Game} */
export function createGame(socket) {
  /** @type {NetworkStore} */
  const store = new Store(readJson("opening"), socket, reduce);
  const { timeline, renderer, shown } = createStage(find(".stage"), store.state.view, store.state);

  store.moved.on(({ moves, own }) => {
    if (own) timeline.hurry(); // The picture keeps up with a quick player.
    timeline.push(moves.flatMap((move) => move.events));
  });

  const orders = new Orders(store, timeline, socket);
  /** @type {Promise<void>} */
  const ready = shown.then(async () => (await import("./comforts.js")).attachComforts(game));
  const game = { socket, store, timeline, renderer, orders, ready };
  for (const attach of FEATURES) attach(game);
  return game;
}
