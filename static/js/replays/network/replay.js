/** @import { Replay } from "./types.js" */
import { find, readJson } from "../../dom.js";
import { Chart } from "../chart.js";
import { attachMoments } from "../moments.js";
import { attachMoveList } from "../move-list.js";
import { attachPractice } from "../practice.js";
import { attachTransport } from "../transport.js";
import { drawHistory } from "./history.js";
import { createViewing, listOwnMoves, listStops } from "./viewing.js";
import { describeMove } from "./wording.js";

const viewing = createViewing(find(".stage"), readJson("replay-data"));
const { data, recording, playback, timeline, renderer } = viewing;

/** @param {number} point */
const describePoint = (point) =>
  `Round ${timeline.view.round}, after move ${recording.cursorAt(point)} of ${data.moves.length}`;

/** What every feature is handed. An optional one can import it from its own script. @type {Replay} */
export const replay = {
  ...viewing,
  chart: new Chart(find("#chart"), playback, describePoint),
  rows: attachMoveList(find("#moves"), playback, (index) => describeMove(data, index)),
};

drawHistory(replay);
attachTransport(playback, listStops(recording));
attachPractice(playback, listOwnMoves(data));

// A still board shows where its last battle was, since a seek plays no animation.
playback.changed.on(() => {
  const last = playback.playing || timeline.busy ? null : recording.events[playback.point - 1];
  const isBattle = last?.type === "battle";
  renderer.setMarks(
    "last",
    isBattle ? [{ kind: "target", node: last.target, from: last.source }] : [],
  );
});
attachMoments(playback);
