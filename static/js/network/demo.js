/** @import { Move } from "../protocol.js" */
/** @import { GameEvent, GameMap, View } from "./types.js" */
import { attachCopying } from "../clipboard.js";
import { find, readJson, reducedMotion, setText } from "../dom.js";
import { Refusal, request } from "../http.js";
import { createStage } from "./stage.js";

const APPLAUSE_MS = 3200;
const TYPING_MS = 350;
const RETRY_MS = 5000;

/** @type {HTMLFormElement} */
const form = find("#new-game");
/** @type {HTMLInputElement} */
const number = find("[name=map]", form);
const [problem, pause] = [find("#problem"), find("#pause")];
/** @type {{view: View, moves: Move<GameEvent>[], title: string, playUrl: string}} */
let demo = readJson("demo");
/** The form's choices when the board on show was dealt. */
let dealtFor = "";
let timer = 0;
let dealing = new AbortController();

export const stage = createStage(
  find(".stage"),
  demo.view,
  { seat: null, names: [] },
  { isDemo: true },
);
const { timeline } = stage;

const choices = () => `${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`;

/** A code or a link carries its own settings, unlike a number. */
const isPasted = () => /[a-z]/i.test(number.value);

/** Sets the form's choices to a map's. @param {GameMap} map */
function adopt({ size, layout, factions, short }) {
  for (const [name, value] of Object.entries({ size, layout, factions, short: Number(short) })) {
    /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = `${value}`;
  }
}

function show() {
  const { map } = demo.view;
  if (isPasted()) adopt(map);
  dealtFor = choices();
  number.placeholder = `${map.number}`;
  setText(find("#code"), `${map.code}`);
  setText(find("#demo-title"), demo.title);
  setText(problem, "");
  timeline.reset(demo.view);
  timeline.push(demo.moves.flatMap((move) => move.events));
}

/** @param {number} delay */
function dealAfter(delay) {
  clearTimeout(timer);
  dealing.abort();
  dealing = new AbortController();
  const { signal } = dealing;
  timer = setTimeout(async () => {
    try {
      demo = await request(`${form.dataset.demo}?${choices()}`, { signal });
      show();
    } catch (error) {
      if (signal.aborted) return;
      setText(problem, error instanceof Refusal ? error.message : "Connection lost. Trying again…");
      if (!(error instanceof Refusal)) dealAfter(RETRY_MS);
    }
  }, delay);
}

/** @param {boolean} paused */
function setPaused(paused) {
  timeline.paused = paused;
  pause.textContent = paused ? "Watch" : "Pause";
  if (paused && !timeline.busy) clearTimeout(timer);
  else if (!timeline.busy) dealAfter(0);
}

timeline.played.on(({ event }) => event.type === "end" && dealAfter(APPLAUSE_MS));
pause.addEventListener("click", () => setPaused(!timeline.paused));
form.addEventListener("input", ({ target }) => {
  // Or the code would overrule the choice just made.
  if (target !== number && isPasted()) number.value = `${demo.view.map.number}`;
  dealAfter(target === number ? TYPING_MS : 0);
});
attachCopying(find("#copy-code"), find("#code"));
find("#shuffle").addEventListener("click", () => {
  number.value = "";
  dealAfter(0);
});
form.addEventListener("submit", (event) => {
  // Left blank, the form would draw a new map instead of the one on show.
  if (choices() !== dealtFor) return;
  event.preventDefault();
  location.assign(demo.playUrl);
});

show();
setPaused(reducedMotion.matches);
