/** @import { Replay } from "../replays/network/types.js" */
/** @import { Note, Report } from "./types.js" */
import { element } from "../dom.js";
import { traceChances } from "./curve.js";
import { bestMove, worseMove } from "./marks.js";
import { nameMove, percent } from "./wording.js";

const SIGNS = { forced: "", best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
const NAMES = {
  forced: "The only move",
  best: "Best",
  good: "Good",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};
const IDLE = "Step to a move for its grade. The thick line is the win chance.";

/**
 * Puts a review on the chart, the move list and the board, until the signal is aborted.
 * @param {Replay} replay @param {Report} report @param {HTMLElement} comment @param {AbortSignal} signal
 */
export function showGrades(
  { recording, playback, renderer, chart, rows },
  report,
  comment,
  signal,
) {
  const { starts, moves } = recording;
  const notes = new Map(report.notes.map((note) => [note.cursor, note]));
  const curve = traceChances(report, (cursor) => starts[cursor], moves.length);
  /** @type {Element[]} */
  const added = [chart.addLine(curve, "chance")];
  for (const note of report.notes) {
    added.push(rows[note.cursor].appendChild(badge(note)));
    if (!note.isMistake) continue;
    const mark = badge(note);
    chart.addMark(mark, starts[note.cursor + 1], note.after, NAMES[note.grade]);
    added.push(mark);
  }

  /** @type {Note | null | undefined} */
  let shown;
  /** @param {Note | null} note */
  function show(note) {
    if (note === shown) return;
    shown = note;
    const hasBetter = note && note.played !== note.best;
    const played = hasBetter && note.grade !== "good" ? worseMove(note.played) : [];
    renderer.setMarks("review", hasBetter ? [...played, ...bestMove(note.best)] : []);
    comment.replaceChildren(...(note ? describe(note) : [IDLE]));
  }

  /** @param {Note} note */
  function describe({ cursor, grade, played, best, reason, before, after }) {
    const name = element("b", `grade ${grade}`, `${NAMES[grade]}. `);
    if (played === best) return [name, `It ${reason}. Win chance ${percent(before)}.`];
    const better = nameMove(best, recording.viewAt(starts[cursor]));
    const change = `Win chance ${percent(before)} → ${percent(after)}.`;
    return [name, `${change} The coach would ${better} — it ${reason}.`];
  }

  // As in the move list, the move in question is the one that the last event belonged to.
  const follow = () => show(notes.get(recording.cursorAt(playback.point - 1)) ?? null);
  const forget = playback.changed.on(follow);
  follow();
  signal.addEventListener("abort", () => {
    forget();
    show(null);
    comment.replaceChildren();
    for (const each of added) each.remove();
  });
}

/** @param {Note} note */
function badge({ grade }) {
  const sign = element("b", `grade ${grade}`, SIGNS[grade]);
  return Object.assign(sign, { role: "img", ariaLabel: NAMES[grade], title: NAMES[grade] });
}
