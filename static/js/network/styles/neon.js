// Neon Grid: lit tubes on a dark circuit board.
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
  lines,
  marks,
  mix,
  noise,
  ORIGIN,
  onLink,
  provinces,
  shapeOf,
  sprites,
  stroke,
  WHITE,
  within,
  writeGain,
} from "../brushes.js";

const GROUND = "#070a16";
const font = "Oxanium, system-ui, sans-serif";
const palette = "#fc2a45 #25ce73 #ffdb3b #5998e7 #9b4cf5 #ff9400 #0decff #ffffff".split(" ");
const GRID_STEP = 50;
const TRACES = ["m0 0h50l25 25h50", "m0 0v50l25 25v50", "m0 25h25l25-25h75", "m25 0v25l-25 25v50"];

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
function tube(ctx, path, colour, width, alpha = 1) {
  stroke(ctx, path, colour, width * 3.4, 0.18 * alpha);
  stroke(ctx, path, colour, width, alpha);
  stroke(ctx, path, WHITE, width * 0.3, 0.7 * alpha);
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  const snap = (/** @type {number} */ at) => Math.round(at * scale) / scale;
  const [west, , east] = board.map.bounds;

  /** Circuit traces, beside the map only, where none can be taken for a link. @param {Context} ctx @param {number} x @param {number} y */
  function trace(ctx, x, y) {
    const luck = noise(x * 0.13 + y * 0.71);
    if (luck > 0.8 || (x > west - 150 && x < east + 20)) return;
    const route = new Path2D(`M${x} ${y}${TRACES[Math.floor(luck * 5)]}m0 4a4 4 0 1 1 .1 0`);
    const colour = noise(luck) < 0.5 ? "#14b8c4" : "#c22fd0";
    stroke(ctx, route, colour, 7, 0.07);
    stroke(ctx, route, colour, 1.6, 0.34);
  }

  return {
    ground(ctx, area) {
      const [left, top, right, bottom] = area;
      const first = (/** @type {number} */ at, step = GRID_STEP) => Math.floor(at / step) * step;
      flood(ctx, area, GROUND);
      ctx.fillStyle = "#121a38";
      for (let x = first(left); x < right + 9; x += GRID_STEP) {
        ctx.fillRect(snap(x), top, 1 / scale, bottom - top);
      }
      for (let y = first(top); y < bottom + 9; y += GRID_STEP) {
        ctx.fillRect(left, snap(y), right - left, 1 / scale);
      }
      for (let x = first(left, 150); x < right + 12; x += 150) {
        for (let y = first(top, 150); y < bottom + 12; y += 150) trace(ctx, x, y);
      }
    },

    territory(ctx, nodes, owners) {
      for (const { seat, land, border } of provinces(board, nodes, owners)) {
        const colour = palette[seat];
        fill(ctx, land, colour, 0.13);
        within(ctx, land, () => {
          stroke(ctx, border, colour, 28, 0.08);
          stroke(ctx, border, colour, 15, 0.16);
          stroke(ctx, border, mix(colour, WHITE, 0.15), 8, 0.9);
          stroke(ctx, border, GROUND, 4.4);
        });
      }
    },

    links(ctx, links, owners) {
      for (const [a, b] of links) {
        const path = lines([board.nodes[a], board.nodes[b]]);
        if (owners[a] === owners[b]) tube(ctx, path, palette[owners[a]], 2.6);
        else stroke(ctx, path, "#c3cdf0", Math.max(2, 1 / scale), 0.75);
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
