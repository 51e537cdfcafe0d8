/** @import { Cast, SentView } from "../../conquest/types.js" */
/** @import { Turn } from "./turn-playback.js" */
import { createStage } from "../../conquest/stage.js";
import { attachThinking } from "../../conquest/thinking.js";
import { citiesOf, unpack } from "../../conquest/tiles.js";
import { byColour } from "../../conquest/wording.js";
import { element, find, readJson, setText } from "../../dom.js";
import { emblem, FACTIONS, nameOf } from "../../factions.js";
import { attachGestures } from "../../gestures.js";
import { request } from "../../http.js";
import { Chart } from "../chart.js";
import { attachMoments } from "../moments.js";
import { attachMoveList } from "../move-list.js";
import { attachPractice } from "../practice.js";
import { attachTransport } from "../transport.js";
import { TurnPlayback } from "./turn-playback.js";

const HEADROOM = 1.1;

/** @type {Cast & {people: number[], view: SentView, turns: Turn[]}} */
const data = byColour(readJson("replay-data"));
const { turns, people } = data;
const points = [...turns.keys()];
// A replay is watched from outside, whoever played it.
const cast = { ...data, seat: null };
const { timeline, renderer } = createStage(find(".stage"), unpack(data.view), cast);
const { camera } = renderer;
const playback = new TurnPlayback(turns, timeline, location.pathname);

export const replay = { data, playback, timeline, renderer };

attachGestures(renderer.canvas, camera, { tap: () => false, hover() {} });
attachTransport(
  playback,
  { step: points, turn: points.filter((i) => turns[i][1] !== turns[i - 1]?.[1]) },
  "player",
);
attachPractice(
  playback,
  points.filter((point) => people.includes(turns[point][2] ?? -1)),
  (point) => turns[point][0],
);
drawCities(new Chart(find("#chart"), playback, (point) => `Turn ${turns[point][1]}`));
const rows = attachMoveList(find("#moves"), playback, describeTurn);
for (const [index, row] of rows.entries()) {
  row.setAttribute("href", `#${turns[index + 1][0]}`);
  setText(find(".number", row), `${turns[index][1]}`);
}
attachViewers();
const rethink = attachThinking(renderer, cast, (seat) =>
  request(`${playback.addressOf(playback.point, seat)}thinking/`),
);
playback.arrived.on(() => {
  setText(find("#alert"), "");
  rethink();
});
playback.failed.on((reason) => setText(find("#alert"), reason));
attachMoments(playback);

/** @param {number} index */
function describeTurn(index) {
  const [[, , mover, before], [, , , after]] = [turns[index], turns[index + 1]];
  const seat = mover ?? 0;
  const taken = after[seat] - before[seat];
  const deed = taken > 0 ? ` took ${taken === 1 ? "a city" : `${taken} cities`}` : "";
  const words = element("span", "words", nameOf(seat, cast) + deed);
  return { className: people.includes(seat) ? "person" : "", parts: [emblem(seat), words] };
}

/** @param {Chart} chart */
function drawCities(chart) {
  const most = Math.max(...turns.map(([, , , cities]) => Math.max(...cities))) * HEADROOM;
  for (const seat of data.names.keys()) {
    const line = chart.addLine(
      turns.map(([, , , cities], point) => [point, cities[seat] / most]),
      people.includes(seat) ? "person" : "",
    );
    line.style.setProperty("--faction", `var(--faction-${seat})`);
  }
}

function attachViewers() {
  /** @type {HTMLSelectElement} */
  const choice = find("#viewer");
  for (const [seat, name] of data.names.entries()) {
    choice.add(new Option(name ? `${FACTIONS[seat]} (${name})` : FACTIONS[seat], `${seat}`));
  }
  choice.addEventListener("change", () => {
    playback.viewer = choice.value ? +choice.value : null;
    const [home] = citiesOf(timeline.view, playback.viewer);
    if (home !== undefined) camera.revealTile(home);
    choice.blur(); // The keys belong to the scrubber again.
    if (playback.playing) playback.play();
    else playback.pause();
  });
}
