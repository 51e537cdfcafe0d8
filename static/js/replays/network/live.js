// What replays add to the play page.
import { game } from "../../network/play.js";
import { attachRewatch } from "./rewatch.js";

attachRewatch(game);

let isShown = false;
function showEnding() {
  if (isShown || !game.store.state.result || game.timeline.busy) return;
  isShown = true;
  // The end screen is whole without them, and has its link to the replay.
  import("./decisive.js").then((module) => module.showDecisiveBattles(game)).catch(console.warn);
}
game.timeline.changed.on(showEnding);
showEnding();
