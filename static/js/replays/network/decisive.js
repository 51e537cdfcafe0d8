/** @import { Battle, Game } from "../../network/types.js" */
/** @import { NetworkData, NetworkRecording } from "./types.js" */
import { boxAround } from "../../boxes.js";
import { element, find, reducedMotion } from "../../dom.js";
import { request } from "../../http.js";
import { reduce } from "../../network/reducer.js";
import { Recording } from "../recording.js";
import { createScreen } from "./screen.js";

const MARGIN = 50;
const SLOW_MOTION = 0.6;
const FIRST_PAUSE_MS = 1200;
const CLIP_MS = 2200;

/** Shows the battles that decided the game on its end screen, each a link into the replay. @param {Game} game */
export async function showDecisiveBattles(game) {
  const replayUrl = game.store.state.links.replay;
  /** @type {NetworkData} */
  const data = await request(`${replayUrl}data/`);
  const recording = new Recording(data, reduce);
  const clips = data.highlights.decisive.map((index) => makeClip(game, recording, index));
  if (!clips.length) return;
  const links = clips.map((clip) => clip.link);
  const section = element("section", "", element("h2", "", "What decided it"), ...links);
  find("#ending").after(Object.assign(section, { id: "decisive" }));
  if (reducedMotion.matches) return;
  for (const [i, clip] of clips.entries()) setTimeout(clip.play, FIRST_PAUSE_MS + i * CLIP_MS);
}

/** @param {Game} game @param {NetworkRecording} recording @param {number} index */
function makeClip(game, recording, index) {
  const battle = /** @type {Battle} */ (recording.events[index]);
  const { source: from, target: node, volleys } = battle;
  const before = recording.viewAt(index);
  const { canvas, timeline, renderer } = createScreen(game, before, battle.seat);
  timeline.speed = SLOW_MOTION;
  renderer.camera.fit(boxAround([before.map.nodes[from], before.map.nodes[node]], MARGIN));
  renderer.setMarks("battle", [{ kind: "target", node, from }]);

  const link = Object.assign(element("a", "", canvas, `Round ${before.round}`), {
    href: `${game.store.state.links.replay}#${recording.nameOf(index + 1)}`,
    title: `${volleys[0][0]} against ${volleys[0][1]}: see it in the replay`,
  });
  function play() {
    timeline.reset(before);
    timeline.push([battle]);
  }
  timeline.changed.on(() => link.classList.toggle("playing", timeline.busy));
  link.addEventListener("pointerenter", play);
  link.addEventListener("focus", play);
  return { link, play };
}
