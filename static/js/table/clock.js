/** @import { AnyGame } from "../protocol.js" */
import { element, find, setText } from "../dom.js";
import { chime } from "../sound.js";

const LOW_SECONDS = 10;

/** @param {number} seconds */
export function formatTime(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours] = [Math.floor(whole / 86400), Math.floor(whole / 3600) % 24];
  const minutes = Math.floor(whole / 60) % 60;
  if (days) return hours ? `${days} d ${hours} h` : `${days} d`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${`${whole % 60}`.padStart(2, "0")}`;
}

/** Counts down from the server's last word, which it repeats every few seconds. @param {AnyGame} game */
export function attachClock({ socket, store }) {
  const [turn, reserve] = [element("b", ""), element("span", "")];
  const face = Object.assign(element("p", "clock", turn, reserve), { role: "timer", hidden: true });
  find(".heading").append(face);
  /** @type {{seat: number | null, left: number, reserves: number[]}} */
  let clock = { seat: null, left: 0, reserves: [] };
  let [heardAt, timer, wasLow] = [0, 0, false];

  function show() {
    clearTimeout(timer);
    face.hidden = clock.seat === null || !!store.state.result;
    if (clock.seat === null || face.hidden) return;
    // Only the difference is used, so a wrong date is harmless, and it runs on through a sleep.
    const left = clock.left - (Date.now() - heardAt) / 1000;
    const spare = clock.reserves[clock.seat];
    setText(turn, formatTime(left - spare));
    setText(reserve, spare ? `+${formatTime(Math.min(spare, left))}` : "");
    const isMine = clock.seat === store.state.seat;
    const isLow = isMine && left <= LOW_SECONDS;
    if (isLow && !wasLow) chime("lowTime");
    wasLow = isLow;
    face.classList.toggle("mine", isMine);
    face.classList.toggle("low", isLow);
    // An outage isn't charged, so the clock stands while the line is down.
    if (socket.status === "open") timer = setTimeout(show, 250);
  }

  socket.received.on((message) => {
    if (message.type === "clock") [clock, heardAt] = [message, Date.now()];
    show();
  });
}
