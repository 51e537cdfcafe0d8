/** @import { Style } from "./style.js" */
/** @import { View, Viewer } from "./types.js" */
import { find } from "../dom.js";
import { getPreference, watchPreference } from "../preferences.js";
import { attachSpeed } from "../speed.js";
import { Timeline } from "../timeline.js";
import { attachBanner } from "./banner.js";
import { pace } from "./pacing.js";
import { reduce } from "./reducer.js";
import { Renderer } from "./renderer.js";
import { attachStandings } from "./standings.js";

/**
 * A board that plays events, with its standings and banner: all that live play, the demo and
 * replays have in common.
 * @param {HTMLElement} root @param {View} view @param {Viewer} viewer
 */
export function createStage(root, view, viewer) {
  const timeline = new Timeline(view, reduce, (events, from) => pace(events, from, viewer.seat));
  const renderer = new Renderer(find("canvas", root), timeline);
  attachSpeed(timeline);
  attachStandings(find(".standings", root), timeline, viewer);
  attachBanner(root, timeline, viewer);
  watchPreference("style", async (name) => {
    const style = await loadStyle(name).catch(() => renderer.style ?? loadStyle("neon"));
    if (name !== getPreference("style")) return; // A later choice overtook this one.
    root.style.cssText = "";
    for (const [property, value] of Object.entries(style.hud))
      root.style.setProperty(property, value);
    for (const [seat, colour] of style.palette.entries())
      root.style.setProperty(`--faction-${seat}`, colour);
    renderer.setStyle(style);
  });
  return { timeline, renderer };
}

/** @param {string} name */
async function loadStyle(name) {
  /** @type {Style} */
  const style = (await import(`./styles/${encodeURIComponent(name)}.js`)).default;
  await style.prepare?.().catch(console.warn); // A missing font must not hide the board.
  return style;
}
