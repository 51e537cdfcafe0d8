// Neon Grid: lit tubes on a dark ground.
/** @import { Point } from "../../boxes.js" */
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import { polygon } from "../board.js";
import { arc, fill, lines, noise, sprites, stroke } from "../brushes.js";
import { SHAPES } from "../factions.js";

const GROUND = "#070a16";
const WHITE = "#ffffff";
const FONT = "Oxanium, system-ui, sans-serif";
const palette = [
  "#fc2b45",
  "#3bcc5f",
  "#ffdb3b",
  "#5da9ff",
  "#9b4cf5",
  "#f28e1b",
  "#0decff",
  WHITE,
];
const GRID_STEP = 50;
/** @type {Point} */
const ORIGIN = [0, 0];

/** Stacks grow in steps, so that strength reads before the number does. @param {number} armies */
const radiusOf = (armies) => (armies < 2 ? 17 : armies < 5 ? 22 : armies < 10 ? 25 : 28);
/** @param {number} t */
const easeOut = (t) => 1 - (1 - t) ** 3;

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
function tube(ctx, path, colour, width, alpha = 1) {
  stroke(ctx, path, colour, width * 3.4, 0.16 * alpha);
  stroke(ctx, path, colour, width, alpha);
}

/** @param {Context} ctx @param {number} radius @param {string} colour @param {number} alpha */
function glow(ctx, radius, colour, alpha) {
  const light = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [i, opacity] of ["ff", "a0", "30", "00"].entries()) {
    light.addColorStop(i / 3, colour + opacity);
  }
  fill(ctx, arc(ORIGIN, radius), light, alpha);
}

