// The assists load after the board is drawn, so that they never delay the first move.
import { game } from "../network/play.js";

const forget = game.renderer.drawn.on(() => {
  forget();
  import("./assists.js").then((module) => module.attachAssists(game)).catch(console.warn);
});
game.renderer.setMarks("assists", []); // Asks for a frame, in case the first has been drawn.
