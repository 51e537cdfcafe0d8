// What a game between people adds to the play page.
import { game } from "../current-game.js";
import { attachChat } from "./chat.js";
import { attachClock } from "./clock.js";
import { attachPresence } from "./presence.js";

attachPresence(game);
if (game.store.state.turnSeconds) attachClock(game);
if (document.getElementById("chat")) attachChat(game);
