/** @import { AnyGame } from "../protocol.js" */
import { element, find } from "../dom.js";
import { chime } from "../sound.js";

const LABELS = { here: "connected", away: "not connected", left: "no longer playing" };

/** Marks each person in the standings as connected, away or gone. @param {AnyGame} game */
export function attachPresence({ socket, store }) {
  const { state } = store;
  const rows = find(".standings ol").children;
  const lamps = state.people.map((seat) => {
    const lamp = Object.assign(element("span", "lamp"), { role: "img" });
    rows[seat].append(lamp);
    return { seat, lamp };
  });
  /** @type {number[]} */
  let connected = [];
  let wasMyTurn = !!state.options;

  function show() {
    for (const { seat, lamp } of lamps) {
      const attendance = connected.includes(seat) ? "here" : "away";
      const status = state.left.includes(seat) ? "left" : attendance;
      const label = LABELS[status];
      Object.assign(lamp, { className: `lamp ${status}`, ariaLabel: label, title: label });
    }
    find(".stage").classList.toggle("retired", state.left.includes(state.seat ?? -1));
  }

  socket.received.on((message) => {
    if (message.type !== "presence") return;
    connected = message.seats;
    show();
  });
  store.moved.on(({ moves }) => {
    for (const event of moves.flatMap((move) => move.events)) {
      if (event.type === "left" || event.type === "out") state.left.push(event.seat);
    }
    if (state.options && !wasMyTurn) chime("turn");
    wasMyTurn = !!state.options;
    show();
  });
  show();
}
