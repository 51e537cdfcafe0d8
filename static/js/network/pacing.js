/** @import { Toss } from "./style.js" */
/** @import { Battle, GameEvent, View } from "./types.js" */

const LONGEST_BATTLE_MS = 1000;
const CLASSIC = { nodes: 30, roundMs: 2050 };
const PAUSES_MS = { reinforce: 70, turn: 130, out: 250, left: 250, end: 350 };
const LANDS_AT = 0.55; // The part of a toss that its shots spend in flight.

/** A toss each, and one more for moving in. @param {Battle} battle */
const beats = (battle) => battle.volleys.length - (battle.captured ? 0 : 1);

/**
 * Each event's milliseconds. The viewer's battles get time to be felt; the others' share a
 * budget for each round, which grows with the map.
 * @param {GameEvent[]} events @param {View} view @param {number | null} seat
 */
export function pace(events, view, seat) {
  const budget = CLASSIC.roundMs * Math.sqrt(view.owners.length / CLASSIC.nodes);
  const totals = [0];
  const steps = events.map((event) => {
    const own = event.type === "battle" && event.seat === seat;
    const ms =
      event.type === "battle"
        ? Math.min(beats(event) * (own ? 140 : 70), LONGEST_BATTLE_MS)
        : PAUSES_MS[event.type];
    const round = totals.length - 1;
    if (!own) totals[round] += ms;
    if (event.type === "turn" && event.seat === seat) totals.push(0);
    // With nobody to wait for, the budget is for each numbered round.
    if (event.type === "turn" && event.round > view.round + round && seat === null) totals.push(0);
    return { ms, own, round };
  });
  return steps.map(({ ms, own, round }) => (own ? ms : ms * Math.min(budget / totals[round], 1)));
}

/** @param {Battle} battle @param {number} progress @returns {Toss} */
export function tossAt(battle, progress) {
  const { volleys, source, target, seat, defender } = battle;
  const index = Math.floor(progress * beats(battle));
  const phase = progress * beats(battle) - index;
  const [before, after] = [volleys[index], volleys[index + 1]];
  if (!after) return { index, flight: 1, impact: 0, shots: [], advance: phase, armies: before };
  const shots = [{ from: source, to: target, seat, hit: after[1] < before[1] }];
  // The first two entries after the start are the free shots.
  if (index > 1)
    shots.push({ from: target, to: source, seat: defender, hit: after[0] < before[0] });
  const impact = Math.max(phase - LANDS_AT, 0) / (1 - LANDS_AT);
  const flight = Math.min(phase / LANDS_AT, 1);
  return { index, flight, impact, shots, advance: 0, armies: impact ? after : before };
}
