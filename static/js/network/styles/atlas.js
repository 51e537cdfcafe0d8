// Atlas: an old sea chart, inked on parchment and washed with watercolour.
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import {
  arc,
  counters,
  eachShot,
  easeOut,
  fill,
  flood,
  inkOn,
  isTiny,
  lines,
  lingering,
  marks,
  mix,
  noise,
  ORIGIN,
  onLink,
  outlined,
  polar,
  polygon,
  provinces,
  shapeOf,
  sprites,
  stroke,
  TAU,
  times,
  within,
  write,
  writeGain,
} from "../brushes.js";
import {
  beside,
  clouds,
  freehand,
  inkedFactions,
  ornament,
  routes,
  strewn,
  tile,
} from "../scenery.js";

const [SEA, PAPER, INK, WAX] = ["#e2d2a7", "#f8efd6", "#38240f", "#8f2118"];
const font = "Caslon, Georgia, serif";
const italic = "CaslonItalic, Georgia, serif";
const palette = "#b02a30 #569f72 #e8c23a #2f64b3 #67347d #dc7717 #6fcbd8 #fffaf0".split(" ");
const STEMS = "Al Bran Cor Dun Esk Fal Gil Har Ister Kel Lyn Mor Nor Os Pen Ros Tam Wen".split(" ");
const ENDINGS = "by ford mouth wick stow mere holm".split(" ");
/** @type {[width: number, colour: string][]} */
const SHALLOWS = [
  [56, "#c9c7a1"],
  [34, "#b3bf9f"],
];

const WAVE = new Path2D("M-12 0q4 0 6-4q2 4 6 4q4 0 6-4q2 4 6 4");
const HILLS = new Path2D("M-11 3-4-7 2 3M0-1 4-5 10 3M-4-7l-1 5 2 3");
const TREES = new Path2D("M-4 5V1a3.4 4 0 1 1 .1 0M5 7V3a3 3.6 0 1 1 .1 0");
const TOWER = new Path2D("M-6 20V4H-8V-4h4v3h2.3V-4h3.4v3H4V-4h4V4H6V20zM0 6v3");
const FLAG = new Path2D("M0 0V-26l20 2-6 5 6 5-20-1");
const SWORD = new Path2D("M0-20l3 5V8H8v3H2v7H-2V11H-8V8h5V-15z");
const HULL = new Path2D(
  "M-46 8l14 2 2 8h52l4-12h20l-8 28q-34 10-66 0zM-44 8l-16-10M-14 18V-48M12 18V-62M34 6V-30M-30 26h68",
);
const SAILS = new Path2D(
  "M-28-36h26q-8 22 0 44h-26q-12-22 0-44zM-2-22h30q-8 16 0 32H-2q-10-16 0-32zM1-52h23q-6 12 0 25H1q-8-13 0-25zM34-26l18 26H34z",
);
const SERPENT = new Path2D(
  "M-44 10c2-16 6-26-2-28l-16 4 6-7-8-3c16-16 42-8 33 34zM-20 10c0-34 38-34 38 0H7c0-18-16-18-16 0zM28 10c0-22 18-14 26-32c6 22-16 20-16 32z",
);

/** @param {Context} ctx */
function compassRose(ctx) {
  outlined(ctx, arc(ORIGIN, 58), PAPER, INK, 1.4, 0.85);
  stroke(ctx, arc(ORIGIN, 50), INK, 0.8);
  stroke(ctx, lines(...times(64, (i) => [50, 58].map((r) => polar((i * TAU) / 64, r)))), INK, 0.7);
  for (const [count, length, colour] of /** @type {const} */ ([
    [16, 44, "#c9a23c"],
    [8, 56, WAX],
    [4, 78, INK],
  ])) {
    for (let angle = 0; angle < TAU - 0.01; angle += TAU / count) {
      for (const side of [-1, 1]) {
        const blade = polygon([ORIGIN, polar(angle, length), polar(angle + side * 0.78, 13)]);
        outlined(ctx, blade, side < 0 ? PAPER : colour, INK, 0.8);
      }
    }
  }
  write(ctx, "N", [0, -92], { font, size: 20, ink: WAX });
}

