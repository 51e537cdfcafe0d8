// The duplicate page: a person's game and the coach's, side by side on one timeline.
/** @import { NetworkData } from "../replays/network/types.js" */
/** @import { Comparison, Report } from "./types.js" */

import { attachBanner } from "../banner.js";
import { element, find, readJson } from "../dom.js";
import { counted } from "../factions.js";
import { createStage } from "../network/stage.js";
import { attachStandings } from "../network/standings.js";
import { watchPreference } from "../preferences.js";
import { Chart } from "../replays/chart.js";
import { createScreen } from "../replays/network/screen.js";
import { Recording } from "../replays/recording.js";
import { attachTransport } from "../replays/transport.js";
import { traceChances } from "./curve.js";
import { playTogether, recordTogether } from "./duet.js";
import { awaitWork } from "./progress.js";
import { describeAccuracy, describeLuck, describeSkill } from "./wording.js";

const SEAT = 0;

/** @type {NetworkData} */
const person = readJson("replay-data");
const sides = [find("#person"), find("#coach")];
const usualLine = find("#usual");
const stage = createStage(find(".stage"), person.view, { seat: null, names: person.names });
const coachScreen = createScreen(/** @type {any} */ (stage), person.view, null);
const coachViewer = { seat: null, names: ["Coach"] };
Object.assign(coachScreen.canvas, { role: "img", ariaLabel: "The coach’s board" });
find("canvas", sides[1]).replaceWith(coachScreen.canvas);
const coachStandings = find(".standings", sides[1]);
coachStandings.ariaLabel = "The coach’s standings";
attachStandings(coachStandings, coachScreen.timeline, coachViewer);
attachBanner(sides[1], coachScreen.timeline, coachViewer);

/** @param {NetworkData} game @param {Report} report */
function sumUp({ result: { winner, ranks, rounds } }, report) {
  const isWon = winner === SEAT && ranks[SEAT] === 1;
  const verdict = element("b", "", `${isWon ? "Won" : "Lost"} in ${counted(rounds, "round")}. `);
  return [verdict, describeLuck(report, false, " of win chance")];
}

/** @param {Comparison["usual"]} usual */
function describeUsual({ games, wins, rounds }) {
  const length = rounds === null ? "" : `, usually in ${counted(rounds, "round")}`;
  return `With other dice, the coach won this map ${wins} times in ${games}${length}.`;
}

/** @param {Comparison} comparison */
function show({ coach, reports, usual }) {
  const games = [person, coach];
  const recording = recordTogether(games);
  const screens = [stage.timeline, coachScreen.timeline];
  const { timeline, playback } = playTogether(recording, screens);
  watchPreference("speed", (speed) => {
    timeline.speed = coachScreen.timeline.speed = speed;
  });
  /** @param {(beat: typeof recording.events[0]) => boolean} isWanted */
  const pointsAfter = (isWanted) =>
    recording.events.flatMap((beat, i) => (isWanted(beat) ? [i + 1] : []));

  /** @param {number} point */
  const describe = (point) =>
    `Round ${Math.min(recording.cursorAt(point) + 1, recording.moves.length)}`;
  const chart = new Chart(find("#chart"), playback, describe);
  for (const [side, game] of games.entries()) {
    const points = [0, ...pointsAfter((beat) => beat.side === side)];
    const { starts } = new Recording(game, (view) => view);
    const curve = traceChances(
      reports[side],
      (cursor) => points[starts[cursor]],
      game.moves.length,
    );
    chart.addLine(curve, `chance ${sides[side].id}`);
    find(".verdict", sides[side]).replaceChildren(...sumUp(game, reports[side]));
  }
  find(".verdict", sides[0]).append(
    ` ${describeSkill(reports[0])} ${describeAccuracy(reports[0])}.`,
  );
  usualLine.replaceChildren(describeUsual(usual));
  find("#transport").inert = false;
  const step = pointsAfter((beat) => beat.event.type === "battle");
  attachTransport(playback, { step, turn: recording.starts });
  playback.seek(0);
  return { playback, screens };
}

find("#transport").inert = true;
const labels = { start: "Let the coach play this map", running: "The coach is playing" };
export const duplicate = awaitWork(usualLine, `${usualLine.dataset.url}`, labels).then(show);
