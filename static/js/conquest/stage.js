/** @import { Cast, GameEvent, View } from "./types.js" */
import { attachBanner } from "../banner.js";
import { find, shortcut } from "../dom.js";
import { bindPreferences, getPreference, setPreference } from "../preferences.js";
import { attachSpeed } from "../speed.js";
import { Timeline } from "../timeline.js";
import { coloursFor } from "./art/palette.js";
import { drawRulers } from "./art/rulers.js";
import { attachMinimap } from "./minimap.js";
import { pace } from "./pacing.js";
import { reduce } from "./reducer.js";
import { Renderer } from "./renderer.js";
import { attachSounds } from "./sounds.js";
import { attachStandings } from "./standings.js";
import { citiesOf } from "./tiles.js";

const ZOOM_STEP = 1.4;
/** A shorter event is over before the camera could get there. */
const WORTH_FOLLOWING_MS = 90;
const LEFT_ALONE_MS = 2500;

/** The fonts must be there before any counter is baked. */
await Promise.allSettled(["Stencil", "Typed"].map((font) => document.fonts.load(`1em ${font}`)));

/** A map that plays events: all that live play and replays have in common. @param {HTMLElement} root @param {View} view @param {Cast} cast */
export function createStage(root, view, cast) {
  const timeline = new Timeline(view, reduce, (events) => pace(events, cast.seat));
  const colours = coloursFor(cast.seat);
  const zoom = cast.seat === null ? 1 : innerWidth < 600 ? 1.25 : 1.5;
  const renderer = new Renderer(find("#map", root), timeline, { colours, kinds: cast.kinds, zoom });
  const { camera } = renderer;
  for (const [seat, colour] of colours.entries()) {
    document.body.style.setProperty(`--faction-${seat}`, colour);
  }
  camera.centreOn(camera.pointOf(citiesOf(view, cast.seat ?? 0)[0] ?? 0));
  camera.steeredAt = -Infinity;
  renderer.drawn.on((ctx) => drawRulers(ctx, camera));
  attachMinimap(find("#minimap", root), renderer, timeline);
  attachStandings(find(".standings", root), timeline, cast);
  attachBanner(root, timeline, cast, "Turn");
  attachSpeed(timeline);
  attachSounds(timeline, cast);
  attachNavigation(renderer);
  attachMenu();

  timeline.changed.on(() => {
    const [step] = timeline.queue;
    const isLeftAlone = performance.now() - camera.steeredAt > LEFT_ALONE_MS;
    if (!step || step.ms < WORTH_FOLLOWING_MS || !isLeftAlone || !getPreference("follow")) return;
    const tile = placeOf(step.event, cast.seat);
    if (tile !== null) camera.revealTile(tile);
  });
  return { timeline, renderer };
}

/** Where something worth watching happens. @param {GameEvent} event @param {number | null} seat */
function placeOf(event, seat) {
  if (event.type === "battle") return event.defender.tile;
  if (event.type === "capture" || event.type === "crash") return event.tile;
  const isEnemy = event.type === "step" && seat !== null && event.owner !== seat;
  return isEnemy ? (event.target ?? event.source) : null;
}

/** @param {Renderer} renderer */
function attachNavigation({ camera, canvas }) {
  /** @type {[button: string, keys: string, factor: number, description: string][]} */
  const zooms = [
    ["#zoom-in", "+=", ZOOM_STEP, "Zoom in"],
    ["#zoom-out", "-", 1 / ZOOM_STEP, "Zoom out"],
  ];
  for (const [button, keys, factor, description] of zooms) {
    find(button).addEventListener("click", () => camera.glideBy(factor));
    for (const key of keys) shortcut(key, () => camera.glideBy(factor), description);
  }
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || event.metaKey) return; // A pinch, which the gestures take.
    event.preventDefault();
    const { deltaX, deltaY, deltaMode } = event;
    const pixels = deltaMode ? 32 : 1;
    camera.panBy(-deltaX * pixels, -deltaY * pixels);
  });
}

function attachMenu() {
  const menu = find("#menu");
  const showKeys = async () => (await import("../key-list.js")).showKeys();
  bindPreferences(menu);
  shortcut("m", () => setPreference("muted", !getPreference("muted")), "Mute");
  shortcut("?", showKeys, "List the keys");
  find("#show-keys").addEventListener("click", showKeys);
  menu.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("button:not(#speed)")) menu.hidePopover();
  });
}
