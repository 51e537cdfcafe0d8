// One square of the staff map: sea, shore, fields, woods, lakes and peaks.
/** @import { Context } from "../../pens.js" */
/** @import { Torus } from "../torus.js" */
import { fill, flood, lines, outlined, polygon, stroke, TAU } from "../../pens.js";
import { MOUNTAIN, PLAIN, UNKNOWN } from "../tiles.js";
import { TILE, wrap } from "../torus.js";
import { ease, pick, SPAN, scatter, survey, swells, tabulate } from "./fields.js";
import { GROUND, INK, PAPER } from "./palette.js";

const COAST = 0.45;

/** @param {number} terrain */
const isLand = (terrain) => terrain >= PLAIN;

/** Unexplored tiles continue what is known, so that the fog's edge draws no false coast. @param {number} own @param {number[]} around */
function landShare(own, around) {
  const known = around.filter((terrain) => terrain !== UNKNOWN);
  return own === UNKNOWN ? known.filter(isLand).length / (known.length || 1) : +isLand(own);
}

/** @param {Context} ctx @param {Torus} torus @param {number} left @param {number} top @param {Uint8Array} terrain A cut-out. */
export function paintGround(ctx, torus, left, top, terrain) {
  /** @param {number} length @param {number} salt */
  const noise = (length, salt) => tabulate(swells(torus, left, top, length, salt));
  const [bendX, bendY, grain, roll] = [noise(1, 1), noise(1, 2), noise(0.5, 3), noise(2, 4)];
  const [aridity, growth] = [noise(4, 5), noise(4, 6)];
  /** @param {(x: number, y: number) => number} field @returns {typeof field} */
  const bent = (field) => (x, y) => field(x + 0.5 * bendX(x, y), y + 0.5 * bendY(x, y));
  const land = tabulate(bent(ease(terrain, landShare)));
  const nearLand = ease(terrain, (own, around) => (isLand(own) ? 1 : landShare(UNKNOWN, around)));

  const depth = survey((x, y) => nearLand(x, y) + 0.2 * roll(x, y) + 0.1 * bendX(x, y));
  const shore = survey((x, y) => land(x, y) + 0.16 * grain(x, y));
  flood(ctx, [0, 0, SPAN * TILE, SPAN * TILE], GROUND.deep);
  const shelf = depth(0.13);
  fill(ctx, shelf, GROUND.shelf);
  stroke(ctx, shelf, GROUND.shallows, 0.6, 0.5);
  fill(ctx, depth(0.42), GROUND.shallows, 0.55);
  const surf = shore(0.16);
  fill(ctx, surf, GROUND.shallows);
  stroke(ctx, surf, GROUND.surf, 0.7, 0.7);

  if (terrain.some(isLand)) {
    const coast = shore(COAST);
    outlined(ctx, coast, GROUND.sand, "#2f4140", 1.3);
    /** Keeps a field off the beach. @param {(x: number, y: number) => number} field */
    const inland = (field) =>
      survey((x, y) => Math.min(field(x, y), land(x, y) + 0.16 * grain(x, y) - 0.72));
    const green = inland((x, y) => 0.4 + roll(x, y) + growth(x, y));
    fill(ctx, shore(0.72), GROUND.plain);
    fill(ctx, inland((x, y) => growth(x, y) + 0.5 * roll(x, y))(0), GROUND.meadow);
    stroke(ctx, green(0.1), GROUND.woods, 0.6, 0.35);
    const dry = inland((x, y) => aridity(x, y) + 0.3 * bendX(x, y) + 0.1 * grain(x, y) - 0.14);
    fill(ctx, dry(0), GROUND.dry, 0.85);
    fill(ctx, dry(0.14), GROUND.sand, 0.6);
  }
  if (terrain.includes(MOUNTAIN)) {
    const peaks = bent(ease(terrain, (own) => +(own === MOUNTAIN)));
    const height = survey((x, y) => peaks(x, y) + 0.15 * grain(x, y));
    for (const level of [0.2, 0.5, 0.85]) {
      const contour = height(level);
      fill(ctx, contour, GROUND.upland, 0.6);
      stroke(ctx, contour, GROUND.crag, 0.6, 0.55);
    }
  }

  const details = { waves: new Path2D(), trees: new Path2D(), grit: new Path2D() };
  for (let y = -1; y <= SPAN; y++) {
    for (let x = -1; x <= SPAN; x++) {
      /** @param {number} salt */
      const luck = (salt) =>
        scatter(wrap(left + x, torus.width), wrap(top + y, torus.height), salt);
      const [own, middleX, middleY] = [pick(terrain, x, y), (x + 0.5) * TILE, (y + 0.5) * TILE];
      /** Somewhere on the tile. @param {number} salt */
      const place = (salt) => [middleX + 22 * luck(salt) - 11, middleY + 22 * luck(-salt) - 11];
      const isInland = own === PLAIN && land(x + 0.5, y + 0.5) > 0.97;
      const dryness = aridity(x + 0.5, y + 0.5);
      if (own === MOUNTAIN) drawPeaks(ctx, middleX, middleY, luck);
      else if (!isLand(own) && luck(9) < 0.07 && nearLand(x + 0.5, y + 0.5) < 0.1) {
        details.waves.addPath(new Path2D(`M${place(10)}m-7 0q3.5-4 7 0t7 0`));
      } else if (isInland && dryness > 0.18) {
        for (let i = 20; i < 26; i++) details.grit.addPath(new Path2D(`M${place(i)}h1.2`));
      } else if (isInland && luck(11) < 0.05) drawLake(ctx, middleX, middleY, luck);
      else if (isInland && growth(x + 0.5, y + 0.5) > 0.3 * luck(12)) {
        for (let i = 30; i < 32 + 3 * luck(13); i++) {
          details.trees.addPath(new Path2D(`M${place(i)}m0-4.5l3.2 6.5h-2.6v2h-1.2v-2h-2.6z`));
        }
      }
    }
  }
  stroke(ctx, details.waves, GROUND.shallows, 1, 0.7);
  stroke(ctx, details.grit, GROUND.crag, 1, 0.5);
  fill(ctx, details.trees, GROUND.woods, 0.9);
}