/** @param {Context} ctx @param {string} name */
function seaName(ctx, name) {
  for (const x of [-50, -24, 2, 28, 54]) {
    ctx.translate(x, 40);
    stroke(ctx, WAVE, INK, 1.1);
    ctx.translate(-x, -40);
  }
  write(ctx, name, [0, 66], { font: italic, size: 19, ink: INK, alpha: 0.85 });
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  const pen = isTiny(scale) ? 1.7 : 1;
  const inked = freehand(board, 5.5, pen === 1 ? 9 : 20);
  const sea = tile(scale, 620, (ctx, area) => {
    flood(ctx, area, SEA);
    clouds(ctx, area, "#a07a3c", 0.34);
    for (const at of strewn(area, pen === 1 ? 260 : 0))
      fill(ctx, arc(at, 0.3 + noise(at[0])), "#6b4a1c", 0.2);
    for (const [x, y] of strewn(area, 16, 14, 5)) {
      ctx.translate(x, y);
      stroke(ctx, WAVE, INK, 0.9, 0.32);
      ctx.translate(-x, -y);
    }
  });
  const blotches = tile(scale, 330, (ctx, area) => clouds(ctx, area, PAPER, 0.62));
  const roses = [beside(board, -1, 0.74).at, beside(board, 1, 0.02).at];
  const rhumbs = roses.flatMap((at) =>
    times(16, (i) => lines([-6e3, 6e3].map((r) => polar((i * TAU) / 32, r, at)))),
  );

  /** Hills or woods, in the corner of a province that lies furthest from its town. @param {Context} ctx @param {number} node */
  function landmark(ctx, node) {
    const [x, y] = board.nodes[node];
    const ring = board.map.cells[node];
    const [toX, toY] = ring[Math.floor(noise(node + 0.3) * ring.length)];
    if (Math.hypot(toX - x, toY - y) < 56) return;
    ctx.save();
    ctx.translate(x + (toX - x) * 0.72, y + (toY - y) * 0.72);
    stroke(ctx, node % 2 ? HILLS : TREES, INK, 0.9, 0.55);
    ctx.restore();
  }

  return {
    ground(ctx, area) {
      flood(ctx, area, sea);
      for (const [i, rhumb] of rhumbs.entries())
        stroke(ctx, rhumb, i % 2 ? WAX : INK, 1 / scale, 0.24);
      const [left, top, right, bottom] = area;
      const near = board.cellsIn([left - 12, top - 12, right + 12, bottom + 12]);
      const offshore = board.edges(near, (_, beyond) => beyond < 0);
      for (const [width, colour] of SHALLOWS.slice(pen === 1 ? 0 : 1)) {
        stroke(ctx, offshore, "#8d8f6c", width + 1.6);
        stroke(ctx, offshore, colour, width);
      }
      ctx.lineJoin = "bevel"; // Rounding each of a freehand line's many corners is slow.
      const coast = inked.edges(near, (_, beyond) => beyond < 0);
      stroke(ctx, coast, "#93ad98", 15);
      stroke(ctx, coast, INK, 4.6 * pen);
      ctx.lineJoin = "round";
      ornament(ctx, area, board, -1, 0.74, () => compassRose(ctx));
      ornament(ctx, area, board, 1, 0.3, () => {
        outlined(ctx, HULL, "#8a5a2b", INK, 1.5);
        outlined(ctx, SAILS, PAPER, INK, 1.3);
        seaName(ctx, "Mare Incognitum");
      });
      ornament(ctx, area, board, -1, 0.25, () => {
        ctx.translate(0, 28);
        outlined(ctx, SERPENT, "#7f9a78", INK, 1.5);
        fill(ctx, arc([-48, -24], 1.6), INK);
        ctx.translate(0, -28);
        seaName(ctx, "Hic sunt dracones");
      });
    },

    territory(ctx, nodes, owners) {
      const washes = provinces(inked, nodes, owners);
      ctx.lineJoin = "bevel";
      for (const { seat, land, border } of washes) {
        fill(ctx, land, mix(PAPER, palette[seat], pen === 1 ? 0.58 : 0.75));
        fill(ctx, land, blotches);
        // Pigment pools at the edge of a wash.
        within(ctx, land, () => {
          if (pen === 1) stroke(ctx, border, palette[seat], 24, 0.22);
          stroke(ctx, border, palette[seat], 10, 0.6);
        });
      }
      for (const { front } of washes) stroke(ctx, front, INK, 1.3 * pen);
      if (pen === 1) for (const node of nodes) landmark(ctx, node);
    },

    links(ctx, links, owners) {
      const { friendly, contested } = routes(board, links, owners);
      ctx.lineCap = "butt";
      // A double line needs pixels between its edges.
      const isDouble = pen === 1 && scale > 0.85;
      stroke(ctx, friendly, "#5c3f1e", isDouble ? 4.4 : 2.5 * pen);
      if (isDouble) stroke(ctx, friendly, PAPER, 2.2);
      stroke(ctx, contested, PAPER, 4.6 * pen, 0.7);
      if (pen === 1) ctx.setLineDash([7, 3.5]);
      stroke(ctx, contested, INK, 2.2 * pen);
    },
  };
}

