import { game } from "../current-game.js";
import { find } from "../dom.js";
import { attachShare } from "./share.js";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 5000;

/** A game is counted a moment after it ends, so ask until it has been. @param {string} url */
async function fetchResult(url) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.5, LONGEST_WAIT_MS)) {
    const response = await fetch(url).catch(() => null);
    if (response?.status === 200) return response.text();
    if (response?.status === 404) return "";
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Adds the stars, the new rating or the daily's result to the end screen. */
async function showResult() {
  const { ladderResult } = /** @type {{ladderResult?: string}} */ (game.store.state);
  const panel = Object.assign(document.createElement("div"), { id: "ladder-result" });
  panel.innerHTML = await fetchResult(ladderResult ?? "");
  attachShare(panel);
  find("#summary").after(panel);
}

if (game.store.state.result) showResult();
else {
  const stop = game.store.moved.on(() => {
    if (!game.store.state.result) return;
    stop();
    showResult();
  });
}
