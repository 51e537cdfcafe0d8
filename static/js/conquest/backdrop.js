// A fresh world that drifts behind a page.
import { find, reducedMotion } from "../dom.js";
import { request } from "../http.js";
import { Timeline } from "../timeline.js";
import { reduce } from "./reducer.js";
import { Renderer } from "./renderer.js";
import { unpack } from "./tiles.js";

/** It moves a pixel at a time, which costs far less than a frame at every refresh. */
const PIXEL_MS = 50;

/** @type {HTMLCanvasElement} */
const canvas = find("#backdrop");
/** @type {{width: number, height: number, terrain: string, cities: number[]}} */
const world = await request(canvas.dataset.world ?? "");
const view = unpack({
  ...world,
  sight: [0, world.terrain.length],
  cities: Object.fromEntries(world.cities.map((tile) => [tile, { owner: null }])),
  ...{ units: {}, seat: null, round: 0, out: [], countdown: null, dispatch: [] },
});
const timeline = new Timeline(view, reduce, () => []);

export const renderer = new Renderer(canvas, timeline, { colours: [], kinds: [], zoom: 1.1 });

renderer.drawn.on(() => renderer.isSettled && canvas.classList.add("shown"));
setInterval(() => {
  if (!reducedMotion.matches && !document.hidden) renderer.camera.panBy(-1, 0);
}, PIXEL_MS);