/** Too small to be taken for a tile of sea. @param {Context} ctx @param {number} x @param {number} y @param {(salt: number) => number} luck */
function drawLake(ctx, x, y, luck) {
  const rim = Array.from({ length: 20 }, (_, i) => {
    const angle = (i * TAU) / 20;
    const radius =
      7 + 1.8 * Math.sin(2 * angle + 9 * luck(14)) + Math.sin(3 * angle + 9 * luck(15));
    return [x + 1.2 * radius * Math.cos(angle), y + 0.8 * radius * Math.sin(angle)];
  });
  outlined(ctx, polygon(rim), GROUND.shallows, GROUND.deep, 0.9);
}

/** @param {Context} ctx @param {number} middleX @param {number} middleY @param {(salt: number) => number} luck */
function drawPeaks(ctx, middleX, middleY, luck) {
  const side = luck(16) < 0.5 ? -1 : 1;
  const peaks = [
    [middleX + 7 * side, middleY + 4, 8 + 2 * luck(17)],
    [middleX - 3 * side, middleY + 10, 11 + 3 * luck(18)],
  ];
  for (const [x, foot, size] of peaks) {
    const [west, summit, east] = [
      [x - size, foot],
      [x + 3 * luck(19) - 1.5, foot - 1.55 * size],
      [x + size, foot],
    ];
    fill(ctx, polygon([west, summit, east]), GROUND.crag);
    const ridge = [
      [x - 0.15 * size, foot - 0.8 * size],
      [x + 0.2 * size, foot - 0.45 * size],
      [x, foot],
    ];
    fill(ctx, polygon([west, summit, ...ridge]), PAPER, 0.72);
    stroke(ctx, lines([west, summit, east]), INK, 1, 0.75);
  }
}
