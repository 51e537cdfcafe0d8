// Neon Grid: lit tubes over a grid that runs to a setting sun.
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
/** @import { Battle } from "../types.js" */
import {
  arc,
  arrow,
  burst,
  counters,
  eachShot,
  easeOut,
  fill,
  flood,
  glow,
  isTiny,
  lines,
  marks,
  mix,
  ORIGIN,
  onLink,
  provinces,
  shapeOf,
  sprites,
  stroke,
  times,
  WHITE,
  within,
  writeGain,
} from "../brushes.js";

const GROUND = "#070a16";
const font = "Oxanium, system-ui, sans-serif";
const palette = "#fc2a45 #25ce73 #ffdb3b #5998e7 #9b4cf5 #ff9400 #0decff #ffffff".split(" ");

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
function tube(ctx, path, colour, width, alpha = 1) {
  stroke(ctx, path, colour, width * 3.4, 0.18 * alpha);
  stroke(ctx, path, colour, width, alpha);
  stroke(ctx, path, WHITE, width * 0.3, 0.7 * alpha);
}

/** @param {Board} board @param {number} scale @returns {Painter["ground"]} */
function sunset({ map: { bounds } }, scale) {
  const [middle, tall] = [(bounds[0] + bounds[2]) / 2, bounds[3] - bounds[1]];
  const horizon = bounds[1] + tall * 0.56;
  const [sunX, sunRadius] = [bounds[0] - tall * 0.06, tall * 0.23];
  const rails = times(61, (i) =>
    [0, 4].map((down) => [middle + (i - 30) * tall * (0.05 + 0.5 * down), horizon + down * tall]),
  );
  const sleepers = times(16, (i) =>
    [-9, 9].map((far) => [middle + far * tall, horizon + tall * 0.012 * (1.42 ** i - 1)]),
  );
  const grid = [...rails, ...sleepers].map((ends) => lines(ends));
  /** @param {Context} ctx @param {number} from @param {number} to @param {string[]} colours */
  function fade(ctx, from, to, colours) {
    const gradient = ctx.createLinearGradient(0, horizon + from * tall, 0, horizon + to * tall);
    for (const [i, colour] of colours.entries())
      gradient.addColorStop(i / (colours.length - 1), colour);
    return gradient;
  }

  return (ctx, area) => {
    const [left, top, right, bottom] = area;
    flood(ctx, area, GROUND);
    const [glowTop, glowFoot] = [
      Math.max(top, horizon - tall * 0.4),
      Math.min(bottom, horizon + tall * 0.2),
    ];
    const haze = fade(ctx, -0.4, 0.2, [GROUND, "#110c2c", "#351048", GROUND]);
    if (glowTop < glowFoot) flood(ctx, [left, glowTop, right, glowFoot], haze);
    const blinds = times(
      9,
      (i) =>
        `M${sunX - sunRadius} ${horizon - sunRadius * 0.14 * (i + 0.2)}h${2 * sunRadius}v${-sunRadius * (i < 8 ? 0.07 + 0.008 * i : 1)}h${-2 * sunRadius}z`,
    );
    within(ctx, new Path2D(blinds.join("")), () => {
      fill(
        ctx,
        arc([sunX, horizon - sunRadius * 0.62], sunRadius),
        fade(ctx, -0.37, 0, ["#ff9d3c", "#ff2e88", "#8a1fd0"]),
        0.5,
      );
    });
    for (const line of grid) stroke(ctx, line, "#a63cf0", 1 / scale, 0.42);
  };
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  return {
    ground: sunset(board, scale),

    territory(ctx, nodes, owners) {
      ctx.lineJoin = "bevel"; // Round corners are slow, and hardly show here.
      for (const { seat, land, border } of provinces(board, nodes, owners)) {
        const colour = palette[seat];
        fill(ctx, land, mix(GROUND, colour, 0.14));
        within(ctx, land, () => {
          stroke(ctx, border, colour, 18, 0.18);
          stroke(ctx, border, mix(colour, WHITE, 0.15), 8, 0.9);
          stroke(ctx, border, GROUND, 4.4);
        });
      }
    },

    links(ctx, links, owners) {
      ctx.lineCap = "butt";
      for (const [a, b] of links) {
        const path = lines([board.nodes[a], board.nodes[b]]);
        if (owners[a] === owners[b]) tube(ctx, path, palette[owners[a]], 2.6);
        else stroke(ctx, path, "#c3cdf0", isTiny(scale) ? 3.6 : 2, 0.8);
      }
    },
  };
}

