/** @import { Battle } from "../../network/types.js" */
/** @import { Replay } from "./types.js" */
import { element } from "../../dom.js";
import { emblem, nameOf, tint } from "../../factions.js";
import { nodeCounts } from "../../network/reducer.js";

const HEADROOM = 1.12;

/** Draws each faction's nodes on the timeline, with eliminations and big swings. @param {Replay} replay */
export function drawHistory({ data, recording, chart }) {
  const { winAt } = data.view.map;
  const counts = Array.from(recording.views(), nodeCounts);
  /** @param {number} point @param {number} seat */
  const heightOf = (point, seat) => counts[point][seat] / winAt / HEADROOM;

  const ends = [0, recording.end];
  chart.addLine(
    ends.map((point) => [point, 1 / HEADROOM]),
    "goal-line",
  );
  // The first seats go on top.
  for (const seat of [...counts[0].keys()].reverse()) {
    const last = counts.findIndex((count) => !count[seat]);
    const points = [...counts.keys()].slice(0, last < 0 ? undefined : last + 1);
    const line = chart.addLine(
      points.map((point) => [point, heightOf(point, seat)]),
      data.people.includes(seat) ? "person" : "",
    );
    line.style.setProperty("--faction", `var(--faction-${seat})`);
  }

  for (const index of data.highlights.swings) {
    const { seat, defender } = /** @type {Battle} */ (recording.events[index]);
    const title = `Big swing: ${nameOf(seat, data)} against ${nameOf(defender, data)}`;
    chart.addMark(tint(element("i", "swing"), seat), index + 1, heightOf(index + 1, seat), title);
  }
  for (const [index, event] of recording.events.entries()) {
    if (event.type !== "out") continue;
    const mark = element("span", "out", emblem(event.seat));
    chart.addMark(mark, index + 1, 0, `Out: ${nameOf(event.seat, data)}`);
  }
}
