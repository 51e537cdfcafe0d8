// Orbit: a star chart of planets and their fleets, with a nebula for each empire.
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import { HAZE } from "../board.js";
import {
  arc,
  burst,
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
  shapeOf,
  sprites,
  stroke,
  TAU,
  times,
  WHITE,
  within,
  write,
  writeGain,
} from "../brushes.js";
import { clouds, extent, freehand, ornament, routes, strewn, swell, tile } from "../scenery.js";

const [SPACE, CHART, BRASS] = ["#04030d", "#8fa3d9", "#e9cf94"];
const font = "Grotesk, system-ui, sans-serif";
const palette = "#f0405a #3fcf8e #ffe066 #5793ff #9b48da #ff9a3c #7ce9fd #ffffff".split(" ");
const SHIP = new Path2D("M7 0-5 4.6-2.4 0-5-4.6z");
const SHIPS_BY_RANK = [0, 0, 2, 4, 7];

/** A ship with its wake, circling the origin. @param {Context} ctx @param {string} colour @param {number} angle @param {number} radius */
function circling(ctx, colour, angle, radius, alpha = 1) {
  for (const wake of [0.3, 0.6])
    stroke(ctx, arc(ORIGIN, radius, angle - wake, angle), colour, 1.8, 0.45 * alpha);
  ctx.save();
  ctx.translate(...polar(angle, radius));
  ctx.rotate(angle + TAU / 4);
  fill(ctx, SHIP, WHITE, alpha);
  ctx.restore();
}

/** @type {ImageData[]} */
const swirls = [];

/** Ragged gas, which merges with its neighbours'. @param {number} variant */
function swirl(variant) {
  const size = 64;
  const image = new ImageData(size, size);
  for (let i = 0; i < size ** 2; i++) {
    const [x, y] = [(2 * (i % size) + 1) / size - 1, (2 * Math.floor(i / size) + 1) / size - 1];
    const fade = Math.max(1 - x * x - y * y, 0) ** 1.6;
    // Noise read at a place that other noise has pushed aside comes out in filaments.
    const push = 2.4 * swell(x * 1.7 + 9 * variant + 9, y * 1.7 + 9);
    const [u, v] = [(x + y) * 1.5 + push + 9, (y - x) * 1.5 - push + 9 * variant + 19];
    const thickness = swell(u, v) + 0.4 * swell(u * 2.7, v * 2.7);
    image.data[4 * i + 3] = fade * (48 + 125 * thickness ** 2);
  }
  return image;
}

/** @param {Context} ctx @param {number} seat @param {number} variant */
function nebula(ctx, seat, variant) {
  swirls[variant] ??= swirl(variant);
  const gas = new OffscreenCanvas(swirls[variant].width, swirls[variant].height);
  gas.getContext("2d")?.putImageData(swirls[variant], 0, 0);
  ctx.drawImage(gas, -HAZE, -HAZE, 2 * HAZE, 2 * HAZE);
  ctx.globalCompositeOperation = "source-in";
  flood(ctx, [-HAZE, -HAZE, HAZE, HAZE], mix(palette[seat], "#3a14c0", 0.06 + 0.09 * variant));
}

