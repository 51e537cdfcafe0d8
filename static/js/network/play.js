import { Socket } from "../socket.js";
import { attachEnding } from "./ending.js";
import { createGame } from "./game.js";

/** What every feature is handed. An optional one can import it from its own script. */
export const game = createGame(new Socket());
attachEnding(game);
