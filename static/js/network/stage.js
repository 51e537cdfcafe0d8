/** @import { View, Viewer } from "./types.js" */

import { attachBanner } from "../banner.js";
import { find, shortcut } from "../dom.js";
import { attachSpeed } from "../speed.js";
import { Timeline } from "../timeline.js";
import { pace } from "./pacing.js";
import { reduce } from "./reducer.js";
import { Renderer } from "./renderer.js";
import { attachStandings } from "./standings.js";
import { attachStyle } from "./styling.js";

const firstGesture = new Promise((resolve) => {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, resolve, { capture: true });
});

shortcut("?", async () => (await import("../key-list.js")).showKeys(), "List the keys");

/**
 * A board that plays events, with its standings and banner: all that live play, the demo and
 * replays have in common. The demo is silent, and its style stops at its edge.
 * @param {HTMLElement} root @param {View} view @param {Viewer} viewer
 */
export function createStage(root, view, viewer, { isDemo = false } = {}) {
  const timeline = new Timeline(view, reduce, (events, from) => pace(events, from, viewer.seat));
  const renderer = new Renderer(find("canvas", root), timeline);
  attachSpeed(timeline);
  attachStandings(find(".standings", root), timeline, viewer);
  attachBanner(root, timeline, viewer);
  attachStyle(root, renderer, viewer.seat, isDemo ? ".stage" : ":root");
  const listen = async () => {
    (await import("./sounds.js")).attachSounds(timeline, renderer, viewer.seat);
  };
  if (!isDemo) firstGesture.then(listen);
  /** Settles once the board is on screen, and can be navigated. */
  const shown = renderer.drawn.next().then(async () => {
    if (!isDemo)
      (await import("./navigation.js")).attachNavigation(renderer, timeline, viewer.seat);
  });
  return { timeline, renderer, shown };
}
