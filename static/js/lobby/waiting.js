// The count of what waits on the player, in the header and the tab's title.
import { find, setText } from "../dom.js";
import { Signal } from "../signal.js";
import { Socket } from "../socket.js";

/** @typedef {{url: string, rematchOf: string | null}} Item */

/** @type {{items: Item[], changed: Signal}} */
export const waiting = { items: [], changed: new Signal() };

const socket = new Socket();
const badge = find("#waiting");

socket.doubted.on(() => socket.send({ type: "sync" }));
socket.received.on(({ type, items }) => {
  if (type !== "waiting") return;
  waiting.items = items;
  setText(find("b", badge), String(items.length));
  badge.hidden = !items.length;
  const title = document.title.replace(/^\(\d+\) /, "");
  document.title = items.length ? `(${items.length}) ${title}` : title;
  waiting.changed.emit();
});
socket.connect("/sockets/waiting/");
