// Cathedral: a leaded pane for each node, set in a rose window.
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import { boxAround, overlap } from "../../boxes.js";
import {
  arc,
  arrow,
  cased,
  counters,
  eachShot,
  easeOut,
  fill,
  flood,
  glow,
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
  WHITE,
  within,
  writeGain,
} from "../brushes.js";
import { clouds, extent, routes, tile } from "../scenery.js";

const [LEAD, STONE, GOLD, IVORY] = ["#0c0810", "#1c1620", "#f0c660", "#fff6dc"];
const font = "Grenze, Georgia, serif";
const palette = "#c4102f #1daf75 #ffd52e #2a6cf0 #7a26b8 #f37e00 #4fdcf0 #f6f2e8".split(" ");
const DUSK = ["#171c4e", "#20276a", "#2a1850", "#141a40", "#45142f", "#123049"];
/** Each faction's glass, from its darkest to its palest. */
const TONES = palette.map((colour) => [
  ...[0.42, 0.3, 0.2, 0.1].map((t) => mix(colour, LEAD, t)),
  ...[0, 0.12, 0.26, 0.42, 0.55].map((t) => mix(colour, IVORY, t)),
]);
const SHARD = polygon([
  [9, 0],
  [-2, 5],
  [-9, 1],
  [-3, -5],
]);
const GLINT = new Path2D("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10");

/** The dim window behind the map: rings of lancets, with a foil between each pair. @param {Board} board */
function roseWindow(board) {
  const { centre, radius } = extent(board);
  return times(8 * 32, (i) => {
    const [ring, half] = [Math.floor(i / 32), TAU / 64];
    const [inner, angle] = [radius * 0.197 * 1.46 ** ring, (2 * i + ring) * half];
    /** @param {number} side @param {number} out */
    const at = (side, out) => polar(angle + side * half, inner * out, centre);
    const [foot, shoulder, tip] = [
      [at(-0.86, 1.02), at(0.86, 1.02)],
      [at(-0.88, 1.24), at(0.88, 1.24)],
      at(0, 1.42),
    ];
    const lancet = `M${foot[0]}L${shoulder[0]}Q${at(-0.8, 1.36)} ${tip}Q${at(0.8, 1.36)} ${shoulder[1]}L${foot[1]}z`;
    const foils = times(4, (k) =>
      arc(polar(angle + (k * TAU) / 4, inner * 0.036, at(0, 1.26)), inner * 0.033),
    );
    return {
      lancet: new Path2D(lancet),
      leads: lines(
        [at(0, 1.02), at(0, 1.2)],
        [foot[0], at(0.87, 1.17)],
        [foot[1], at(-0.87, 1.17)],
      ),
      foils: [...foils, arc(at(1, 1.41), inner * 0.042)],
      colour: DUSK[(i % 2) + 2 * (ring % 2)],
      accent: DUSK[4 + ((i + ring) % 2)],
      box: boxAround([...foot, ...shoulder, tip], inner * 0.13),
    };
  });
}