/** @param {Context} ctx @param {string} name @param {number[][]} stars */
function constellation(ctx, name, stars) {
  stroke(ctx, lines(stars), BRASS, 0.8, 0.5);
  for (const [i, [x, y]] of stars.entries())
    outlined(ctx, arc([x, y], 3.4 + 2 * noise(i + 1)), BRASS, SPACE, 3.5);
  ctx.letterSpacing = "4px";
  write(ctx, name, [0, 70], { font, size: 11, ink: BRASS, alpha: 0.8 });
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  const { centre, radius } = extent(board);
  const sky = tile(scale, 760, (ctx, area) => {
    flood(ctx, area, SPACE);
    clouds(ctx, area, "#1c1650", 0.55);
    for (const [i, at] of strewn(area, 520, 4).entries()) {
      fill(
        ctx,
        arc(at, 0.5 + 1.3 * noise(i) ** 7),
        i % 5 ? "#dfe6ff" : BRASS,
        0.25 + 0.7 * noise(i + 0.5),
      );
    }
  });
  const gas = sprites(scale, HAZE, nebula);
  const drifting = freehand(board, 4, 12);
  const rim = radius * 1.14;
  const graticule = [
    ...times(8, (i) => arc(centre, (rim * (i + 1)) / 3)),
    ...times(12, (i) => lines([-9, 9].map((far) => polar((i * TAU) / 24, far * rim, centre)))),
  ];
  const degrees = lines(
    ...times(180, (i) =>
      [1, i % 5 ? 1.016 : 1.04].map((r) => polar((i * TAU) / 180, r * rim, centre)),
    ),
  );
  const lane = Math.max(1.7, 1.1 / (scale / devicePixelRatio) ** 0.8);

  return {
    ground(ctx, area) {
      flood(ctx, area, sky);
      for (const line of graticule) stroke(ctx, line, CHART, 1 / scale, 0.2);
      for (const line of [degrees, arc(centre, rim), arc(centre, rim * 1.04)])
        stroke(ctx, line, BRASS, 1 / scale, 0.6);
      ornament(ctx, area, board, -1, 0.88, () =>
        constellation(ctx, "CASSIOPEIA", [
          [-62, -22],
          [-34, 22],
          [-4, -2],
          [26, 34],
          [56, -12],
        ]),
      );
      ornament(ctx, area, board, 1, 0.08, () =>
        constellation(ctx, "URSA MAJOR", [
          [-70, -20],
          [-42, -26],
          [-22, -10],
          [4, 4],
          [10, 34],
          [54, 38],
          [64, 2],
          [4, 4],
        ]),
      );
    },

    territory(ctx, nodes, owners) {
      for (const node of nodes) gas(ctx, board.nodes[node], owners[node], node % 3);
      // A dark rift parts two nebulae, and the chart draws a boundary down it.
      const rifts = drifting.edges(
        nodes,
        (node, beyond) => beyond > node && owners[beyond] !== owners[node],
      );
      for (const width of [24, 15, 7]) stroke(ctx, rifts, SPACE, width, 0.36);
      stroke(ctx, rifts, "#b9c8ff", 0.8 * lane, 0.75);
    },

    links(ctx, links, owners) {
      const { friendly, contested } = routes(board, links, owners);
      ctx.lineCap = "butt";
      stroke(ctx, friendly, "#eef2ff", lane, 0.7);
      if (!isTiny(scale)) ctx.setLineDash([3 * lane, 2 * lane]);
      stroke(ctx, contested, BRASS, 1.25 * lane);
    },
  };
}

/** A planet inside a shield of its faction's shape. @param {Context} ctx @param {number} seat @param {number} radius @param {number} rank @param {boolean} tiny */
function planet(ctx, seat, radius, rank, tiny) {
  const colour = palette[seat];
  const globe = arc(ORIGIN, radius * 0.9);
  if (rank > 1) glow(ctx, radius * 1.8, colour);
  outlined(
    ctx,
    shapeOf(seat, radius * 1.15),
    mix(colour, SPACE, rank > 1 ? 0.68 : 0.84),
    mix(colour, WHITE, 0.3),
    tiny ? 3 : 1.3,
  );
  fill(ctx, globe, rank > 1 ? mix(colour, WHITE, 0.16) : mix(colour, SPACE, 0.66));
  within(ctx, globe, () => {
    for (let band = 0; rank > 1 && band < 8; band++) {
      const belt = arc([radius, -radius * 3], radius * (2.35 + band * 0.23));
      stroke(
        ctx,
        belt,
        band % 2 ? "#40104a" : WHITE,
        radius * (0.04 + 0.13 * noise(seat + band)),
        0.2,
      );
    }
    // Night falls on the side away from the sun, and leaves a bright limb on the other.
    for (const depth of [0.16, 0.26, 0.36]) {
      stroke(ctx, arc([-radius * depth, -radius * depth], radius * 1.5), "#0c0630", radius, 0.3);
    }
    stroke(
      ctx,
      arc([radius * 0.07, radius * 0.07], radius * 1.1),
      WHITE,
      radius * 0.36,
      rank > 1 ? 0.75 : 0.4,
    );
  });
  const ships = tiny ? 0 : SHIPS_BY_RANK[rank];
  if (ships) stroke(ctx, arc(ORIGIN, radius * 1.2 + 8), WHITE, 0.6, 0.3);
  for (let ship = 0; ship < ships; ship++)
    circling(ctx, colour, seat - 0.6 + (ship * TAU) / ships, radius * 1.2 + 8);
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board, scale) {
  const nova = sprites(scale, 30, (ctx) => glow(ctx, 30, "#fff3d0"));
  /** A squadron along the lane. @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} way @param {number} alpha */
  function squadron(ctx, battle, way, alpha) {
    onLink(ctx, board, battle, (length) => {
      const lead = 46 + (length - 70) * way;
      for (const [x, y] of [
        [lead, 0],
        [lead - 11, -11],
        [lead - 11, 11],
      ]) {
        ctx.save();
        stroke(
          ctx,
          lines([
            [24, y / 2],
            [x, y],
          ]),
          palette[battle.seat],
          3,
          0.8 * alpha,
        );
        ctx.transform(1.6, 0, 0, 1.6, x, y);
        outlined(ctx, SHIP, WHITE, SPACE, 0.6, alpha);
        ctx.restore();
      }
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance } = toss;
      squadron(ctx, battle, advance, 1);
      ctx.globalCompositeOperation = "lighter";
      eachShot(ctx, board, toss, ({ seat, hit, seed }) => {
        const bolt = new Path2D("M-18 0H0");
        stroke(ctx, bolt, palette[seat], 6, 1 - impact);
        stroke(ctx, bolt, WHITE, 2, 1 - impact);
        if (!hit || !impact) return;
        stroke(ctx, burst(ORIGIN, 26, impact, seed), BRASS, 1, 1 - impact);
        nova(ctx, ORIGIN);
      });
    },

    capture(ctx, battle, progress) {
      const [colour, spread] = [palette[battle.seat], easeOut(progress)];
      squadron(ctx, battle, 1, (1 - progress) ** 3);
      ctx.translate(...board.nodes[battle.target]);
      for (const turn of [0, 1, 2])
        circling(ctx, colour, (turn * TAU) / 3 + 5 * spread, 40, lingering(progress));
      ctx.globalCompositeOperation = "lighter";
      fill(ctx, arc(ORIGIN, 26 + 26 * spread), colour, 0.5 * (1 - progress));
      const shock = new Path2D();
      shock.ellipse(0, 0, 30 + 36 * spread, 9 + 12 * spread, -0.4, 0, TAU);
      stroke(ctx, shock, colour, 8, 0.6 * (1 - progress));
      stroke(ctx, shock, WHITE, 2.5, 1 - progress);
    },

    repulse(ctx, battle, progress) {
      board.face(ctx, battle.target, battle.source);
      for (const ripple of [0, 1, 2]) {
        const wave = arc(
          ORIGIN,
          33 + 8 * ripple * easeOut(progress),
          ripple * 0.25 - 1.1,
          1.1 - ripple * 0.25,
        );
        stroke(ctx, wave, mix(palette[battle.defender], WHITE, 0.5), 4 - ripple, 1 - progress);
      }
    },

    reinforce(ctx, { node, seat, armies }, progress) {
      const ships = Math.min(armies, 6);
      writeGain(ctx, board.nodes[node], armies, progress, { font, ink: BRASS, halo: SPACE });
      ctx.translate(...board.nodes[node]);
      for (let ship = 0; ship < ships; ship++) {
        circling(
          ctx,
          palette[seat],
          node + (ship * TAU) / ships + 4 * progress,
          62 - 24 * easeOut(progress),
          lingering(progress),
        );
      }
    },
  };
}

