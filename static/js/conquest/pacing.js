/** @import { GameEvent } from "./types.js" */

const [OWN_STEP_MS, STEP_MS, SHOT_MS, AIM_MS, NEWS_MS] = [100, 170, 190, 200, 260];
/** However much happened at once, it is shown within this. */
const LONGEST_MS = 6000;
const LONGEST_MARCH_MS = 2000;

/** What the viewer can't see has no event, so it takes no time. @param {GameEvent[]} events @param {number | null} viewer */
export function pace(events, viewer) {
  // Everyone's steps, or one's own standing orders, are too many to watch one by one.
  /** @param {GameEvent} event */
  const isRoutine = (event) => event.type === "step" && (viewer === null || event.owner === viewer);
  const routineMs = Math.min(OWN_STEP_MS, LONGEST_MARCH_MS / events.filter(isRoutine).length);
  const lengths = events.map((event) => {
    if (event.type === "step") return isRoutine(event) ? routineMs : STEP_MS;
    if (event.type === "battle") return AIM_MS + SHOT_MS * event.hits.length;
    return event.type === "capture" || event.type === "crash" ? NEWS_MS : 0;
  });
  const haste = Math.min(LONGEST_MS / lengths.reduce((sum, ms) => sum + ms, 1), 1);
  return lengths.map((ms) => ms * haste);
}

/** Which of a battle's shots is in the air, and how far along. @param {string} hits @param {number} progress */
export function shotAt(hits, progress) {
  const shots = progress * hits.length;
  return { index: Math.floor(shots), flight: shots % 1 };
}
