import { Socket } from "../socket.js";
import { createGame } from "./game.js";

/** What every feature is handed. An optional one can import it from its own script. */
export const game = createGame(new Socket());
game.ready = game.ready.then(async () => (await import("./ending.js")).attachSummary(game));
