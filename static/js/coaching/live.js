// The assists load after the board is drawn, so that they never delay the first move.
import { game } from "../network/play.js";

game.ready.then(async () => (await import("./assists.js")).attachAssists(game)).catch(console.warn);
