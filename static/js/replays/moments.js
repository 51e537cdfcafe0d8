/** @import { Scrubbable } from "./types.js" */
import { find, setText } from "../dom.js";

const SETTLES_MS = 250; // Browsers limit how often the address may change.
const COPIED_MS = 2000;

/** Keeps the moment in the address, and opens at the one it names. @param {Scrubbable} playback */
export function attachMoments(playback) {
  const { recording } = playback;
  const button = find("#copy-moment");
  const label = button.textContent ?? "";
  let timer = 0;

  function remember() {
    const hash = playback.point ? `#${recording.nameOf(playback.point)}` : "";
    history.replaceState(null, "", location.pathname + location.search + hash);
  }

  /** @param {number | null} otherwise */
  function follow(otherwise) {
    const point = recording.pointOf(location.hash.slice(1)) ?? otherwise;
    if (point !== null) playback.seek(point);
  }

  playback.changed.on(() => {
    clearTimeout(timer);
    if (!playback.playing) timer = setTimeout(remember, SETTLES_MS);
  });
  button.addEventListener("click", async () => {
    remember();
    try {
      await navigator.clipboard.writeText(location.href);
      setText(button, "Copied");
      setTimeout(() => setText(button, label), COPIED_MS);
    } catch {
      prompt("The link to this moment:", location.href); // Plain HTTP has no clipboard.
    }
  });
  addEventListener("hashchange", () => follow(null));
  follow(0);
}
