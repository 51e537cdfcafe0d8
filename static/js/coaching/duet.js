/** @import { GameEvent, NetworkTimeline, View } from "../network/types.js" */
/** @import { NetworkData } from "../replays/network/types.js" */
import { reduce } from "../network/reducer.js";
import { Playback } from "../replays/playback.js";
import { Recording } from "../replays/recording.js";
import { Timeline } from "../timeline.js";

const BEAT_MS = 260;
const LONGEST_ROUND_MS = 9000;

/** @typedef {{side: number, event: GameEvent, at: number}} Beat `at` is its place in its round, up to 1. */

/** @param {NetworkData} game @param {number} side @returns {Beat[][]} */
function splitIntoRounds({ moves, view }, side) {
  /** @type {GameEvent[][]} */
  const rounds = [[]];
  for (const event of moves.flatMap((move) => move.events)) {
    rounds[rounds.length - 1].push(event);
    if (event.type === "turn" && event.round >= view.round + rounds.length) rounds.push([]);
  }
  return rounds.map((round) =>
    round.map((event, i) => ({ side, event, at: (i + 1) / round.length })),
  );
}

/** One recording of several games, with a move for each round, which they play abreast. @param {NetworkData[]} games */
export function recordTogether(games) {
  const split = games.map(splitIntoRounds);
  const length = Math.max(...split.map((rounds) => rounds.length));
  const moves = Array.from({ length }, (_, round) => {
    const events = split.flatMap((rounds) => rounds[round] ?? []).sort((a, b) => a.at - b.at);
    return { seat: 0, action: "round", events };
  });
  return new Recording({ view: games.map((game) => game.view), moves }, reduceOne);
}

/** @param {View[]} views @param {Beat} beat */
const reduceOne = (views, { side, event }) =>
  views.map((view, each) => (each === side ? reduce(view, event) : view));

/** Plays a joint recording on each game's own timeline. @param {Recording<View[], Beat>} recording @param {NetworkTimeline[]} screens */
export function playTogether(recording, screens) {
  /** @param {Beat[]} beats */
  const pace = (beats) => beats.map(() => Math.min(BEAT_MS, LONGEST_ROUND_MS / beats.length));
  const timeline = new Timeline(recording.viewAt(0), reduceOne, pace);
  const playback = new Playback(recording, timeline, recording.starts);
  let followed = 0;
  timeline.played.on(({ event: { side, event } }) => {
    followed++;
    screens[side].hurry();
    screens[side].push([event]);
  });
  playback.changed.on(() => {
    if (playback.point === followed) return;
    followed = playback.point;
    for (const [side, screen] of screens.entries()) screen.reset(timeline.view[side]);
  });
  return { timeline, playback };
}