/** @type {Style} */
export default {
  palette,
  hud: {
    "--ground": SPACE,
    "--panel": "#0b0920",
    "--raised": "#171438",
    "--line": "#4a4260",
    "--text": "#f3efff",
    "--muted": "#aaa6d0",
    "--accent": BRASS,
    "--on-accent": SPACE,
    "--radius": "22px",
    "--glow": "0.4em",
    "--display": font,
  },
  css: `
    #end-turn, .columns, .banner { letter-spacing: 0.08em; text-transform: uppercase; }
    #actions > * { padding-inline: 0.7rem; }
    .card { border-radius: 16px; }
    .shares { height: 0.25rem; margin-block: -0.7rem 0.7rem; }
    .standings li:not(.moving) { box-shadow: 0 1px #ffffff12; border-radius: 0; }
    .banner { max-width: 13em; border: 1px solid ${BRASS}; border-radius: 50%; padding-block: 0.9em; background: ${SPACE}e0; }`,
  fonts: { Grotesk: "space-grotesk" },
  // Sonar, and slow pads.
  sounds: {
    shot: [{ notes: [100], slide: -30, length: 0.16, gain: 0.17 }],
    capture: [
      { notes: [38], slide: -7, length: 0.5, gain: 0.2 },
      { notes: [79, 86, 79], step: 0.12, length: 0.45, gain: 0.1 },
    ],
    repulse: [{ notes: [57, 57.6], slide: 5, attack: 0.04, length: 0.4, gain: 0.15 }],
    reinforce: [{ wave: "noise", notes: [72], slide: 30, attack: 0.16, length: 0.35, gain: 0.4 }],
    victory: [
      {
        wave: "triangle",
        notes: [48, 55, 64, 71, 78, 83],
        step: 0.18,
        attack: 0.25,
        length: 2.2,
        gain: 0.17,
      },
    ],
    defeat: [{ notes: [55, 56, 43], slide: -14, attack: 0.2, length: 2.2, gain: 0.17 }],
  },
  painter: (board, scale) => ({
    ...terrain(board, scale),
    node: counters(board, scale, {
      font,
      spread: 2,
      size: 1.15,
      body: (ctx, seat, radius, rank) => planet(ctx, seat, radius, rank, isTiny(scale)),
      ink: (_, rank) => (rank > 1 ? SPACE : WHITE),
    }),
    mark: marks(board, scale, { ink: "#fff3d0", casing: SPACE }),
    ...effects(board, scale),
  }),
};
