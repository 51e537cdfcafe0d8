// What a game between people adds to the play page.
import { game } from "../current-game.js";
import { attachChat } from "./chat.js";
import { attachClock } from "./clock.js";
import { attachPresence } from "./presence.js";

attachPresence(game);
if (game.store.state.turnSeconds) attachClock(game);
if (document.getElementById("chat")) attachChat(game);

// The first sync may have been answered before this script ran, and the chat's history comes once.
for (const message of game.socket.early) {
  if (["presence", "clock", "chat"].includes(message.type)) game.socket.received.emit(message);
}
