// Looking into the computers' heads during a game, and keeping a game between them going.
/** @import { Game } from "./types.js" */
import { find, setText } from "../dom.js";
import { post } from "../http.js";
import { confirm } from "./confirm.js";
import { attachThinking } from "./thinking.js";

const BREATH_MS = 250;

/** @param {Game} game */
export function attachLiveThinking({ store, renderer }) {
  const { state } = store;
  let mayLook = !state.computers.includes(null);
  if (!mayLook && !state.assists.includes("thinking")) return;
  const refresh = attachThinking(renderer, state, async (seat) => {
    const detail = "It shows what the computer knows, so this game won’t count in your stats.";
    mayLook ||= await confirm("Read its mind?", detail, "Show it");
    if (mayLook) return post(`${state.url}seats/${seat}/thinking/`);
    /** @type {HTMLSelectElement} */ (find("#thinking")).value = "";
    return null;
  });
  store.moved.on(({ own }) => own || refresh());
}

/** Computers on their own take each turn only once the last has been watched. @param {Game} game */
export function attachExhibition({ socket, store: { state }, timeline }) {
  const button = find("#pause");
  if (state.computers.includes(null)) return;
  let [isPaused, askedAt, timer] = [false, -1, 0];

  function playOn() {
    const isWaiting = isPaused || document.hidden || timeline.busy || state.result;
    if (isWaiting || askedAt === state.cursor) return;
    if (socket.request({ type: "play-on", after: state.cursor })) askedAt = state.cursor;
  }

  function update() {
    clearTimeout(timer);
    timer = setTimeout(playOn, BREATH_MS / timeline.speed);
  }

  button.hidden = false;
  button.addEventListener("click", () => {
    isPaused = !isPaused;
    setText(button, isPaused ? "Play on" : "Pause");
    update();
  });
  // A request may be lost, so it is made again whenever the line has been quiet.
  socket.doubted.on(() => {
    askedAt = -1;
    update();
  });
  timeline.changed.on(update);
  document.addEventListener("visibilitychange", update);
}
