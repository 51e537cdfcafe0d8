/** @import { Cast, SentView } from "../../conquest/types.js" */
/** @import { Turn } from "./turn-playback.js" */
import { createStage } from "../../conquest/stage.js";
import { attachThinking } from "../../conquest/thinking.js";
import { citiesOf, unpack } from "../../conquest/tiles.js";
import { byColour } from "../../conquest/wording.js";
import { element, find, readJson, setText } from "../../dom.js";
import { FACTIONS, nameOf } from "../../factions.js";
import { attachGestures } from "../../gestures.js";
import { request } from "../../http.js";
import { Chart } from "../chart.js";
import { attachMoments } from "../moments.js";
import { attachMoveList } from "../move-list.js";
import { attachPractice } from "../practice.js";
import { Recording } from "../recording.js";
import { attachTransport } from "../transport.js";
import { TurnPlayback } from "./turn-playback.js";

const HEADROOM = 1.1;

/** @type {Cast & {people: number[], view: SentView, turns: Turn[]}} */
const data = byColour(readJson("replay-data"));
const { turns, people } = data;
const points = [...turns.keys()];
const roundStarts = points.filter((point) => turns[point][1] !== turns[point - 1]?.[1]);
// A replay is watched from outside, whoever played it.
const cast = { ...data, seat: null };
const { timeline, renderer } = createStage(find(".stage"), unpack(data.view), cast);
const { camera } = renderer;
const playback = new TurnPlayback(turns, timeline, location.pathname);

export const replay = { data, playback, timeline, renderer };

attachGestures(renderer.canvas, camera, { tap: () => false, hover() {} });
attachTransport(playback, { step: points, turn: roundStarts }, "player");
attachPractice(
  playback,
  points.filter((point) => people.includes(turns[point][2] ?? -1)),
  (point) => turns[point][0],
);
drawCities(new Chart(find("#chart"), playback, (point) => `Turn ${turns[point][1]}`));
listRounds();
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

/** A row for each turn number, which says who took cities in it. */
function listRounds() {
  const moves = roundStarts.map((start, index) => {
    const events = points.slice(start, roundStarts[index + 1] ?? -1);
    return { seat: 0, action: "", events };
  });
  const rounds = new Recording({ view: null, moves }, () => null);
  const describe = (/** @type {number} */ index) => describeRound(moves[index].events);
  for (const [index, row] of attachMoveList(find("#moves"), playback, describe, rounds).entries()) {
    row.setAttribute("href", `#${playback.recording.nameOf(rounds.starts[index + 1])}`);
  }
}

/** @param {number[]} within The points at which its players' turns start. */
function describeRound(within) {
  const gains = within.flatMap((point) => {
    const [[, , mover, before], [, , , after]] = [turns[point], turns[point + 1]];
    const seat = mover ?? 0;
    return after[seat] > before[seat] ? [{ seat, taken: after[seat] - before[seat] }] : [];
  });
  const deeds = gains.map(({ seat, taken }, place) => {
    const deed = place ? taken : `took ${taken} ${taken === 1 ? "city" : "cities"}`;
    return `${nameOf(seat, cast)} ${deed}`;
  });
  const words = element("span", "words", deeds.join(", ") || "–");
  return { className: gains.length ? "person" : "", parts: [words] };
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