/** A town: a seal in the faction's shape, with a tower for each rank. @param {Board} board @param {number} scale @returns {Painter["node"]} */
function towns(board, scale) {
  const town = counters(board, scale, {
    font,
    spread: 2,
    size: 1.12,
    ink: (seat, rank) => (rank > 1 ? inkOn(palette[seat], INK, "#fffaf0") : INK),
    body(ctx, seat, radius, rank) {
      for (const x of isTiny(scale) ? [] : [[], [], [0], [-10, 10], [-15, 15, 0]][rank]) {
        ctx.save();
        ctx.translate(x, -radius - (x ? 5 : 11));
        outlined(ctx, TOWER, PAPER, INK, 1.3);
        ctx.restore();
      }
      const seal = shapeOf(seat, radius);
      outlined(ctx, seal, palette[seat], INK, radius / 11);
      if (rank > 1)
        stroke(ctx, shapeOf(seat, radius * 0.85), inkOn(palette[seat], INK, PAPER), 0.8, 0.6);
      else fill(ctx, shapeOf(seat, radius * 0.76), PAPER);
    },
  });
  if (scale / devicePixelRatio < 0.85) return town;
  const name = sprites(scale, 36, (ctx, /** @type {number} */ node) => {
    const text = STEMS[(node * 7) % STEMS.length] + ENDINGS[node % ENDINGS.length];
    write(ctx, text, ORIGIN, { font: italic, size: 11.5, ink: INK, halo: `${PAPER}c0` });
  });
  return (ctx, node, owner, armies) => {
    const [x, y] = board.nodes[node];
    town(ctx, node, owner, armies);
    name(ctx, [x, y + (armies < 2 ? 28 : armies < 10 ? 35 : 38)], node);
  };
}

/** @param {Board} board @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board) {
  /** @param {Context} ctx @param {number} size @param {number} seed @param {number} alpha */
  function smoke(ctx, size, seed, alpha) {
    const puffs = new Path2D();
    for (let i = 0; i < 6; i++)
      puffs.addPath(arc(polar(i * 1.05 + seed, size * 0.6), size * (0.4 + 0.25 * noise(seed + i))));
    stroke(ctx, puffs, INK, 2.4, alpha);
    fill(ctx, puffs, "#fffaf0", alpha);
  }
  /** @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} alpha */
  function march(ctx, battle, alpha) {
    onLink(ctx, board, battle, (length) => {
      const sweep = new Path2D(`M24-7L${length - 44}-3v-8l18 11-18 11v-8L24 7l6-7z`);
      outlined(ctx, sweep, palette[battle.seat], INK, 1.5, alpha);
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance } = toss;
      march(ctx, battle, 1);
      if (advance)
        outlined(
          ctx,
          arc(board.along(battle.source, battle.target, advance), 8),
          palette[battle.seat],
          INK,
          2,
        );
      eachShot(
        ctx,
        board,
        toss,
        ({ hit, seed }) => {
          if (hit && impact) return smoke(ctx, 8 + 9 * easeOut(impact), seed, lingering(impact));
          stroke(ctx, new Path2D("M-8-2h-9m9 4h-13"), INK, 1, 1 - impact);
          outlined(ctx, arc(ORIGIN, 5), INK, PAPER, 1, 1 - impact);
        },
        16,
      );
    },

    capture(ctx, battle, progress) {
      const { target, seat } = battle;
      const spread = 30 + 30 * easeOut(progress);
      march(ctx, battle, 1 - progress);
      ctx.translate(...board.nodes[target]);
      const blot = polygon(
        times(40, (i) =>
          polar(
            (i * TAU) / 40,
            spread * (0.92 + 0.08 * Math.sin(i * 1.1 + target) + 0.06 * noise(i)),
          ),
        ),
      );
      outlined(ctx, blot, `${palette[seat]}50`, palette[seat], 3, 1 - progress);
      ctx.translate(16, -10 - 14 * easeOut(progress));
      ctx.scale(1.35, 1.35);
      outlined(ctx, FLAG, palette[seat], INK, 1.4, lingering(progress));
    },

    repulse(ctx, { source, target }, progress) {
      ctx.translate(...board.along(source, target, 0.5));
      for (const turn of [1, -2]) {
        ctx.rotate(turn * (0.2 + 0.5 * easeOut(progress)));
        outlined(ctx, SWORD, "#fffaf0", INK, 1.5, lingering(progress));
      }
    },

    reinforce(ctx, { node, armies }, progress) {
      const at = board.nodes[node];
      const rays = times(20, (i) =>
        [36, 42 + (i % 2) * 6].map((r) => polar((i * TAU) / 20, r - 8 + 8 * easeOut(progress), at)),
      );
      stroke(ctx, lines(...rays), INK, 1.2, 1 - progress);
      writeGain(ctx, at, armies, progress, { font, ink: WAX, halo: PAPER });
    },
  };
}

