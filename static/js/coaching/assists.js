/** @import { Game } from "../network/types.js" */
/** @import { Assisted } from "./types.js" */
import { Asker } from "./asker.js";
import { attachEnding } from "./ending.js";
import { attachHint } from "./hint.js";
import { attachOdds } from "./odds.js";
import { Panel } from "./panel.js";
import { attachRetry } from "./retry.js";
import { attachSweep } from "./sweep.js";
import { attachThreats } from "./threats.js";

const ASSISTS = { hints: attachHint, odds: attachOdds, threats: attachThreats, sweep: attachSweep };

/** @param {Game} game */
export function attachAssists(game) {
  const { store, socket } = game;
  /** @type {Assisted} */
  const assisted = {
    ...game,
    asker: new Asker(store, socket),
    panel: new Panel(store),
    coaching: () => /** @type {any} */ (store.state).coaching,
  };
  assisted.asker.declined.on(({ reason }) => assisted.panel.say(reason));
  for (const [name, attach] of Object.entries(ASSISTS)) {
    if (store.state.assists.includes(name)) attach(assisted);
  }
  attachRetry(assisted);
  attachEnding(assisted);
}
