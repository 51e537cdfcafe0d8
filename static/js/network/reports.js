/** @import { Game } from "./types.js" */
import { element, find, setText } from "../dom.js";
import { counted, emblem, nameOf } from "./factions.js";

const REFUSAL_MS = 5000;
const CONNECTION = {
  idle: "",
  open: "",
  lost: "Connection lost. Reconnecting…",
  crowded: "You have too many pages of this site open. Close some, and this one carries on.",
  gone: "This game is no longer available.",
};

/** A line after each round on what the player lost, and to whom. @param {Game} game */
export function attachReports({ store, timeline }) {
  const log = find("#reports");
  /** @type {Map<number, number>} */
  const losses = new Map();

  /** @param {number} round */
  function report(round) {
    const takers = [...losses].sort((a, b) => b[1] - a[1]);
    const parts = takers.flatMap(([seat, count], i) => [
      i ? `${i === takers.length - 1 ? " and" : ","} ` : "You lost ",
      element(
        "span",
        "loss",
        `${i ? count : counted(count, "node")} to `,
        emblem(seat),
        nameOf(seat, store.state),
      ),
    ]);
    const line = element("p", "", element("b", "", `Round ${round} `));
    line.append(...(parts.length ? parts : ["You lost nothing"]), ".");
    log.prepend(line);
    losses.clear();
  }

  store.moved.on(() => document.getElementById("notice")?.remove());
  timeline.played.on(({ event, before }) => {
    const { seat } = store.state;
    if (event.type === "battle" && event.captured && event.defender === seat) {
      losses.set(event.seat, (losses.get(event.seat) ?? 0) + 1);
    }
    if (event.type === "turn" && event.seat === seat) report(Math.max(event.round - 1, 1));
    if (event.type === "end" && losses.size) report(before.round);
  });
}

/** Says when the connection is lost, and why a move was refused. @param {Game} game */
export function attachAlerts({ store, socket }) {
  const alert = find("#alert");
  const showConnection = () => setText(alert, CONNECTION[socket.status]);
  let timer = 0;
  socket.changed.on(showConnection);
  store.refused.on((reason) => {
    setText(alert, reason);
    clearTimeout(timer);
    timer = setTimeout(showConnection, REFUSAL_MS);
  });
}
