/** @import { Game, View } from "../../network/types.js" */
import { pace } from "../../network/pacing.js";
import { reduce } from "../../network/reducer.js";
import { Renderer } from "../../network/renderer.js";
import { Timeline } from "../../timeline.js";

/**
 * A second board on the play page, in its style. It has a timeline of its own, so that showing
 * the past disturbs nothing in the game.
 * @param {Game} game @param {View} view @param {number | null} seat Whose battles take their time.
 */
export function createScreen(game, view, seat) {
  const canvas = document.createElement("canvas");
  const timeline = new Timeline(view, reduce, (events, from) => pace(events, from, seat));
  const renderer = new Renderer(canvas, timeline);
  function followStyle() {
    const { style } = game.renderer;
    if (style && style !== renderer.style) renderer.setStyle(style);
  }
  game.renderer.drawn.on(followStyle);
  followStyle();
  return { canvas, timeline, renderer };
}