/** A node's pane: a bright heart, in a border of small quarries. @param {Board} board @param {number} node */
function cutPane(board, node) {
  const [x, y] = board.nodes[node];
  const ring = board.map.cells[node];
  const inner = ring.map(([u, v]) => [x + (u - x) * 0.74, y + (v - y) * 0.74]);
  const quarries = ring.map((corner, i) => {
    const next = (i + 1) % ring.length;
    return polygon([corner, ring[next], inner[next], inner[i]]);
  });
  const leads = lines([...inner, inner[0]], ...ring.map((corner, i) => [corner, inner[i]]));
  return { heart: polygon(inner), quarries, leads };
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  const rose = roseWindow(board);
  const oculus = arc(extent(board).centre, extent(board).radius * 0.19);
  const panes = board.nodes.map((_, node) => cutPane(board, node));
  const ripples = tile(scale, 210, (ctx, area) => clouds(ctx, area, "#12002a", 0.36));
  const tiny = isTiny(scale);
  const weight = tiny ? 1.5 : 1;

  /** Each faction's glass is lit from its own side, so the light shifts with a capture. @param {Context} ctx @param {number} node @param {number} seat */
  function glaze(ctx, node, seat) {
    const [tones, { heart, quarries }] = [TONES[seat], panes[node]];
    const [from, to] = [46, -46].map((r) => polar(seat * 2.4 - 2, r, board.nodes[node]));
    const light = ctx.createLinearGradient(...from, ...to);
    light.addColorStop(0, tones[6 + Math.floor(3 * noise(node + seat))]);
    light.addColorStop(0.55, tones[4]);
    light.addColorStop(1, tones[2]);
    if (tiny) return fill(ctx, board.cells[node], light);
    fill(ctx, heart, light);
    for (const [i, quarry] of quarries.entries()) {
      fill(ctx, quarry, tones[Math.floor(7 * noise(node * 3.1 + i + seat * 0.37))]);
    }
  }

  return {
    ground(ctx, area) {
      flood(ctx, area, LEAD);
      for (const { lancet, leads, foils, colour, accent, box } of rose) {
        if (!overlap(box, area)) continue;
        outlined(ctx, lancet, colour, "#332a3a", 3);
        stroke(ctx, leads, LEAD, 1 / scale);
        for (const foil of foils) outlined(ctx, foil, accent, LEAD, 1 / scale);
      }
      outlined(ctx, oculus, DUSK[0], "#332a3a", 3);
      const frame = board.edges(board.cellsIn(area), (_, beyond) => beyond < 0);
      stroke(ctx, frame, LEAD, 30);
      stroke(ctx, frame, "#6d6070", 22);
      stroke(ctx, frame, "#3b3242", 17);
    },

    territory(ctx, nodes, owners) {
      const windows = provinces(board, nodes, owners);
      ctx.lineJoin = "bevel";
      for (const node of nodes) glaze(ctx, node, owners[node]);
      for (const { land } of tiny ? [] : windows) fill(ctx, land, ripples);
      for (const node of nodes) {
        if (!tiny) stroke(ctx, panes[node].leads, LEAD, 1.3, 0.8);
        stroke(ctx, board.cells[node], LEAD, 2.6);
      }
      for (const { border } of windows) stroke(ctx, border, LEAD, 9);
      for (const { front } of windows) stroke(ctx, front, "#6d6070", 2);
    },

    links(ctx, links, owners) {
      const { friendly, contested } = routes(board, links, owners);
      ctx.lineCap = "butt";
      cased(ctx, friendly, IVORY, 2.6 * weight, LEAD);
      stroke(ctx, contested, LEAD, 4.4 * weight + 3);
      ctx.setLineDash([7 * weight, 2]);
      stroke(ctx, contested, GOLD, 4.4 * weight);
    },
  };
}

/** A medallion: dark for a lone army, and lit for a stack. @param {Context} ctx @param {number} seat @param {number} radius @param {number} rank */
function body(ctx, seat, radius, rank) {
  const [colour, shape] = [palette[seat], shapeOf(seat, radius)];
  if (rank < 2) {
    outlined(ctx, shape, mix(colour, LEAD, 0.72), LEAD, 6);
    return stroke(ctx, shape, mix(colour, IVORY, 0.4), 1.8);
  }
  glow(ctx, Math.min(radius * 2.1, 68), mix(colour, IVORY, 0.7), 0.5 + rank * 0.1);
  outlined(ctx, shape, LEAD, LEAD, 7);
  const light = ctx.createRadialGradient(-3, -4, radius * 0.35, 0, 0, radius * 1.25);
  light.addColorStop(0, IVORY);
  light.addColorStop(1, mix(colour, IVORY, 0.25));
  fill(ctx, shape, light);
  if (rank > 2) stroke(ctx, shapeOf(seat, radius * 0.84), mix(colour, LEAD, 0.5), 1.1);
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board, scale) {
  const flare = sprites(scale, 26, (ctx) => {
    glow(ctx, 26, IVORY, 0.9);
    ctx.scale(1.7, 1.7);
    fill(ctx, GLINT, WHITE);
  });
  /** @param {Context} ctx @param {string} colour @param {number} reach @param {number} progress @param {number} seed */
  function shatter(ctx, colour, reach, progress, seed) {
    for (let i = 0; i < 7; i++) {
      ctx.save();
      ctx.translate(
        ...polar(
          i * 0.9 + seed,
          reach * (0.6 + 0.4 * noise(seed + i)) * (0.3 + 0.7 * easeOut(progress)),
        ),
      );
      ctx.rotate(i + progress * 4);
      outlined(ctx, SHARD, mix(colour, IVORY, noise(i) * 0.6), LEAD, 1.3, lingering(progress));
      ctx.restore();
    }
  }
  /** @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} alpha */
  function beam(ctx, battle, alpha) {
    onLink(ctx, board, battle, (length) => {
      fill(
        ctx,
        polygon([
          [22, -3],
          [length - 22, -18],
          [length - 22, 18],
          [22, 3],
        ]),
        IVORY,
        0.45 * alpha,
      );
      cased(ctx, arrow(26, length - 32), WHITE, 4, LEAD, alpha);
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance } = toss;
      beam(ctx, battle, 1);
      if (advance) flare(ctx, board.along(battle.source, battle.target, advance));
      eachShot(ctx, board, toss, ({ seat, hit, seed }) => {
        const struck = seat === battle.seat ? battle.defender : battle.seat;
        if (hit && impact) return shatter(ctx, palette[struck], 28, impact, seed);
        ctx.globalAlpha = 1 - impact;
        flare(ctx, ORIGIN);
      });
    },

    capture(ctx, battle, progress) {
      const { target, defender } = battle;
      const at = board.nodes[target];
      // The old glass falls out, and a shaft of sun crosses the new.
      within(ctx, board.cells[target], () => {
        const [x, y] = polar(0.6, 170 * progress - 70, at);
        fill(ctx, board.cells[target], IVORY, 0.5 * (1 - progress) ** 2);
        stroke(
          ctx,
          lines([
            [x + 60, y - 90],
            [x - 60, y + 90],
          ]),
          IVORY,
          34,
          0.6 * lingering(progress),
        );
      });
      beam(ctx, battle, 1 - progress);
      ctx.translate(...at);
      shatter(ctx, palette[defender], 60, progress, target);
    },

    repulse(ctx, battle, progress) {
      board.face(ctx, battle.target, battle.source);
      for (const angle of [-0.8, -0.4, 0, 0.4, 0.8]) {
        const boss = arc(polar(angle, 32 + 8 * easeOut(progress)), 8 - 3 * Math.abs(angle));
        outlined(ctx, boss, GOLD, LEAD, 2, lingering(progress));
      }
    },

    reinforce(ctx, { node, armies }, progress) {
      const at = board.nodes[node];
      const rays = times(16, (i) =>
        [34, 38 + (i % 2 ? 8 : 20) * easeOut(progress)].map((r) => polar((i * TAU) / 16, r, at)),
      );
      stroke(ctx, lines(...rays), IVORY, 2.6, 1 - progress);
      writeGain(ctx, at, armies, progress, { font, ink: GOLD, halo: LEAD });
    },
  };
}

