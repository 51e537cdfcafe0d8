/** @import { Assisted } from "./types.js" */
import { find, setText } from "../dom.js";
import { bind } from "./buttons.js";

/** Within a turn, the offer is asked for only once the player has paused this long. */
const PAUSE_MS = 700;
/** Two messages a move must stay within what a socket may send. */
const FASTEST_MOVE_MS = 25;
const KEY = "s";
const HANDED_BACK = "The win is no longer sure, so the game is yours again.";

/** Plays out a won game: asks for a move, makes it, and repeats. @param {Assisted} game */
export function attachSweep({ store, timeline, asker, panel }) {
  const button = find("#sweep");
  let isOffered = false;
  let isRunning = false;
  let timer = 0;
  let askedAt = 0;

  function show() {
    button.hidden = !isOffered || !!store.state.result;
    button.ariaPressed = `${isRunning}`;
    setText(button, isRunning ? "Stop" : "Sweep");
  }

  function step() {
    if (!isRunning) return;
    const action = asker.answer("sweep");
    if (action === undefined) return askForMove();
    if (action !== null) return store.send(action);
    isOffered = false;
    stop();
    panel.say(HANDED_BACK);
  }

  function askForMove() {
    clearTimeout(timer);
    const wait = askedAt + FASTEST_MOVE_MS - performance.now();
    if (wait > 0) {
      timer = setTimeout(step, wait);
      return;
    }
    askedAt = performance.now();
    asker.ask("sweep");
  }

  function stop() {
    isRunning = false;
    asker.drop("sweep");
    show();
  }

  /** @param {number} delay */
  function lookForOffer(delay) {
    clearTimeout(timer);
    if (store.state.socket) timer = setTimeout(() => asker.ask("sweep-offer"), delay);
  }

  /** @param {Event} event */
  function interrupt(event) {
    if (!isRunning) return;
    if (event instanceof KeyboardEvent) {
      if (event.repeat || event.key.toLowerCase() === KEY) return;
      // A key that stops the sweep mustn't also end the turn, or press the button again.
      event.stopPropagation();
      if (event.key === "Enter" || event.key === " ") event.preventDefault();
    } else if (event.target === button) return;
    stop();
  }

  bind(button, KEY, () => {
    if (isRunning || button.hidden) return stop();
    isRunning = true;
    timeline.hurry();
    show();
    step();
  });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, interrupt, true);

  store.moved.on(({ own }) => {
    if (!isRunning) lookForOffer(own ? PAUSE_MS : 0);
    else timeline.hurry();
    if (store.state.result) stop();
    step();
  });
  store.refused.on(stop);
  asker.declined.on(({ assist }) => assist === "sweep" && stop());
  asker.answered.on((question) => {
    if (question === "sweep-offer" && !isRunning) isOffered = !!asker.answer(question);
    show();
    step();
  });
  lookForOffer(0);
}
