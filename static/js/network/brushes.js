// Drawing helpers for styles.
/** @import { Point } from "../boxes.js" */
/** @import { Board } from "./board.js" */
/** @import { Context, Painter, Toss } from "./style.js" */
import { SHAPES } from "../factions.js";
import { arc, cased, easeOut, fill, lingering, ORIGIN, polygon, sprites, write } from "../pens.js";

export * from "../pens.js";

/** A faction's outline round the origin. @param {number} seat @param {number} radius */
export const shapeOf = (seat, radius) => polygon(SHAPES[seat], radius);

/** Along x, for use after `board.face`. @param {number} from @param {number} tip */
export const arrow = (from, tip, head = 9) =>
  new Path2D(`M${from} 0H${tip}m${-head} ${-head}L${tip} 0l${-head} ${head}`);

/** A count of new armies that rises from its node. @param {Context} ctx @param {Point} at @param {number} armies @param {number} progress @param {{font: string, ink: string, halo?: string}} look */
export function writeGain(ctx, [x, y], armies, progress, look) {
  const alpha = lingering(progress);
  write(ctx, `+${armies}`, [x + 30, y - 28 - 16 * easeOut(progress)], { ...look, size: 26, alpha });
}

/** When the map is this small, numbers matter more than ornament. @param {number} scale */
export const isTiny = (scale) => scale / devicePixelRatio < 0.45;

/**
 * A painter's `node`. Stacks grow by rank, so that strength reads before the number does: rank 0 is
 * empty, 1 is a lone army, and 2, 3 and 4 start at two, five and ten.
 * @param {Board} board @param {number} scale
 * @param {object} look
 * @param {string} look.font
 * @param {number} look.spread How many of its radii a body covers.
 * @param {(ctx: Context, seat: number, radius: number, rank: number) => void} look.body
 * @param {(seat: number, rank: number) => string} look.ink
 * @param {number} [look.size] The number's, in radii.
 * @returns {Painter["node"]}
 */
export function counters(board, scale, { font, spread, body, ink, size = 1.2 }) {
  const [radii, boost] = isTiny(scale) ? [[22, 22, 28, 30, 31], 1.32] : [[17, 17, 22, 25, 28], 1];
  const stamps = radii.map((radius, rank) => ({
    inks: SHAPES.map((_, seat) => ink(seat, rank)),
    body: sprites(scale, Math.min(radius * spread, 70), (ctx, /** @type {number} */ seat) =>
      body(ctx, seat, radius, rank),
    ),
    number: sprites(
      scale,
      radius * 1.1,
      (ctx, /** @type {string} */ text, /** @type {string} */ colour) => {
        const fitted =
          radius * size * ([boost, 0.9 * Math.sqrt(boost), 0.68][text.length - 1] ?? 0.52);
        write(ctx, text, ORIGIN, { font, size: fitted, ink: colour });
      },
    ),
  }));
  return (ctx, node, owner, armies) => {
    const stamp = stamps[[0, 1, 2, 5, 10].findLastIndex((least) => armies >= least)];
    stamp.body(ctx, board.nodes[node], owner);
    stamp.number(ctx, board.nodes[node], `${armies}`, stamp.inks[owner]);
  };
}

/**
 * A painter's `mark`. Marks mean the same in every style, so only their ink and outline vary.
 * @param {Board} board @param {number} scale
 * @param {{ink: string, casing: string, tint?: string, outline?: (at: Point, radius: number) => Path2D}} look
 * @returns {Painter["mark"]}
 */
export function marks(board, scale, { ink, casing, tint = ink, outline = arc }) {
  const [radius, weight] = isTiny(scale) ? [43, 1.8] : [37, 1];
  return (ctx, { kind, node, from = node }) => {
    const ring = outline(board.nodes[node], radius);
    if (kind === "ready") return cased(ctx, ring, ink, 2.2 * weight, casing, 0.9);
    if (kind === "selected") {
      fill(ctx, ring, tint, 0.55);
      return cased(ctx, ring, ink, 4.5 * weight, casing);
    }
    const width = (kind === "aimed" ? 5.5 : 3.5) * weight;
    fill(ctx, ring, tint, kind === "aimed" ? 0.45 : 0.2);
    ctx.setLineDash([radius * 0.42, radius * 0.365]);
    cased(ctx, ring, ink, width, casing);
    ctx.setLineDash([]);
    const tip = board.face(ctx, from, node) / 2 + 14;
    cased(ctx, arrow(0, tip), ink, width, casing);
  };
}

/** Each faction's share of these cells. @param {Board} board @param {number[]} nodes @param {number[]} owners */
export function provinces(board, nodes, owners) {
  return SHAPES.flatMap((_, seat) => {
    const held = nodes.filter((node) => owners[node] === seat);
    return held.length ? [{ seat, held, ...board.region(held, owners) }] : [];
  });
}

/** Draws inside a shape only. @param {Context} ctx @param {Path2D} path @param {() => void} draw */
export function within(ctx, path, draw) {
  ctx.save();
  ctx.clip(path);
  draw();
  ctx.restore();
}

/**
 * Draws each shot with the origin on it and x pointing ahead. A miss veers wide.
 * @param {Context} ctx @param {Board} board @param {Toss} toss
 * @param {(shot: Toss["shots"][0] & {seed: number}) => void} draw
 * @param {number} lob How far a shot bows away from its link.
 */
export function eachShot(ctx, board, { index, flight, impact, shots }, draw, lob = 0) {
  for (const shot of shots) {
    ctx.save();
    const length = board.face(ctx, shot.from, shot.to);
    const veer = shot.hit ? 0 : (index % 2 ? 1 : -1) * (26 * flight ** 2 + 10 * impact);
    ctx.translate(20 + (length - 46) * flight, veer - lob * 4 * flight * (1 - flight));
    draw({ ...shot, seed: index * 9 + shot.to });
    ctx.restore();
  }
}

/** Draws with the origin on a battle's source and x towards its target. @param {Context} ctx @param {Board} board @param {{source: number, target: number}} battle @param {(length: number) => void} draw */
export function onLink(ctx, board, { source, target }, draw) {
  ctx.save();
  draw(board.face(ctx, source, target));
  ctx.restore();
}