/** @param {Context} ctx @param {Point} at @param {string} colour @param {number} progress @param {number} seed */
function sparks(ctx, [x, y], colour, progress, seed, reach = 38) {
  const rays = Array.from({ length: 9 }, (_, i) => {
    const angle = (i + noise(seed + i)) * 0.7;
    const far = reach * (0.55 + 0.45 * noise(seed - i)) * easeOut(progress);
    return [far * (0.5 + progress / 2), far].map((r) => [
      x + r * Math.cos(angle),
      y + r * Math.sin(angle),
    ]);
  });
  tube(ctx, lines(...rays), colour, 2, 1 - progress ** 2);
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  return {
    ground(ctx, [left, top, right, bottom]) {
      ctx.fillStyle = GROUND;
      ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
      ctx.fillStyle = "#0e1429";
      const snap = (/** @type {number} */ at) => Math.round(at * scale) / scale;
      for (let x = Math.floor(left / GRID_STEP) * GRID_STEP; x < right + 9; x += GRID_STEP) {
        ctx.fillRect(snap(x), top, 1 / scale, bottom - top);
      }
      for (let y = Math.floor(top / GRID_STEP) * GRID_STEP; y < bottom + 9; y += GRID_STEP) {
        ctx.fillRect(left, snap(y), right - left, 1 / scale);
      }
    },

    territory(ctx, nodes, owners) {
      palette.forEach((colour, seat) => {
        const held = nodes.filter((node) => owners[node] === seat);
        if (!held.length) return;
        const { land, border } = board.region(held, owners);
        ctx.save();
        ctx.clip(land);
        fill(ctx, land, colour, 0.12);
        stroke(ctx, border, colour, 24, 0.06);
        stroke(ctx, border, colour, 13, 0.1);
        stroke(ctx, border, colour, 6.4, 0.42);
        stroke(ctx, border, GROUND, 4);
        ctx.restore();
      });
    },

    links(ctx, links, owners) {
      for (const [a, b] of links) {
        const path = lines([board.nodes[a], board.nodes[b]]);
        if (owners[a] === owners[b]) tube(ctx, path, palette[owners[a]], 2.6);
        else stroke(ctx, path, "#aab8e6", 1.8, 0.6);
      }
    },
  };
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "node" | "mark">} */
function pieces(board, scale) {
  // On a small screen the numbers matter more than the gaps between nodes.
  const boost = scale / devicePixelRatio < 0.45 ? 1.25 : 1;
  const body = sprites(
    scale,
    60,
    (ctx, /** @type {number} */ seat, /** @type {number} */ armies) => {
      const [colour, radius] = [palette[seat], radiusOf(armies) * boost];
      const shape = polygon(SHAPES[seat], radius);
      ctx.lineJoin = "round";
      if (armies) glow(ctx, Math.min(radius * 2.2, 60), colour, armies > 1 ? 0.8 : 0.3);
      fill(ctx, shape, GROUND);
      if (armies < 2) {
        if (!armies) ctx.setLineDash([5, 4]);
        return stroke(ctx, shape, colour, 2, 0.9);
      }
      const light = ctx.createRadialGradient(0, 0, radius * 0.3, 0, 0, radius * 1.2);
      light.addColorStop(0, `${colour}20`);
      light.addColorStop(1, `${colour}a8`);
      fill(ctx, shape, light);
      stroke(ctx, shape, colour, 4);
      stroke(ctx, shape, WHITE, 1.2, 0.7);
    },
  );
  const number = sprites(scale, 30, (ctx, /** @type {number} */ armies) => {
    const size = radiusOf(armies) * boost * (armies > 99 ? 0.78 : armies > 9 ? 1 : 1.16);
    const fillStyle = armies > 1 ? WHITE : "#c3cdee";
    Object.assign(ctx, { font: `600 ${size}px ${FONT}`, textAlign: "center", fillStyle });
    ctx.fillText(`${armies}`, 0, size * 0.35);
  });
  const ring = 36 * Math.sqrt(boost);

  return {
    node(ctx, node, owner, armies) {
      body(ctx, board.nodes[node], owner, [10, 5, 2, 1, 0].find((step) => armies >= step) ?? 0);
      number(ctx, board.nodes[node], armies);
    },

    mark(ctx, { kind, node, from = node }, owners) {
      const [at, colour] = [board.nodes[node], palette[owners[from]]];
      if (kind === "ready") return stroke(ctx, arc(at, ring - 2), WHITE, 1.6, 0.6);
      if (kind === "selected") {
        fill(ctx, arc(at, ring), colour, 0.5);
        return tube(ctx, arc(at, ring), WHITE, 3);
      }
      const aimed = kind === "aimed";
      fill(ctx, board.cells[node], WHITE, aimed ? 0.16 : 0.07);
      for (let quarter = 0.5; quarter < 4; quarter++) {
        const middle = (quarter * Math.PI) / 2;
        stroke(ctx, arc(at, ring, middle - 0.36, middle + 0.36), WHITE, aimed ? 4 : 2.4);
      }
      const length = board.face(ctx, from, node);
      const tip = length / 2 + 8;
      tube(ctx, lines([ORIGIN, [length, 0]]), colour, aimed ? 5 : 3.5);
      tube(
        ctx,
        lines([
          [tip - 8, -8],
          [tip, 0],
          [tip - 8, 8],
        ]),
        WHITE,
        3,
      );
    },
  };
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board, scale) {
  const pulse = sprites(scale, 22, (ctx, /** @type {number} */ seat) => {
    glow(ctx, 22, palette[seat], 1);
    fill(ctx, arc(ORIGIN, 4.5), WHITE);
  });
  /** An arrow along the link, which lingers so that the eye can follow a fast round. @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} alpha */
  function trail(ctx, { source, target, seat }, alpha) {
    ctx.save();
    const tip = board.face(ctx, source, target) - 30;
    const arrow = lines(
      [
        [22, 0],
        [tip, 0],
      ],
      [
        [tip - 10, -9],
        [tip, 0],
        [tip - 10, 9],
      ],
    );
    tube(ctx, arrow, palette[seat], 5, alpha);
    stroke(ctx, arrow, WHITE, 1.6, alpha);
    ctx.restore();
  }

  return {
    battle(ctx, battle, { index, flight, impact, shots, advance }) {
      ctx.globalCompositeOperation = "lighter";
      trail(ctx, battle, 0.6);
      if (advance) pulse(ctx, board.along(battle.source, battle.target, advance), battle.seat);
      for (const { from, to, seat, hit } of shots) {
        // A miss veers wide and fizzles.
        const [x, y] = board.along(from, to, 0.2 + 0.62 * flight + (hit ? 0 : 0.15 * impact));
        const [dx, dy] = board.nodes[to].map((end, axis) => end - board.nodes[from][axis]);
        const veer = hit
          ? 0
          : ((index % 2 ? 1 : -1) * (28 * flight ** 2 + 14 * impact)) / Math.hypot(dx, dy);
        ctx.globalAlpha = (hit ? 1 : 0.6) * (1 - impact);
        pulse(ctx, [x - dy * veer, y + dx * veer], seat);
        if (hit && impact) sparks(ctx, [x, y], "#fff1c2", impact, index * 9 + to);
      }
    },

    capture(ctx, battle, progress) {
      const { target, seat } = battle;
      const [at, fade] = [board.nodes[target], 1 - progress];
      ctx.globalCompositeOperation = "lighter";
      fill(ctx, board.cells[target], palette[seat], 0.5 * fade ** 2);
      trail(ctx, battle, fade);
      sparks(ctx, at, palette[seat], progress, target, 64);
      ctx.translate(...at);
      tube(ctx, polygon(SHAPES[seat], 24 + 24 * easeOut(progress)), palette[seat], 3, fade);
    },

    repulse(ctx, battle, progress) {
      trail(ctx, battle, 0.5 * (1 - progress));
      board.face(ctx, battle.target, battle.source);
      const shield = arc(ORIGIN, 32 + 10 * easeOut(progress), -0.9, 0.9);
      tube(ctx, shield, palette[battle.defender], 5, 1 - progress);
      stroke(ctx, shield, WHITE, 2, 1 - progress);
    },

    reinforce(ctx, { node, seat, armies }, progress) {
      const [x, y] = board.nodes[node];
      const alpha = Math.min(3 * (1 - progress), 1);
      stroke(ctx, arc([x, y], 46 - 18 * easeOut(progress)), palette[seat], 2.5, 1 - progress);
      Object.assign(ctx, { font: `600 22px ${FONT}`, fillStyle: WHITE, globalAlpha: alpha });
      ctx.fillText(`+${armies}`, x + 22, y - 24 - 16 * easeOut(progress));
    },
  };
}

/** @type {Style} */
export default {
  palette,
  hud: { "--ground": GROUND, "--glow": "0.6em" },
  prepare: () => document.fonts.load(`600 1em ${FONT}`),
  painter: (board, scale) => ({
    ...terrain(board, scale),
    ...pieces(board, scale),
    ...effects(board, scale),
  }),
};
