import { find } from "./dom.js";
import { getPreference, setPreference, watchPreference } from "./preferences.js";

const SPEEDS = [0.5, 1, 2, 4];

/** Ties a timeline and the page's speed button to the preference. @param {{speed: number}} timeline */
export function attachSpeed(timeline) {
  const button = find("#speed");
  button.addEventListener("click", () => {
    setPreference("speed", SPEEDS.find((speed) => speed > getPreference("speed")) ?? SPEEDS[0]);
  });
  watchPreference("speed", (speed) => {
    timeline.speed = speed;
    find("b", button).textContent = `${speed}×`;
  });
}
