/** @import { AnyGame } from "./protocol.js" */
import { find, setText } from "./dom.js";

const REFUSAL_MS = 5000;
const CONNECTION = {
  idle: "",
  open: "",
  lost: "Connection lost. Reconnecting…",
  crowded: "You have too many pages of this site open. Close some, and this one carries on.",
  gone: "This game is no longer available.",
};

/** Says when the connection is lost, and why a move was refused. @param {AnyGame} game */
export function attachAlerts({ store, socket }) {
  const alert = find("#alert");
  const showConnection = () => setText(alert, CONNECTION[socket.status]);
  let timer = 0;
  socket.changed.on(showConnection);
  showConnection();
  store.refused.on((reason) => {
    setText(alert, reason);
    clearTimeout(timer);
    timer = setTimeout(showConnection, REFUSAL_MS);
  });
}