const BELL = [1, 2, 2.4, 3, 4.2];

/** @type {Style} */
export default {
  palette,
  hud: {
    "--ground": LEAD,
    "--panel": STONE,
    "--raised": "#2e2436",
    "--line": "#5b4c3c",
    "--text": IVORY,
    "--muted": "#c4b3a0",
    "--accent": GOLD,
    "--on-accent": LEAD,
    "--danger": "#ff8f9c",
    "--radius": "4px",
    "--glow": "0.5em",
    "--display": font,
  },
  css: `
    .heading, .standings, #reports, #controls, #ending, #moves, button, .button, .site-nav { font-size-adjust: 0.5; }
    .shares { height: 0.8rem; margin-top: -0.8rem; border-radius: 0.5rem; }
    .shares span { background: repeating-linear-gradient(60deg, #0000 0 11px, ${LEAD} 0 12.5px), linear-gradient(#fff6, #0003), var(--faction); box-shadow: -3px 0 ${LEAD}; }
    .primary { border-radius: 50% 50% 4px 4px / 0.9rem 0.9rem 4px 4px !important; }
    .banner, #ending h2 { letter-spacing: 0.03em; text-transform: none; }`,
  fonts: { Grenze: "grenze" },
  // Glass, bells and an organ.
  sounds: {
    shot: [{ notes: [96], partials: [1, 1.51, 2.3], length: 0.14, gain: 0.11 }],
    capture: [
      { notes: [74], partials: BELL, length: 0.9, gain: 0.14 },
      { wave: "noise", notes: [112], length: 0.2, gain: 0.14 },
    ],
    repulse: [{ notes: [50], partials: BELL, length: 0.5, gain: 0.17 }],
    reinforce: [{ wave: "triangle", notes: [69, 74, 78], attack: 0.09, length: 0.55, gain: 0.07 }],
    victory: [
      {
        notes: [50, 57, 62, 66, 69, 74],
        step: 0.12,
        partials: [1, 2, 3, 4],
        attack: 0.12,
        length: 2.4,
        gain: 0.1,
      },
    ],
    defeat: [{ notes: [45, 45, 45], step: 0.6, partials: BELL, length: 1.5, gain: 0.22 }],
  },
  painter: (board, scale) => ({
    ...terrain(board, scale),
    node: counters(board, scale, {
      font,
      spread: 2.1,
      size: 1.45,
      body,
      ink: (_, rank) => (rank > 1 ? LEAD : IVORY),
    }),
    mark: marks(board, scale, { ink: WHITE, casing: LEAD }),
    ...effects(board, scale),
  }),
};