/** @type {Style} */
export default {
  palette,
  hud: {
    "color-scheme": "light",
    "--ground": "#e9dbb4",
    "--panel": "#f3e8c9",
    "--raised": "#fbf4df",
    "--line": "#9b7d4b",
    "--text": INK,
    "--muted": "#624823",
    "--accent": WAX,
    "--on-accent": "#fdf3da",
    "--danger": WAX,
    "--warning": "#6f4500",
    "--radius": "3px",
    "--display": font,
  },
  css: `
    ${inkedFactions(INK)}
    .heading h1 { font-size-adjust: 0.47; }
    #actions > * { padding-inline: 0.6rem; }
    .shares { outline: 1px solid ${INK}; outline-offset: 1px; }
    .primary { outline: 1px solid ${PAPER}; outline-offset: -4px; box-shadow: none !important; }
    .primary:focus-visible { outline: 2px solid ${INK}; outline-offset: 2px; }
    .board::after { content: ""; position: absolute; inset: 0; border: 4px double ${INK}; pointer-events: none; }
    #controls { border-top: 4px double var(--line); }
    .banner { background: ${PAPER}; border-block: 4px double ${INK}; border-image: none; letter-spacing: 0.04em; text-transform: none;
      clip-path: polygon(0 0, 100% 0, 95% 50%, 100% 100%, 0 100%, 5% 50%); max-width: 12em; }`,
  fonts: { Caslon: "libre-caslon-bold", CaslonItalic: "libre-caslon-italic" },
  // Cannon, drums, a harpsichord and horns.
  sounds: {
    shot: [
      { wave: "noise", notes: [55], slide: -14, length: 0.2, gain: 1 },
      { notes: [43], slide: -12, length: 0.14, gain: 0.16 },
    ],
    capture: [
      {
        wave: "sawtooth",
        notes: [62, 69],
        step: 0.09,
        attack: 0.025,
        length: 0.36,
        gain: 0.2,
        cutoff: 1500,
      },
    ],
    repulse: [{ notes: [93, 91], step: 0.07, partials: [1, 1.47, 2.09], length: 0.2, gain: 0.11 }],
    reinforce: [{ wave: "noise", notes: [84, 84, 84, 80], step: 0.045, length: 0.08, gain: 0.5 }],
    victory: [
      {
        wave: "sawtooth",
        notes: [62, 66, 69, 74, 69, 74],
        step: 0.15,
        attack: 0.03,
        length: 0.9,
        gain: 0.18,
        cutoff: 1800,
      },
    ],
    defeat: [
      {
        wave: "triangle",
        notes: [62, 60, 58, 57, 50],
        step: 0.24,
        partials: [1, 2, 3],
        length: 0.9,
        gain: 0.18,
      },
    ],
  },
  painter: (board, scale) => ({
    ...terrain(board, scale),
    node: towns(board, scale),
    mark: marks(board, scale, { ink: INK, casing: "#fffaf0", tint: "#fffaf0" }),
    ...effects(board),
  }),
};
