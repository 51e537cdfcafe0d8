/** @import { Game, GameEvent, View } from "../../network/types.js" */
/** @import { Move } from "../../protocol.js" */
import { element, find, setText, shortcut } from "../../dom.js";
import { request } from "../../http.js";
import { createScreen } from "./screen.js";

/** Plays the others' last round again, over the board. @param {Game} game */
export function attachRewatch(game) {
  const { store } = game;
  const button = Object.assign(element("button", "", "Rewatch"), {
    id: "rewatch",
    title: "Watch the last round again (R)",
  });
  find("#menu-buttons").prepend(button);
  /** @type {ReturnType<typeof createScreen> | undefined} */
  let screen;
  /** The showing that is loading or under way. @type {AbortController | null} */
  let showing = null;

  function stop() {
    showing?.abort();
    showing = null;
    screen?.canvas.remove();
    screen?.timeline.skip();
    setText(button, "Rewatch");
  }

  /** @param {View} view */
  function makeScreen(view) {
    const made = createScreen(game, view, store.state.seat);
    const { canvas, timeline } = made;
    canvas.className = "rewatching";
    canvas.addEventListener("click", stop);
    timeline.ticked.on(() => {
      if (canvas.isConnected && !timeline.busy && !timeline.fading.length) stop();
    });
    return made;
  }

  async function toggle() {
    if (showing || button.hidden) return stop();
    showing = new AbortController();
    const { signal } = showing;
    setText(button, "Stop");
    try {
      /** @type {{view: View, moves: Move<GameEvent>[]}} */
      const { view, moves } = await request(`${store.state.links.replay}last-round/`, { signal });
      screen ??= makeScreen(view);
      screen.timeline.speed = game.timeline.speed;
      screen.timeline.reset(view);
      screen.timeline.push(moves.flatMap((move) => move.events));
      find(".board").append(screen.canvas);
    } catch {
      if (signal.aborted) return;
      stop();
      setText(button, "Try again");
    }
  }

  function update() {
    const { seat, result, view } = store.state;
    const haveOthersMoved = view.round > 1 || (view.seat ?? 0) > 0;
    button.hidden = seat === null || !!result || !haveOthersMoved;
  }

  button.addEventListener("click", toggle);
  shortcut("r", toggle, "Watch the last round again");
  shortcut("Escape", stop, "Cancel");
  store.moved.on(() => {
    stop();
    update();
  });
  update();
}
