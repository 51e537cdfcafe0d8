/** @import { Point } from "../boxes.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { NetworkTimeline } from "./types.js" */
import { reducedMotion } from "../dom.js";
import { getPreference } from "../preferences.js";

const REST_MS = 600; // Between moves of the camera, however fast the battles come.
const YIELD_MS = 4000;

/**
 * Keeps the others' battles in sight, and comes back for the viewer's turn. It gives way to a hand:
 * a player's for the rest of the round, and a spectator's for a few seconds.
 * @param {Renderer} renderer @param {NetworkTimeline} timeline @param {number | null} seat
 */
export function attachFollowing({ camera, board }, timeline, seat) {
  /** Where the player was looking as their turn ended. @type {Point | null} */
  let home = null;
  /** When the player's last order was answered. */
  let orderedAt = 0;
  let queued = 0;
  let movedAt = -Infinity;

  function mayMove() {
    const since = seat === null ? performance.now() - YIELD_MS : orderedAt;
    const isWanted = getPreference("follow") && !reducedMotion.matches;
    return isWanted && !camera.fitted && !camera.isHeld && camera.steeredAt < since;
  }

  timeline.changed.on(() => {
    if (timeline.view.seat === seat && timeline.queue.length > queued)
      orderedAt = performance.now();
    queued = timeline.queue.length;
    const event = timeline.queue[0]?.event;
    // A board that moved during one's own attacks would slide under the next tap.
    if (event?.type !== "battle" || event.seat === seat || timeline.paused) return;
    const points = [board.nodes[event.source], board.nodes[event.target]];
    if (!mayMove() || performance.now() - movedAt < REST_MS || camera.shows(points)) return;
    home ??= camera.toMap(camera.middle);
    movedAt = performance.now();
    camera.glideTo(points[1]);
  });

  timeline.played.on(({ event }) => {
    if (event.type !== "turn" || event.seat !== seat) return;
    if (home && mayMove()) camera.glideTo(home);
    home = null;
  });
}
