/** @import { Renderer } from "./renderer.js" */
/** @import { NetworkTimeline } from "./types.js" */
import { shortcut } from "../dom.js";
import { attachFollowing } from "./following.js";
import { attachMinimap } from "./minimap.js";

const STEP = 1.5;

/** Finding one's way round a big map, in a game or a replay. @param {Renderer} renderer @param {NetworkTimeline} timeline @param {number | null} seat */
export function attachNavigation(renderer, timeline, seat) {
  const { camera } = renderer;
  /** @type {[button: string, keys: string, act: () => void, description: string][]} */
  const zooms = [
    ["zoom-in", "+=", () => camera.glideBy(STEP), "Zoom in"],
    ["zoom-out", "-", () => camera.glideBy(1 / STEP), "Zoom out"],
    ["zoom-fit", "f", () => camera.fit(), "Fit the whole map"],
  ];
  for (const [button, keys, act, description] of zooms) {
    document.getElementById(button)?.addEventListener("click", act);
    for (const key of keys) shortcut(key, act, description);
  }
  attachMinimap(renderer, timeline);
  attachFollowing(renderer, timeline, seat);
}
