// What an event looks like while it plays, and as it fades.
/** @import { Point } from "../../boxes.js" */
/** @import { Context } from "../../pens.js" */
/** @import { Battle, ConquestTimeline, Fighter, GameEvent, Step, Unit } from "../types.js" */
/** @import { Pieces } from "./pieces.js" */
import { reducedMotion } from "../../dom.js";
import {
  arc,
  burst,
  cased,
  easeOut,
  fill,
  lingering,
  noise,
  outlined,
  polar,
  polygon,
  stroke,
  TAU,
  times,
} from "../../pens.js";
import { shotAt } from "../pacing.js";
import { TILE } from "../torus.js";
import { slip } from "./notes.js";
import { INK, PAPER } from "./palette.js";

/** Whether the event in play draws a unit itself. @param {ConquestTimeline} timeline @returns {(key: string, unit: Unit) => boolean} */
export function listHidden({ queue }) {
  const event = queue[0]?.event;
  if (event?.type === "step") return (key) => key === `${event.unit}`;
  if (event?.type !== "battle") return () => false;
  return (_, { tile }) => tile === event.attacker.tile || tile === event.defender.tile;
}

/** @param {Context} ctx @param {Pieces} pieces @param {ConquestTimeline} timeline */
export function drawEffects(ctx, pieces, { queue: [playing], fading, view }) {
  ctx.globalAlpha = 1;
  if (playing?.event.type === "step") {
    drawStep(ctx, pieces, playing.event, playing.progress, view.units[`${playing.event.unit}`]);
  }
  if (playing?.event.type === "battle") drawBattle(ctx, pieces, playing.event, playing.progress);
  if (playing?.event.type === "crash")
    explode(ctx, pieces.centreOf(playing.event.tile), playing.progress / 2, 22);
  for (const { event, progress } of fading) drawAftermath(ctx, pieces, event, progress);
}

/** A point between two neighbouring tiles. @param {Pieces} pieces @param {number} from @param {number} to @param {number} share @returns {Point} */
function between(pieces, from, to, share) {
  const [[x, y], [dx, dy]] = [pieces.centreOf(from), pieces.torus.gap(from, to)];
  return [x + dx * TILE * share, y + dy * TILE * share];
}

/** @param {Context} ctx @param {Pieces} pieces @param {Step} step @param {number} progress @param {Unit | undefined} unit */
function drawStep(ctx, pieces, { kind, owner, source, target }, progress, unit) {
  const from = source ?? target ?? 0;
  // It comes out of the fog, or goes into it.
  ctx.globalAlpha = source === null ? progress : target === null ? 1 - progress : 1;
  const at = between(pieces, from, target ?? from, reducedMotion.matches ? 1 : progress);
  pieces.drawUnit(ctx, at, unit ?? { kind, owner, health: Infinity });
}

/** @param {Context} ctx @param {Pieces} pieces @param {Battle} battle @param {number} progress */
function drawBattle(ctx, pieces, { attacker, defender, hits }, progress) {
  const { index, flight } = shotAt(hits, progress);
  const landed = hits.slice(0, index + (flight > 0.4 ? 1 : 0));
  const isStill = reducedMotion.matches;
  /** @param {number} share */
  const along = (share) => between(pieces, attacker.tile, defender.tile, share);
  /** @param {Fighter} fighter @param {string} letter @param {Point} at */
  function drawSide({ kind, owner, health }, letter, at) {
    const left = health - landed.split(letter).length + 1;
    if (kind !== "militia" && owner !== null)
      pieces.drawUnit(ctx, at, { kind, owner, health: left });
  }
  drawSide(defender, "d", along(1));
  drawSide(attacker, "a", along(isStill ? 0 : 0.18 * easeOut(Math.min(progress * 5, 1))));
  if (isStill) return;
  const [from, to] = hits[index] === "d" ? [0.3, 1] : [0.8, 0.15];
  if (flight > 0.4) return explode(ctx, along(to), (flight - 0.4) / 0.6, 11, index);
  const head = from + ((to - from) * flight) / 0.4;
  cased(ctx, new Path2D(`M${along(head - (to - from) / 4)}L${along(head)}`), "#fff3b0", 1.6, INK);
}

/** @param {Context} ctx @param {Pieces} pieces @param {GameEvent} event @param {number} progress */
function drawAftermath(ctx, pieces, event, progress) {
  if (event.type === "battle") {
    for (const { tile, left } of [event.attacker, event.defender]) {
      if (!left) explode(ctx, pieces.centreOf(tile), progress, 24, tile);
    }
  }
  if (event.type === "crash") explode(ctx, pieces.centreOf(event.tile), (1 + progress) / 2, 22);
  if (event.type !== "capture" && event.type !== "halt") return;
  const [x, y] = pieces.centreOf(event.tile);
  if (event.type === "capture" && !reducedMotion.matches) {
    const ring = arc([x, y], 20 + 40 * easeOut(progress));
    stroke(ctx, ring, pieces.colours[event.owner], 4, 1 - progress);
  }
  slip(ctx, event.type === "halt" ? "HALTED" : "TAKEN", [x, y - 26], {
    size: 12,
    alpha: lingering(progress),
  });
}

/** Smoke, a fireball and flying splinters. @param {Context} ctx @param {Point} at @param {number} progress @param {number} size */
function explode(ctx, at, progress, size, seed = 1) {
  if (reducedMotion.matches) return;
  const growth = easeOut(progress);
  for (let i = 0; i < 7; i++) {
    const [x, y] = polar(i * 0.9 + seed, size * 0.7 * growth * (0.5 + noise(seed + i)), at);
    const puff = arc([x, y - size * 0.4 * progress], size * (0.2 + 0.3 * growth));
    fill(ctx, puff, i % 2 ? "#3a382c" : "#5c5947", 0.75 * (1 - progress));
  }
  const flame = Math.sin(Math.PI * Math.min(progress * 1.5, 1) ** 0.6);
  for (const [share, colour] of /** @type {const} */ ([
    [1, "#e8491d"],
    [0.68, "#ffc53d"],
    [0.36, "#fffbe8"],
  ])) {
    const points = times(18, (i) => {
      const radius = i % 2 ? 0.55 : 0.8 + 0.4 * noise(seed + i);
      return polar((i * TAU) / 18, size * share * flame * radius, at);
    });
    outlined(ctx, polygon(points), colour, share === 1 ? INK : colour, 1, Math.min(flame * 4, 1));
  }
  stroke(ctx, burst(at, size * 1.9, progress, seed), PAPER, 1.5, 1 - progress);
}