/** @param {Context} ctx @param {number} seat @param {number} radius @param {number} rank */
function body(ctx, seat, radius, rank) {
  const [colour, shape] = [palette[seat], shapeOf(seat, radius)];
  if (rank) glow(ctx, Math.min(radius * 2.1, 68), colour, rank > 1 ? 0.9 : 0.3);
  fill(ctx, shape, GROUND);
  if (!rank) ctx.setLineDash([5, 4]);
  if (rank < 2) return stroke(ctx, shape, colour, radius / 8);
  const light = ctx.createRadialGradient(0, 0, radius * 0.3, 0, 0, radius * 1.2);
  light.addColorStop(0, `${colour}20`);
  light.addColorStop(1, `${colour}a8`);
  fill(ctx, shape, light);
  tube(ctx, shape, colour, 4);
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board, scale) {
  const pulse = sprites(scale, 22, (ctx, /** @type {number} */ seat) => {
    glow(ctx, 22, palette[seat]);
    fill(ctx, arc(ORIGIN, 4.5), WHITE);
  });
  /** It lingers, so that the eye can follow a fast round. @param {Context} ctx @param {Battle} battle @param {number} alpha */
  function trail(ctx, battle, alpha) {
    onLink(ctx, board, battle, (length) => {
      tube(ctx, arrow(22, length - 30), palette[battle.seat], 5, alpha);
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance } = toss;
      ctx.globalCompositeOperation = "lighter";
      trail(ctx, battle, 0.6);
      if (advance) pulse(ctx, board.along(battle.source, battle.target, advance), battle.seat);
      eachShot(ctx, board, toss, ({ seat, hit, seed }) => {
        ctx.globalAlpha = (hit ? 1 : 0.6) * (1 - impact);
        pulse(ctx, ORIGIN, seat);
        if (hit && impact)
          tube(ctx, burst(ORIGIN, 34, impact, seed), "#fff1c2", 2, 1 - impact ** 2);
      });
    },

    capture(ctx, battle, progress) {
      const { target, seat } = battle;
      const fade = 1 - progress;
      ctx.globalCompositeOperation = "lighter";
      fill(ctx, board.cells[target], palette[seat], 0.5 * fade ** 2);
      trail(ctx, battle, fade);
      ctx.translate(...board.nodes[target]);
      tube(ctx, burst(ORIGIN, 64, progress, target), palette[seat], 2, 1 - progress ** 2);
      tube(ctx, shapeOf(seat, 24 + 24 * easeOut(progress)), palette[seat], 3, fade);
    },

    repulse(ctx, battle, progress) {
      trail(ctx, battle, 0.5 * (1 - progress));
      board.face(ctx, battle.target, battle.source);
      const shield = arc(ORIGIN, 32 + 10 * easeOut(progress), -0.9, 0.9);
      tube(ctx, shield, palette[battle.defender], 6, 1 - progress);
    },

    reinforce(ctx, { node, seat, armies }, progress) {
      const at = board.nodes[node];
      stroke(ctx, arc(at, 46 - 18 * easeOut(progress)), palette[seat], 2.5, 1 - progress);
      writeGain(ctx, at, armies, progress, { font, ink: WHITE });
    },
  };
}

/** @type {Style} */
export default {
  palette,
  hud: { "--ground": GROUND, "--text": "#e8edff", "--glow": "0.6em" },
  fonts: { Oxanium: "oxanium" },
  // An arcade cabinet.
  sounds: {
    shot: [{ wave: "sawtooth", notes: [88], slide: -22, length: 0.1, gain: 0.14, cutoff: 4000 }],
    capture: [
      { wave: "square", notes: [69, 76, 81], step: 0.045, length: 0.16, gain: 0.12, cutoff: 3200 },
    ],
    repulse: [
      { wave: "sawtooth", notes: [45, 45.4], slide: -7, length: 0.26, gain: 0.16, cutoff: 1100 },
    ],
    reinforce: [
      { wave: "triangle", notes: [64, 71], step: 0.06, slide: 12, length: 0.2, gain: 0.18 },
    ],
    victory: [
      {
        wave: "sawtooth",
        notes: [57, 64, 69, 73, 76, 81],
        step: 0.09,
        length: 1.1,
        gain: 0.13,
        cutoff: 2600,
      },
    ],
    defeat: [
      {
        wave: "sawtooth",
        notes: [57, 53, 50, 45],
        step: 0.2,
        slide: -2,
        length: 0.9,
        gain: 0.2,
        cutoff: 900,
      },
    ],
  },
  painter: (board, scale) => ({
    ...terrain(board, scale),
    node: counters(board, scale, {
      font,
      spread: 2.1,
      body,
      ink: (_, rank) => (rank > 1 ? WHITE : "#d5ddf5"),
    }),
    mark: marks(board, scale, { ink: WHITE, casing: "#ffffff30" }),
    ...effects(board, scale),
  }),
};
